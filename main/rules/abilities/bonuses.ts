// The lines that add to a roll.
import { sameCondition, sharesWord } from '#shared/abilities/words';
import { writeCircumstance } from '#shared/abilities/write';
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
import { type Bearer, nameOf, wordsOf } from './powers';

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
    (other !== null && sharesWord(when.words, wordsOf(other, 'is')))
  );
}

function add(modifiers: Modifier[], bearer: Bearer, situation: Situation, counts: Test): void {
  for (const power of bearer.powers) {
    const { ability } = power;
    if (ability.type !== 'bonus' || !counts(ability) || !holds(ability, situation)) continue;
    const label = nameOf(power) || (ability.when ? writeCircumstance(ability.when) : 'ability');
    note(modifiers, label, ability.amount);
  }
}

type Test = (bonus: Bonus) => boolean;

export function addBonuses(
  modifiers: Modifier[],
  bearer: Bearer,
  kind: BonusKind,
  situation: Situation,
): void {
  if (bearer.powers.length > 0) add(modifiers, bearer, situation, (bonus) => bonus.kind === kind);
}

/** Those that name the task, or the stat that it is rolled with. */
export function addTaskBonuses(
  modifiers: Modifier[],
  bearer: Bearer,
  task: string,
  stat: Stat | null,
  situation: Situation,
): void {
  if (bearer.powers.length === 0) return;
  add(
    modifiers,
    bearer,
    situation,
    ({ kind, tasks }) =>
      kind === 'to all rolls' ||
      (kind === 'to saves' && saveNamed(task) !== undefined) ||
      tasks.some((named) => sameName(named, task) || nameKey(named) === stat),
  );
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
