import { z } from 'zod';
import { refuse } from '#shared/refusal';
import { SYSTEMS } from '#shared/terms';
import { dicePool } from '../guests/dice-pool/index';
import { fightingFantasy } from '../guests/fighting-fantasy/index';
import { afgDuel } from './afg-duel';
import { TooLarge } from './arithmetic';
import type { DuelOdds } from './duel';

const DUEL_SYSTEMS = [...SYSTEMS.map(afgDuel), fightingFantasy, dicePool];

/** The exact chances of `a` in a duel given as `{system, rules, a, b}`. */
export function duelOdds(duel: unknown): DuelOdds {
  const wanted = z.object({ system: z.string() }).safeParse(duel).data?.system;
  const system = DUEL_SYSTEMS.find(({ name }) => name === wanted);
  if (!system)
    refuse(`A duel’s “system” must be one of: ${DUEL_SYSTEMS.map(({ name }) => name).join(', ')}.`);
  try {
    return system.odds(duel);
  } catch (error) {
    if (error instanceof TooLarge)
      refuse('That duel is too large to work out exactly. Give the fighters fewer Hits.');
    throw error;
  }
}
