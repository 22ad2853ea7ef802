import { z } from 'zod';
import { whole } from '#shared/domain/fields';
import { everyThrow } from '../../odds/branch';
import { solveDuel } from '../../odds/duel';
import { duelSwitch, duelSystem } from '../../odds/duel-system';
import { fightRound } from './round';

const rules = z.strictObject({ spite: duelSwitch, finesse: duelSwitch, mightyBlow: duelSwitch });
const fighter = z.strictObject({ skill: whole('Skill', 0, 99), stamina: whole('Stamina', 1, 500) });

export const fightingFantasy = duelSystem(
  'fighting-fantasy',
  { rules, fighter },
  (switches, a, b) =>
    solveDuel([a.stamina, b.stamina], () =>
      everyThrow((dice) => fightRound(dice, switches, [a.skill, b.skill])).map(
        ({ result, chance }) => ({ lost: result, chance }),
      ),
    ),
);
