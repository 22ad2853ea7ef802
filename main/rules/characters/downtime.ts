import type { Character } from '#shared/domain/character';
import { refuse } from '#shared/refusal';
import { EXPERT, STAT_NAMES, type Stat } from '#shared/terms';
import { by } from '../dice/dice';
import type { Earning } from '../log/clock';
import { terms } from '../log/words';
import { felt, type Modifier, total } from '../modifiers';
import type { Play } from '../play';
import { saveNamed, statModifier } from '../tasks/five-more';
import { findTask, isExpert } from '../tasks/tasks';
import { levelsIn } from './levels';

const WEEK = 7;
const ODD_JOBS = 'Odd jobs';

export interface Work {
  task: string;
  stat: Stat | null;
}

export const isPractitioner = (character: Character): boolean => levelsIn(character, 'arts') > 0;

/** Only whole weeks pay. */
export const weeksIn = (days: number): number => Math.floor(days / WEEK);

export function rankIn(character: Character, name: string): Modifier {
  const task = findTask(character, name);
  if (task?.master) return { label: 'MASTER', value: 4 };
  return task && isExpert(task)
    ? { label: EXPERT, value: 0 }
    : { label: `below ${EXPERT}`, value: -1 };
}

function payModifiers(character: Character, { task, stat }: Work): Modifier[] {
  return felt([
    rankIn(character, task),
    ...(stat ? [{ label: STAT_NAMES[stat], value: statModifier(character.stats[stat]) }] : []),
  ]);
}

export const describePay = (character: Character, work: Work): string =>
  `d6 ${terms(payModifiers(character, work))}`.trim();

/** The tasks on the sheet, best paid first, and odd jobs for someone with no better. */
export function workOpenTo(character: Character): Work[] {
  const pay = (work: Work) => total(payModifiers(character, work));
  const known = character.tasks
    .filter(({ name }) => !saveNamed(name))
    .sort((a, b) => b.letters - a.letters)
    .map(({ name, stat }) => ({ task: name, stat }));
  const odd = findTask(character, ODD_JOBS) ? [] : [{ task: ODD_JOBS, stat: null }];
  return [...known, ...odd].sort((a, b) => pay(b) - pay(a));
}

/** Each week is rolled by itself, because no week pays less than nothing. */
export function earn(play: Play, character: Character, work: Work, weeks: number): Earning {
  if (character.dead) refuse(`${character.name} is dead.`);
  if (!isPractitioner(character))
    play.gate(`${character.name} has no level in the Way of Arts, and so no trade to live by.`);
  const modifiers = payModifiers(character, work);
  const rolls = Array.from({ length: weeks }, (_, week) =>
    play.dice.roll('d6', by(character, `earnings from ${work.task}, week ${week + 1}`)),
  );
  const thalers = rolls.reduce((sum, roll) => sum + Math.max(0, roll.value + total(modifiers)), 0);
  return { who: character, task: work.task, thalers, rolls, modifiers };
}

/** For one person. Part of a week costs its share, rounded up. */
export const upkeepFor = (days: number, weekly: number): number =>
  Math.ceil((weekly * days) / WEEK);

/**
 * Who owes what for the keep of these characters, at so many `thalers` a head. A null payer is the
 * party's purse, which always keeps the hirelings.
 */
export function upkeepBills(
  kept: Character[],
  thalers: number,
  paidBy: 'each' | 'party',
): { payer: Character | null; thalers: number }[] {
  const payers = paidBy === 'each' ? kept.filter((character) => !character.hireling) : [];
  return [
    ...payers.map((payer) => ({ payer, thalers })),
    { payer: null, thalers: thalers * (kept.length - payers.length) },
  ].filter((bill) => bill.thalers > 0);
}
