// A reconstruction, fitted to published results: the article does not give the core rule.
import { count } from '#shared/words';
import { pick } from '../../dice/dice';
import { say, strong, sum } from '../../log/words';
import { felt, total } from '../../modifiers';
import { ask, type GuestPlay, part } from '../play';

/** A fighter, with gear already turned into numbers. */
export interface Armed {
  name: string;
  /** Dice that can attack or defend. */
  dice: number;
  /** Dice that can only defend. */
  guard: number;
  damage: number;
  abs: number;
  hp: number;
  /** The dice put into attack, or null to draw that afresh each round. */
  attack: number | null;
}

interface Split {
  attack: number;
  defence: number;
}

/** The ways a fighter may divide the pool, each taken to be as likely as the others. */
export function splitsOf({ dice, guard, attack: chosen }: Armed): Split[] {
  const pool = dice + guard;
  const drawn =
    pool < 4 ? [Math.ceil(pool / 2)] : Array.from({ length: pool - 3 }, (_, i) => i + 2);
  return (chosen === null ? drawn : [chosen])
    .map((share) => Math.min(share, dice))
    .map((attack) => ({ attack, defence: pool - attack }));
}

/** A die succeeds on 4 or more, and each 6 adds a die. */
export function successes(play: GuestPlay, dice: number, who: string, why: string) {
  const roll =
    dice > 0
      ? play.roll(`${dice}d6!>=4`, ask(who, `${why} successes (4 or more; a 6 adds a die)`))
      : null;
  const value = roll?.value ?? 0;
  const working = () =>
    roll ? say`${roll} ${count(value, `${why} success`, `${why} successes`)}` : say`No ${why} dice`;
  return { value, working };
}

const hits = part(
  (play, striker: string, attack: number, target: string, defence: number): boolean => {
    if (attack === 0) return false;
    const blow = successes(play, attack, striker, 'attack');
    const parry = successes(play, defence, target, 'defence');
    const isHit = blow.value > parry.value;
    play.log?.(
      'roll',
      say`${strong(striker)} ${isHit ? 'hits' : 'misses'} ${target}`,
      blow.working(),
      parry.working(),
    );
    return isHit;
  },
);

const harm = part((play, striker: Armed, target: Armed): number => {
  const roll = play.roll('d6!', ask(striker.name, 'damage'));
  const modifiers = felt([
    { label: 'weapon', value: striker.damage },
    { label: 'Abs', value: -target.abs },
  ]);
  const damage = Math.max(0, roll.value + total(modifiers));
  play.log?.('blow', say`${strong(target.name)} takes ${strong(damage)}`, sum(roll, modifiers));
  return Math.min(damage, target.hp);
});

function split(play: GuestPlay, fighter: Armed): Split {
  const splits = splitsOf(fighter);
  const [only] = splits;
  const { attack, defence } = only && splits.length === 1 ? only : pick(play, splits);
  play.log?.('note', say`${strong(fighter.name)} attacks with ${attack}, defends with ${defence}`);
  return { attack, defence };
}

/** Who hits whom. The one divides defence evenly among the many, and strikes only the first of them. */
const exchange = part((play, one: Armed, many: Armed[]) => {
  const own = split(play, one);
  return many.map((foe, i) => {
    const other = split(play, foe);
    const defence = Math.ceil((own.defence - i) / many.length);
    return {
      isHit: i === 0 && hits(play, one.name, own.attack, foe.name, other.defence),
      hitsBack: hits(play, foe.name, other.attack, one.name, defence),
    };
  });
});

/** The hit points lost in a round by the one, and by the first of the many. All blows land together. */
export const fightRound = part((play, one: Armed, many: Armed[]): [number, number] => {
  const blows = exchange(play, one, many);
  let [taken, dealt] = [0, 0];
  for (const [i, foe] of many.entries()) {
    if (blows[i]?.isHit) dealt = harm(play, one, foe);
    if (blows[i]?.hitsBack) taken += harm(play, foe, one);
  }
  return [Math.min(taken, one.hp), dealt];
});
