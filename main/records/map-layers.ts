// Painted squares are kept in small chunks, so that an undo step holds only what a stroke touched.
import { z } from 'zod';
import { cornerOf, type Square, squareAt } from '#shared/map/squares';
import type { MapLayer } from '#shared/map/terms';
import type { Database } from '#store/database';
import { Table } from '#store/table';

const SIDE = 16;

export const chunkRows = new Table(
  'mapChunks',
  'part of the map',
  z.object({
    id: z.int(),
    holdingId: z.int(),
    layer: z.string(),
    x: z.int(),
    y: z.int(),
    bits: z.string().regex(/^[\da-f]{1,64}$/),
  }),
);

const chunkCorner = (value: number): number => Math.floor(value / SIDE) * SIDE;

export function readLayer(db: Database, holdingId: number, layer: MapLayer): Square[] {
  const clause = 'WHERE holdingId = ? AND layer = ? ORDER BY y, x';
  const squares: Square[] = [];
  for (const { x, y, bits } of chunkRows.all(db, clause, holdingId, layer)) {
    const digits = BigInt(`0x${bits}`).toString(2);
    for (let i = 0; i < digits.length; i++)
      if (digits[digits.length - 1 - i] === '1')
        squares.push(squareAt({ x: x + (i % SIDE), y: y + i / SIDE }));
  }
  return squares;
}

export function writeLayer(
  db: Database,
  holdingId: number,
  layer: MapLayer,
  squares: Square[],
  on: boolean,
): void {
  const chunks = Map.groupBy(squares.map(cornerOf), ({ x, y }) =>
    squareAt({ x: chunkCorner(x), y: chunkCorner(y) }),
  );
  for (const [corner, points] of chunks) {
    const { x, y } = cornerOf(corner);
    const row = chunkRows.findWith(db, { holdingId, layer, y, x });
    const stroke = points.reduce(
      (bits, point) => bits | (1n << BigInt((point.y - y) * SIDE + point.x - x)),
      0n,
    );
    const before = BigInt(`0x${row?.bits ?? 0}`);
    const after = on ? before | stroke : before & ~stroke;
    if (!row) {
      if (after) chunkRows.insert(db, { holdingId, layer, x, y, bits: after.toString(16) });
    } else if (after) chunkRows.update(db, row.id, { bits: after.toString(16) });
    else chunkRows.remove(db, row.id);
  }
}
