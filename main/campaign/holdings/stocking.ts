import { drawFrom } from '#rules/dice/random-table';
import { pickKind, rollResidents, roomsFor, spreadOver } from '#rules/holdings/stock';
import { rollTrove } from '#rules/holdings/trove';
import { say } from '#rules/telling';
import { refuse } from '#shared/refusal';
import type { CommandContext } from '../context';
import { bestiaryOf, libraryOf } from '../library/content';
import { OF_HOLDING, spawn } from './monsters';
import { EMPTY_TROVE, type Holding, roomRows, roomsOf, troveOf, troveRows } from './tables';

const linkTo = ({ id, name }: Holding) => say`${{ subject: { type: 'holding', id }, name }}`;

function furnish(ctx: CommandContext, holding: Holding, rooms: number): void {
  for (const [i, row] of drawFrom(ctx.dice, libraryOf(ctx.db).tables('rooms'), rooms).entries()) {
    const [name = '', ...description] = row.split(':');
    const readAloud = description.join(':').trim();
    roomRows.insert(ctx.db, { holdingId: holding.id, key: i + 1, name, readAloud, notes: '' });
  }
}

/** Replaces the living. The dead stay dead, and whoever is in an unfinished fight stays in it. */
export function stockResidents(ctx: CommandContext, holding: Holding, kindId: number | null): void {
  const { db } = ctx;
  db.run(
    `UPDATE monsters SET gone = 1 WHERE NOT dead AND ${OF_HOLDING} AND id NOT IN (
       SELECT monsterId FROM combatants JOIN fights ON fights.id = fightId
       WHERE summary IS NULL AND monsterId IS NOT NULL)`,
    holding.id,
  );
  const bestiary = bestiaryOf(db);
  const kind =
    bestiary.find(({ id }) => id === kindId) ?? pickKind(ctx.dice, bestiary, holding.level);
  const { block, leader, count } = rollResidents(ctx, linkTo(holding), holding.level, kind);
  if (roomsOf(db, holding.id).length === 0) furnish(ctx, holding, roomsFor(count));

  const roomIds = roomsOf(db, holding.id).map((room) => room.id);
  const origin = { holdingId: holding.id, fightId: null };
  spawn(ctx, block, spreadOver(ctx.dice, roomIds, count), origin);
  spawn(ctx, leader, [troveOf(db, holding.id)?.roomId ?? roomIds.at(-1) ?? null], origin);
}

export function stockTrove(ctx: CommandContext, holding: Holding): void {
  const { db } = ctx;
  const { id: holdingId, name, level } = holding;
  const existing = troveOf(db, holdingId);
  if (existing?.state === 'safe') refuse(`The Trove of ${name} has already been plundered.`);
  const treasure = rollTrove(ctx, linkTo(holding), level, libraryOf(db).tables);
  const roomId = roomsOf(db, holdingId).at(-1)?.id ?? null;
  if (existing) troveRows.update(db, existing.id, treasure);
  else troveRows.insert(db, { ...EMPTY_TROVE, ...treasure, holdingId, roomId, name, level });
}
