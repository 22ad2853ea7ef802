import type { Database } from '#store/database';
import type { CommandContext } from '../context';
import { ledgerRows } from './tables';

/** A null character is the party's purse. */
export const thalersOf = (db: Database, characterId: number | null): number =>
  db.number('SELECT sum(thalers) FROM ledger WHERE characterId IS ?', characterId);

export function enter(
  { db, night, now }: CommandContext,
  characterId: number | null,
  thalers: number,
  reason: string,
  troveId: number | null = null,
): void {
  if (thalers !== 0)
    ledgerRows.insert(db, { characterId, troveId, thalers, reason, night, minute: now });
}
