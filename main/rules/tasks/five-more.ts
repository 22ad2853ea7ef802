import type { Creature } from '#shared/domain/creature';
import type { Roll } from '#shared/domain/dice';
import { SAVES, type Save, STAT_NAMES, type Stat } from '#shared/terms';
import { sameName } from '#shared/words';
import type { Ask } from '../dice/dice';
import { felt, type Modifier, total } from '../modifiers';
import type { Play, Setting } from '../play';
import { tierOf } from '../tiers';
import { skill } from './tasks';

export interface Check {
  roll: Roll;
  modifiers: Modifier[];
  result: 'success' | 'failure' | 'fumble';
}

function resultOf({ rules }: Setting, face: number, bonus: number): Check['result'] {
  const decides = rules.naturalsDecide && (face === 1 || face === 6);
  const sum = decides ? face : face + bonus;
  if (sum >= 5) return 'success';
  return sum <= 1 ? 'fumble' : 'failure';
}

/** Every roll against 5: tasks, saves, blocks, shots and 5MAIL's blows. */
export function rollAgainstFive(play: Play, ask: Ask, modifiers: Modifier[]): Check {
  const bonus = total(modifiers);
  const roll = play.dice.roll('d6', ask, (face) => resultOf(play, face, bonus));
  return { roll, modifiers, result: resultOf(play, roll.value, bonus) };
}

export function statModifier(score: number): number {
  if (score >= 13) return 1;
  return score <= 8 ? -1 : 0;
}

export const SAVE_STATS: Record<Save, Stat> = {
  Alertness: 'craft',
  Toughness: 'physique',
  Stubbornness: 'spirit',
  Morale: 'spirit',
};

export const saveNamed = (task: string): Save | undefined =>
  SAVES.find((save) => sameName(save, task));

export const saveBonus = (level: number): number => tierOf(level) - 2;

/** What a creature brings to a task: its stat and skill, and its Tier if this is a save. */
export function ownModifiers(
  creature: Creature,
  level: number,
  task: string,
  stat: Stat | null,
): Modifier[] {
  const score = stat && creature.stats?.[stat];
  return felt([
    ...(stat && score ? [{ label: STAT_NAMES[stat], value: statModifier(score) }] : []),
    skill(creature, task),
    ...(saveNamed(task) ? [{ label: `Tier ${tierOf(level)} save`, value: saveBonus(level) }] : []),
  ]);
}
