import { z } from 'zod';
import { refuse } from '#shared/refusal';
import { switchField, wholeField } from '../../odds/described-fields';
import { type DuelOdds, solveDuel } from '../../odds/duel';
import { duelSystem } from '../../odds/duel-system';
import { everyResult } from '../play';
import { agile, agility, type Rules, rules } from './gear';
import { type Armed, fightRound } from './round';

export const duelOf = (a: Armed, b: Armed): DuelOdds =>
  solveDuel([a.hp, b.hp], () =>
    everyResult((play) => fightRound(play, a, [b])).map(({ result, chance }) => ({
      lost: result,
      chance,
    })),
  );

const fighter = z.strictObject({
  dice: wholeField('Dice', [1, 30], 7),
  damage: wholeField('Damage', [0, 99], 2),
  abs: wholeField('Abs', [0, 99], 0),
  hp: wholeField('Hit points', [1, 200], 9),
  dexterity: wholeField('Dexterity', [0, 20], 3, agile).optional(),
  shield: switchField('Shield', agile).optional(),
});

function armed(
  { dexterity, shield, ...rest }: z.infer<typeof fighter>,
  { agileDefence }: Rules,
): Armed {
  if (agileDefence && dexterity === undefined)
    refuse('Under agileDefence each fighter needs a “dexterity”.');
  if (!agileDefence && (dexterity !== undefined || shield !== undefined)) {
    refuse(
      '“dexterity” and “shield” count only under agileDefence. Without it, add a shield’s dice to “dice”.',
    );
  }
  const guard = agility(dexterity ?? 0, rest.abs, rest.damage, shield ?? false);
  return { ...rest, name: 'A fighter', guard, attack: null };
}

export const duel = duelSystem(
  { name: 'dice-pool', title: 'Dice pool (a reconstruction)' },
  { rules, fighter },
  (switches, a, b) => duelOf(armed(a, switches), armed(b, switches)),
);
