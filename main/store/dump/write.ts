import { z } from 'zod';
import { inAscii } from '#shared/ascii-json';
import { EXPORT_FORMAT } from '#shared/imports';
import type { Database } from '../database';
import { quoted } from '../names';
import { readPicture } from '../pictures';
import { inFull } from '../shorthand';
import { Checksum, type Layout, layoutOf } from './layout';

/** A multiple of three, so that the pieces can be decoded apart or joined. */
const PICTURE_PIECE_BYTES = 48 * 1024;
const TEXT_PIECE_LENGTH = 64 * 1024;

const counterRows = z.array(z.object({ name: z.string(), seq: z.int() }));

const rowsOf = (db: Database, { table, keys }: Layout) =>
  db.sqlite
    .prepare<[], Record<string, unknown>>(
      `SELECT * FROM ${quoted(table)} ORDER BY ${keys.map(quoted)}`,
    )
    .iterate();

function* base64Pieces({ buffer, byteOffset, length }: Uint8Array): Generator<string> {
  const bytes = Buffer.from(buffer, byteOffset, length);
  for (let at = 0; at < length; at += PICTURE_PIECE_BYTES) {
    yield `${at > 0 ? ',' : ''}\n"${bytes.toString('base64', at, at + PICTURE_PIECE_BYTES)}"`;
  }
}

function* fragments(db: Database, onItem: () => void): Generator<string> {
  const checksum = new Checksum();
  const [name] = db.texts('SELECT name FROM campaign');
  const head = { format: EXPORT_FORMAT, formatVersion: db.format, name };
  checksum.add('head', [head.formatVersion, name]);
  yield `${JSON.stringify(head).slice(0, -1)},\n"tables":{`;

  // A picture that no row names belongs to the undo history, and stays behind with it.
  const unnamed = new Set(db.texts('SELECT hash FROM pictures'));
  const named: string[] = [];

  for (const [index, layout] of layoutOf(db).entries()) {
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify(layout.table)}:[`;
    let comma = '';
    for (const row of rowsOf(db, layout)) {
      if (layout.table === 'log' && typeof row.event === 'string') row.event = inFull(row.event);
      const text = JSON.stringify(row);
      checksum.add(`tables.${layout.table}`, Object.values(row));
      if (unnamed.size > 0) {
        for (const [hash] of text.matchAll(/(?<![\da-f])[\da-f]{64}/g))
          if (unnamed.delete(hash)) named.push(hash);
      }
      yield `${comma}\n${text}`;
      comma = ',';
      onItem();
    }
    yield ']';
  }

  const counters = counterRows.parse(db.all('SELECT name, seq FROM sqlite_sequence ORDER BY name'));
  for (const { name, seq } of counters) checksum.add(`counters.${name}`, [seq]);
  yield `},\n"counters":${JSON.stringify(Object.fromEntries(counters.map((c) => [c.name, c.seq])))}`;

  yield ',\n"pictures":[';
  for (const [index, hash] of named.sort().entries()) {
    const picture = readPicture(db, hash);
    if (!picture) throw new Error(`A picture went missing during the export: ${hash}`);
    checksum.add('pictures', [hash, picture.type]);
    yield `${index > 0 ? ',' : ''}\n{"hash":"${hash}","type":${JSON.stringify(picture.type)},"base64":[`;
    yield* base64Pieces(picture.bytes);
    yield ']}';
    onItem();
  }
  yield `],\n"checksum":"${checksum.finish()}"}\n`;
}

/** The campaign as one JSON value, in pieces. Nothing else may use `db` until the last is taken. */
export function* writeDump(db: Database, onProgress?: (share: number) => void): Generator<string> {
  db.sqlite.exec('BEGIN');
  try {
    const total = [...layoutOf(db).map(({ table }) => table), 'pictures']
      .map((table) => db.number(`SELECT count(*) FROM ${quoted(table)}`))
      .reduce((a, b) => a + b);
    let done = 0;
    let piece = '';
    for (const fragment of fragments(db, () => done++)) {
      piece += inAscii(fragment);
      if (piece.length < TEXT_PIECE_LENGTH) continue;
      onProgress?.(done / total);
      yield piece;
      piece = '';
    }
    yield piece;
  } finally {
    if (db.sqlite.inTransaction) db.sqlite.exec('ROLLBACK');
  }
}
