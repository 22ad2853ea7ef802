import { z } from 'zod';
import { refuse } from '#shared/refusal';
import { SYSTEMS } from '#shared/terms';
import { dicePool } from '../guests/dice-pool/index';
import { fightingFantasy } from '../guests/fighting-fantasy/index';
import { afgDuel } from './afg-duel';
import type { DuelOdds } from './duel';
import type { DuelSystem } from './duel-system';

export const DUEL_SYSTEMS: DuelSystem[] = [...SYSTEMS.map(afgDuel), fightingFantasy, dicePool];

/** The exact chances of `a` in a duel given as `{system, rules, a, b}`. */
export function duelOdds(duel: unknown): DuelOdds {
  const wanted = z.object({ system: z.string() }).safeParse(duel).data?.system;
  const system = DUEL_SYSTEMS.find(({ name }) => name === wanted);
  if (!system)
    refuse(`A duel’s “system” must be one of: ${DUEL_SYSTEMS.map(({ name }) => name).join(', ')}.`);
  return system.odds(duel);
}
