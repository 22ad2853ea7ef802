import type { Database } from '#store/database';
import type { CommandContext } from '../context';
import { characterRows, ledgerRows } from './tables';

/** A null character is the party's purse. */
export const thalersOf = (db: Database, characterId: number | null): number =>
  db.number(
    'SELECT sum(thalers) FROM ledger WHERE characterId IS ? AND formerHolder IS NULL',
    characterId,
  );

export function enter(
  { db, night, now }: CommandContext,
  characterId: number | null,
  thalers: number,
  reason: string,
  troveId: number | null = null,
): void {
  if (thalers !== 0)
    ledgerRows.insert(db, {
      formerHolder: null,
      goods: '',
      quantity: 0,
      gearId: null,
      previousId: null,
      handedOver: false,
      characterId,
      troveId,
      thalers,
      reason,
      night,
      minute: now,
    });
}

export function closeAccount(ctx: CommandContext, characterId: number): void {
  const { name } = characterRows.get(ctx.db, characterId);
  enter(ctx, characterId, -thalersOf(ctx.db, characterId), `Left the campaign with ${name}`);
  ctx.db.run('UPDATE ledger SET formerHolder = ? WHERE characterId = ?', name, characterId);
}
