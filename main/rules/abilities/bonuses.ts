// The lines that add to a roll.
import { sameCondition, sharesWord } from '#shared/abilities/words';
import type { BonusKind } from '#shared/ability-terms';
import type { Bonus, SaveCalled } from '#shared/domain/ability';
import type { Stat } from '#shared/terms';
import { nameKey, sameName } from '#shared/words';
import { by } from '../dice/dice';
import { type Modifier, note } from '../modifiers';
import type { Play } from '../play';
import {
  type Check,
  ownModifiers,
  rollAgainstFive,
  SAVE_STATS,
  saveNamed,
} from '../tasks/five-more';
import type { Bearer } from './powers';

/** What a line's last words are tested against. */
export interface Situation {
  other: Bearer | null;
  /** The kinds of the roller's own blow. */
  dealing: readonly string[];
  /** The kinds of harm, and the conditions, that are coming the roller's way. */
  facing: readonly string[];
  charging: boolean;
}

export const ALONE: Situation = { other: null, dealing: [], facing: [], charging: false };

function holds({ when, kind }: Bonus, { other, dealing, facing, charging }: Situation): boolean {
  // Damage "from" something is damage taken, and no other line about damage is.
  if (kind === 'damage' || kind === 'damage dice') {
    if ((when?.type === 'from') !== facing.length > 0) return false;
  }
  if (!when) return true;
  if (when.type === 'while charging') return charging;
  if (when.type !== 'against' && sharesWord(when.words, dealing)) return true;
  if (when.type === 'with') return false;
  return (
    when.words.some((word) => facing.some((coming) => sameCondition(word, coming))) ||
    (other !== null && sharesWord(when.words, other.powers.words.is))
  );
}

export function addBonuses(
  modifiers: Modifier[],
  { powers }: Bearer,
  kind: BonusKind,
  situation: Situation,
): void {
  for (const { bonus, label } of powers.bonuses)
    if (bonus.kind === kind && holds(bonus, situation)) note(modifiers, label, bonus.amount);
}

function reaches({ kind, tasks }: Bonus, task: string, stat: Stat | null): boolean {
  if (kind === 'to saves') return saveNamed(task) !== undefined;
  if (kind !== 'to tasks') return kind === 'to all rolls';
  return tasks.some((named) => sameName(named, task) || nameKey(named) === stat);
}

/** Those that name the task, or the stat that it is rolled with. */
export function addTaskBonuses(
  modifiers: Modifier[],
  bearer: Bearer,
  task: string,
  stat: Stat | null,
  situation: Situation,
): void {
  for (const { bonus, label } of bearer.powers.bonuses)
    if (reaches(bonus, task, stat) && holds(bonus, situation)) note(modifiers, label, bonus.amount);
}

/** All that a creature brings to a task or a save. */
export function taskModifiers(
  bearer: Bearer,
  task: string,
  stat: Stat | null,
  situation = ALONE,
): Modifier[] {
  const modifiers = ownModifiers(bearer.creature, bearer.level, task, stat);
  addTaskBonuses(modifiers, bearer, task, stat, situation);
  return modifiers;
}

export function saveModifiers(bearer: Bearer, { name, modifier }: SaveCalled, situation = ALONE) {
  const modifiers = taskModifiers(bearer, name, SAVE_STATS[name], situation);
  note(modifiers, modifier < 0 ? 'hard' : 'easy', modifier);
  return modifiers;
}

export const rollSave = (play: Play, bearer: Bearer, save: SaveCalled, situation = ALONE): Check =>
  rollAgainstFive(
    play,
    by(bearer.creature, `${save.name} save`),
    saveModifiers(bearer, save, situation),
  );
