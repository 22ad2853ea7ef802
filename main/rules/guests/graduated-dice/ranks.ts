import { z } from 'zod';
import type { Span } from '#shared/domain/log';
import { say, terms } from '../../log/words';
import { felt, type Modifier, total } from '../../modifiers';
import { rulingField, switchField } from '../../odds/described-fields';
import { ask, type GuestPlay } from '../play';

export const EQUALS = 4;
export const WORST = 8;
export const DEGREES = ['failure', 'minor', 'moderate', 'critical'];
export const CRITICAL = 3;

export const ladder = z.object({
  keepHigher: switchField('Keep the higher die', {
    note: 'At ranks 6 to 8, in place of the sum of the two.',
  }).default(false),
  rank7: rulingField('Sides of rank 7’s two dice', [8, 20], 10),
  rank8: rulingField('Sides of rank 8’s two dice', [8, 20], 12),
  fumble: rulingField('Critical failure from', [5, 40], 11),
});
export type Ladder = z.infer<typeof ladder>;

export const withinRanks = (rank: number): number => Math.min(WORST, Math.max(1, rank));

export function diceOf(rank: number, { keepHigher, rank7, rank8 }: Ladder): string {
  const all = ['d4', 'd6', 'd8', 'd10', 'd12', '2d8', `2d${rank7}`, `2d${rank8}`];
  const dice = all[withinRanks(rank) - 1] ?? '';
  return keepHigher && dice.startsWith('2') ? `${dice}kh1` : dice;
}

export interface Check {
  who: string;
  why: string;
  from: number;
  /** A lower rank is better, so an aid is negative. */
  shifts: Modifier[];
  lethality?: number;
}

/** 1, 2 and 3 are critical, moderate and minor. Lethality moves all three bands. */
export function check(
  play: GuestPlay,
  rules: Ladder,
  { who, why, from, shifts, lethality = 0 }: Check,
) {
  const rank = withinRanks(from + total(shifts));
  const roll = play.roll(diceOf(rank, rules), ask(who, why));
  const degree = Math.min(CRITICAL, Math.max(0, CRITICAL + 1 + lethality - roll.value));
  const isFumble = roll.value >= rules.fumble;
  function working(): Span[] {
    const result =
      degree > 0 ? `${DEGREES[degree]} success` : isFumble ? 'critical failure' : 'failure';
    const limit = rank === from + total(shifts) ? '' : `, and ranks stop at ${rank}`;
    const reasons = felt(shifts).length > 0 ? ` (${from} ${terms(felt(shifts))}${limit})` : '';
    const bands = lethality === 0 ? '' : `, with ${lethality > 0 ? 'high' : 'low'} lethality`;
    return say`${roll} on ${roll.expression}, rank ${rank}${reasons}: ${result}${bands}`;
  }
  return { degree, value: roll.value, isFumble, working };
}
