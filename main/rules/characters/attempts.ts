import type { Character } from '#shared/domain/character';
import type { Stat } from '#shared/terms';
import { nameKey } from '#shared/words';
import { taskModifiers } from '../abilities/bonuses';
import { by } from '../dice/dice';
import { felt, type Modifier } from '../modifiers';
import { chanceOf, everyOutcome } from '../outcomes';
import type { Play, Setting } from '../play';
import { type Check, rollAgainstFive, SAVE_STATS, saveNamed } from '../tasks/five-more';
import { experienceRoll, findTask, taskNamed } from '../tasks/tasks';
import { asBearer } from './effects';

export interface Attempt {
  task: string;
  stat: Stat | null;
  difficulty: number;
  approach: number;
  equipment: number;
  /** Anything else the GM allows. */
  other: number;
  /** Earns nothing. */
  practice: boolean;
}

export const plainAttempt = (task: string, stat: Stat | null): Attempt => ({
  task,
  stat,
  difficulty: 0,
  approach: 0,
  equipment: 0,
  other: 0,
  practice: false,
});

/** With the stat of the save, or the one that they last used for the task, or that a companion did. */
export function usualAttempt(character: Character, task: string, companions: Character[]): Attempt {
  const save = saveNamed(task);
  const known = [character, ...companions].map((one) => findTask(one, task)).find(Boolean);
  return plainAttempt(task, save ? SAVE_STATS[save] : (known?.stat ?? null));
}

function concealedKnife({ rules }: Setting, character: Character, task: string): Modifier {
  const applies =
    rules.weaponEffects &&
    nameKey(task).startsWith('conceal') &&
    character.gear.some((gear) => gear.kind === 'knife');
  return { label: 'knife', value: applies ? 2 : 0 };
}

export function attemptModifiers(setting: Setting, character: Character, attempt: Attempt) {
  return felt([
    { label: attempt.difficulty > 0 ? 'easy' : 'hard', value: attempt.difficulty },
    { label: attempt.approach > 0 ? 'good approach' : 'poor approach', value: attempt.approach },
    { label: attempt.equipment > 0 ? 'good tools' : 'poor tools', value: attempt.equipment },
    concealedKnife(setting, character, attempt.task),
    ...taskModifiers(asBearer(setting, character), attempt.task, attempt.stat),
    { label: 'GM', value: attempt.other },
  ]);
}

export function attemptChances(setting: Setting, character: Character, attempt: Attempt) {
  const modifiers = attemptModifiers(setting, character, attempt);
  const checks = everyOutcome(setting, (play) =>
    rollAgainstFive(play, by(character, ''), modifiers),
  );
  return {
    success: chanceOf(checks, (check) => check.result === 'success'),
    fumble: chanceOf(checks, (check) => check.result === 'fumble'),
  };
}

export function attemptTask(play: Play, character: Character, attempt: Attempt): Check {
  const save = saveNamed(attempt.task);
  if (save && !play.rules.saves) play.gate('Saves are switched off in the house rules.');
  const name = save ?? findTask(character, attempt.task)?.name ?? attempt.task;
  const title = save ? `the ${save} save` : name;

  const modifiers = attemptModifiers(play, character, attempt);
  const check = rollAgainstFive(play, by(character, title), modifiers);
  const { practice } = attempt;
  play.log?.({
    type: 'taskAttempted',
    who: character,
    task: name,
    isSave: Boolean(save),
    practice,
    ...check,
  });
  if (practice) return check;

  if (!save) taskNamed(character, name).stat = attempt.stat;
  if (check.result === 'success') experienceRoll(play, character, name, check.roll.value);
  return check;
}
