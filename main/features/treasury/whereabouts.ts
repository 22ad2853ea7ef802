import type { Queries, QueryContext } from '#play/context';
import { gearView } from '#play/gear-view';
import { holderOf, ledgerLineOf, nameOf } from '#play/holders';
import { gearRows } from '#records/character-rows';
import { unplunderedTroves } from '#records/expeditions';
import { entryAfter, goodsGone, type LedgerRow, lastEntryOf, ledgerRows } from '#records/ledger';
import type { GoodsFound, GoodsKey, LedgerLine, Whereabouts } from '#shared/contract/treasury';
import { fold } from '#shared/folding';
import { readItem, writeItem } from '#shared/items';
import type { Database } from '#store/database';

const MOST_FOUND = 30;

/** A handing over is told once: by the receiver's entry, unless these goods are what stayed behind. */
function historyUpTo(db: Database, lastId: number | null): LedgerLine[] {
  const entries: LedgerRow[] = [];
  for (let id = lastId; id !== null; ) {
    const entry = ledgerRows.get(db, id);
    entries.unshift(entry);
    // An entry only ever points back; a damaged file must not make this go round for ever.
    id = entry.previousId !== null && entry.previousId < id ? entry.previousId : null;
  }
  const isToldNext = (entry: LedgerRow, next?: LedgerRow) =>
    entry.handedOver && entry.quantity < 0 && next?.handedOver && next.quantity > 0;
  return entries
    .filter((entry, i) => !isToldNext(entry, entries[i + 1]))
    .map((entry) => ledgerLineOf(db, entry));
}

function held(ctx: QueryContext, gearId: number): Whereabouts {
  const { db } = ctx;
  const gear = gearRows.get(db, gearId);
  const { name, notes, quantity } = gear;
  const owner = holderOf(db, gearId);
  const history = historyUpTo(db, lastEntryOf(db, gearId));
  return {
    key: { gearId },
    name,
    notes,
    quantity,
    holder: nameOf(owner),
    held: { gear: gearView(ctx, gear, owner.id), holderId: owner.id },
    history,
  };
}

function gone(db: Database, key: GoodsKey, { id, goods: name, quantity }: LedgerRow): Whereabouts {
  const history = historyUpTo(db, id);
  return { key, name, notes: '', quantity: Math.abs(quantity), holder: null, held: null, history };
}

function whereabouts(ctx: QueryContext, key: GoodsKey): Whereabouts {
  const { db } = ctx;
  if ('gearId' in key) return held(ctx, key.gearId);
  let entry = ledgerRows.get(db, key.entryId);
  while (entry.gearId === null) {
    const next = entryAfter(db, entry.id);
    if (!next) return gone(db, key, entry);
    entry = next;
  }
  return held(ctx, entry.gearId);
}

/** Apostrophes do not count, so that "barons" and "baron's" both find the Baron’s seal. */
const plain = (text: string) => fold(text).replace(/['’]/g, '');

function keysOf(db: Database, matches: (name: string) => boolean): GoodsKey[] {
  const gear = gearRows
    .all(db)
    .reverse()
    .filter(({ name, notes }) => matches(`${name} ${notes}`))
    .map(({ id, name }) => ({ id, isNamed: matches(name) }))
    .toSorted((a, b) => Number(b.isNamed) - Number(a.isNamed));
  const entries = goodsGone(db).filter(({ goods }) => matches(goods));
  return [...gear.map(({ id }) => ({ gearId: id })), ...entries.map(({ id }) => ({ entryId: id }))];
}

function findGoods(ctx: QueryContext, text: string): GoodsFound {
  const { db } = ctx;
  const words = plain(text).split(/\s+/).filter(Boolean);
  const matches = (name: string) =>
    name !== '' && words.every((word) => plain(name).includes(word));
  const keys = keysOf(db, matches);
  return {
    goods: keys.slice(0, MOST_FOUND).map((key) => whereabouts(ctx, key)),
    more: keys.length > MOST_FOUND,
    troves: unplunderedTroves(db).flatMap(
      ({ id, name, state, special, specialAbilities, goods }) => {
        const found = [
          { ...readItem(special), abilities: specialAbilities },
          { name: goods, text: '', abilities: [] },
        ].find((item) => matches(writeItem(item)));
        return found
          ? { id, name, state, item: found.name, notes: found.text, abilities: found.abilities }
          : [];
      },
    ),
  };
}

export const whereaboutsQueries: Queries<'treasury.find' | 'treasury.history'> = {
  'treasury.find': (ctx, { words }) => findGoods(ctx, words),
  'treasury.history': (ctx, key) => whereabouts(ctx, key),
};
