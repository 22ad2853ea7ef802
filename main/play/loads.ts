import { carriedTroves } from '#records/bearers';
import { livingCharacters } from '#records/characters';
import { thalersOf } from '#records/ledger';
import { loadsOf } from '#rules/expeditions/load';
import { gearIn } from '#rules/growth/plunder';
import type { Load } from '#shared/contract/supplies';
import type { QueryContext } from './context';

/** Of the living, by character id. It is empty while load is not counted. */
export function partyLoads(ctx: QueryContext): Map<number, Load> {
  const { db } = ctx;
  if (!ctx.rules.load) return new Map();
  return loadsOf(
    ctx,
    livingCharacters(db).map((character) => ({ character, thalers: thalersOf(db, character.id) })),
    carriedTroves(db).map(({ trove, bearerIds }) => ({
      gear: gearIn(trove),
      thalers: trove.coin,
      bearerIds,
    })),
  );
}
