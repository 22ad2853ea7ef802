// A holder is a character's id, or null for the party.
import { z } from 'zod';
import type { Database, Value } from '#store/database';
import { flag, Table } from '#store/table';

const [int, text] = [z.int(), z.string()];

export const ledgerRows = new Table(
  'ledger',
  'entry',
  z.object({
    id: int,
    characterId: int.nullable(),
    formerHolder: text.nullable(),
    troveId: int.nullable(),
    thalers: int,
    goods: text,
    quantity: int,
    gearId: int.nullable(),
    previousId: int.nullable(),
    handedOver: flag,
    reason: text,
    night: int,
    minute: int,
  }),
);
export type LedgerRow = ReturnType<typeof ledgerRows.get>;

type Whose = number | null | 'everyone';

const entriesOf = (whose: Whose): [string, ...Value[]] =>
  whose === 'everyone' ? ['true'] : ['characterId IS ? AND formerHolder IS NULL', whose];

function sumOf(db: Database, whose: Whose, condition: string): number {
  const [theirs, ...values] = entriesOf(whose);
  return db.number(`SELECT sum(thalers) FROM ledger WHERE ${theirs} AND ${condition}`, ...values);
}

export const thalersOf = (db: Database, whose: Whose): number => sumOf(db, whose, 'true');

export function turnoverOf(db: Database, whose: Whose) {
  // What passes between holders neither comes to nor leaves all of them together.
  const counts = whose === 'everyone' ? 'NOT handedOver' : 'true';
  return {
    cameIn: sumOf(db, whose, `${counts} AND thalers > 0`),
    wentOut: Math.abs(sumOf(db, whose, `${counts} AND thalers < 0`)),
  };
}

export function latestEntries(
  db: Database,
  whose: Whose,
  limit: number,
  thalersOnly: boolean,
): LedgerRow[] {
  const [theirs, ...values] = entriesOf(whose);
  const wanted = thalersOnly ? 'thalers <> 0' : 'true';
  return ledgerRows.all(
    db,
    `WHERE ${theirs} AND ${wanted} ORDER BY id DESC LIMIT ?`,
    ...values,
    limit,
  );
}

export const latestPayments = (db: Database, characterId: number): LedgerRow[] =>
  ledgerRows.all(
    db,
    'WHERE characterId = ? AND thalers <> 0 ORDER BY id DESC LIMIT 5',
    characterId,
  );

/** Before a character is deleted. */
export function keepEntriesUnder(db: Database, characterId: number, name: string): void {
  db.run('UPDATE ledger SET formerHolder = ? WHERE characterId = ?', name, characterId);
}

export const lastEntryOf = (db: Database, gearId: number): number | null =>
  db.number('SELECT max(id) FROM ledger WHERE gearId = ?', gearId) || null;

export const quantityEntered = (db: Database, gearId: number): number =>
  db.number('SELECT sum(quantity) FROM ledger WHERE gearId = ?', gearId);

/** Where a stack was split, the later of two next entries is about what stayed behind. */
export const entryAfter = (db: Database, id: number): LedgerRow | undefined =>
  ledgerRows.first(db, 'WHERE previousId = ? AND id > previousId ORDER BY id DESC', id);

/** The last entry about each lot of goods that nobody holds any more, newest first. */
export const goodsGone = (db: Database): LedgerRow[] =>
  ledgerRows.all(
    db,
    `WHERE gearId IS NULL AND goods <> '' AND NOT handedOver
     AND NOT EXISTS (SELECT 1 FROM ledger AS next WHERE next.previousId = ledger.id) ORDER BY id DESC`,
  );
