// A reconstruction, fitted to published results: the article does not give the core rule.
import type { Dice } from '../../dice/dice';

export interface Fighter {
  dice: number;
  damage: number;
  abs: number;
  dexterity?: number | undefined;
  shield?: boolean | undefined;
}

export interface Split {
  attack: number;
  defence: number;
}

/** The ways a fighter may divide the pool, each taken to be as likely as the others. */
export function splitsOf(fighter: Fighter, agileDefence: boolean): Split[] {
  const { dice, damage, abs, dexterity = 0, shield } = fighter;
  const agility = Math.max(0, dexterity - abs - Math.max(0, damage - 1)) + (shield ? 1 : 0);
  const pool = dice + (agileDefence ? agility : 0);
  const shares =
    pool < 4 ? [Math.ceil(pool / 2)] : Array.from({ length: pool - 3 }, (_, i) => i + 2);
  return shares
    .map((share) => Math.min(share, dice))
    .map((attack) => ({ attack, defence: pool - attack }));
}

const ask = (why: string) => ({ who: 'A fighter', why, roller: 'gm' }) as const;

/** A die succeeds on 4 or more, and each 6 adds a die. */
const successes = (dice: Dice, count: number, why: string): number =>
  count > 0 ? dice.roll(`${count}d6!>=4`, ask(why)).value : 0;

export const hits = (dice: Dice, attack: number, defence: number): boolean =>
  successes(dice, attack, 'attack') > successes(dice, defence, 'defence');

export const harm = (dice: Dice, attacker: Fighter, target: Fighter): number =>
  Math.max(0, dice.roll('d6!', ask('damage')).value + attacker.damage - target.abs);
