import { z } from 'zod';
import { everyThrow } from '../../odds/branch';
import { solveDuel } from '../../odds/duel';
import { duelSystem } from '../../odds/duel-system';
import { switchField, wholeField } from '../described';
import { fightRound } from './round';

const rules = z.strictObject({
  mightyBlow: switchField('Mighty Blow').default(false),
  spite: switchField('Spite').default(false),
  finesse: switchField('Finesse').default(false),
});
const fighter = z.strictObject({
  skill: wholeField('Skill', [0, 99], 9),
  stamina: wholeField('Stamina', [1, 500], 19),
});

export const fightingFantasy = duelSystem(
  { name: 'fighting-fantasy', title: 'Fighting Fantasy' },
  { rules, fighter },
  (switches, a, b) =>
    solveDuel([a.stamina, b.stamina], () =>
      everyThrow((dice) => fightRound(dice, switches, [a.skill, b.skill])).map(
        ({ result, chance }) => ({ lost: result, chance }),
      ),
    ),
);
