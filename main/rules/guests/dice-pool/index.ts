import { z } from 'zod';
import { refuse } from '#shared/refusal';
import { chanceOf, everyThrow } from '../../odds/branch';
import { type Round, solveDuel } from '../../odds/duel';
import { duelSystem } from '../../odds/duel-system';
import { spreadOfOutcomes } from '../../odds/spread';
import { switchField, wholeField } from '../described';
import { harm, hits, splitsOf } from './round';

const rules = z.strictObject({ agileDefence: switchField('House rules').default(false) });

const when = ['agileDefence', true] as const;

const fighter = z.strictObject({
  dice: wholeField('Dice', [1, 30], 7),
  damage: wholeField('Damage', [0, 99], 2),
  abs: wholeField('Abs', [0, 99], 0),
  hp: wholeField('Hit points', [1, 200], 9),
  dexterity: wholeField('Dexterity', [0, 20], 3, { when }).optional(),
  shield: switchField('Shield', { when }).optional(),
});
type Fighter = z.infer<typeof fighter>;

const knownChances = new Map<string, number>();

function chanceToHit(attack: number, defence: number): number {
  const key = `${attack} ${defence}`;
  const chance =
    knownChances.get(key) ??
    chanceOf(
      everyThrow((dice) => hits(dice, attack, defence)),
      Boolean,
    );
  knownChances.set(key, chance);
  return chance;
}

function lossesOf(target: Fighter, attacker: Fighter, isHit: boolean) {
  return [
    ...spreadOfOutcomes(
      everyThrow((dice) => (isHit ? Math.min(target.hp, harm(dice, attacker, target)) : 0)),
    ),
  ];
}

/** Given the two splits the blows are independent, so each is worked out alone and they are then paired. */
function roundsOf(a: Fighter, b: Fighter, agileDefence: boolean): Round[] {
  const pairs = splitsOf(a, agileDefence).flatMap((own) =>
    splitsOf(b, agileDefence).map((other) => ({
      onA: chanceToHit(other.attack, own.defence),
      onB: chanceToHit(own.attack, other.defence),
    })),
  );
  return [true, false].flatMap((aIsHit) =>
    [true, false].flatMap((bIsHit) => {
      const share =
        pairs.reduce(
          (sum, { onA, onB }) => sum + (aIsHit ? onA : 1 - onA) * (bIsHit ? onB : 1 - onB),
          0,
        ) / pairs.length;
      const lossesOfB = lossesOf(b, a, bIsHit);
      return lossesOf(a, b, aIsHit).flatMap(([lostA, p]) =>
        lossesOfB.map(([lostB, q]): Round => ({ lost: [lostA, lostB], chance: share * p * q })),
      );
    }),
  );
}

export const dicePool = duelSystem(
  { name: 'dice-pool', title: 'Dice pool (a reconstruction)' },
  { rules, fighter },
  ({ agileDefence }, a, b) => {
    for (const { dexterity, shield } of [a, b]) {
      if (agileDefence && dexterity === undefined)
        refuse('Under agileDefence each fighter needs a “dexterity”.');
      if (!agileDefence && (dexterity !== undefined || shield !== undefined)) {
        refuse(
          '“dexterity” and “shield” count only under agileDefence. Without it, add a shield’s dice to “dice”.',
        );
      }
    }
    return solveDuel([a.hp, b.hp], () => roundsOf(a, b, agileDefence));
  },
);
