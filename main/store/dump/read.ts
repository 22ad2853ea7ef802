import { createHash } from 'node:crypto';
import {
  JSONParser,
  type ParsedElementInfo,
  TokenizerError,
  TokenParserError,
} from '@streamparser/json';
import { z } from 'zod';
import { EXPORT_FORMAT } from '#shared/imports';
import { refuse } from '#shared/refusal';
import type { Database } from '../database';
import { createFile } from '../file';
import { FORMAT_VERSION } from '../migrations';
import { quoted } from '../names';
import { storedEvent } from '../shorthand';
import { codeOf } from '../trouble';
import { Checksum, layoutOf } from './layout';

class Altered extends Error {}

function altered(): never {
  throw new Altered();
}

const row = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));
const emptied = z.tuple([]);
const picture = z.strictObject({ hash: z.string(), type: z.string(), base64: emptied });

/** What is left of an export once its rows and pictures have been taken out. */
const outline = z.object({
  format: z.literal(EXPORT_FORMAT),
  formatVersion: z.int(),
  name: z.string(),
  tables: z.record(z.string(), emptied),
  counters: z.record(z.string(), z.int()),
  checksum: z.string(),
});

/** Fills the empty tables of a new file with the parts of an export, as they arrive. */
function fill(db: Database) {
  const checksum = new Checksum();
  const pieces: Buffer[] = [];
  const tables = new Map(
    layoutOf(db).map(({ table, columns }) => {
      const insert = db.sqlite.prepare(
        `INSERT INTO ${quoted(table)} (${columns.map(quoted)}) VALUES (${columns.map(() => '?')})`,
      );
      return [table, { columns, insert }];
    }),
  );
  // Tables come in the order of their names, so references are checked once all are in.
  db.sqlite.exec('PRAGMA foreign_keys = OFF; BEGIN');

  return {
    row(table: string, value: unknown) {
      const { columns, insert } = tables.get(table) ?? altered();
      const cells = row.parse(value);
      const values = columns.map((column) => cells[column]);
      if (Object.keys(cells).length > columns.length || values.includes(undefined)) altered();
      checksum.add(`tables.${table}`, values);
      if (table === 'log' && typeof cells.event === 'string')
        cells.event = storedEvent(cells.kind, cells.event);
      insert.run(columns.map((column) => cells[column]));
    },

    pieceOfPicture(value: unknown) {
      pieces.push(Buffer.from(z.string().parse(value), 'base64'));
    },

    picture(value: unknown) {
      const { hash, type } = picture.parse(value);
      const bytes = Buffer.concat(pieces.splice(0));
      if (createHash('sha256').update(bytes).digest('hex') !== hash) altered();
      checksum.add('pictures', [hash, type]);
      db.run('INSERT INTO pictures (hash, type, bytes) VALUES (?, ?, ?)', hash, type, bytes);
    },

    finish(value: unknown) {
      const whole = outline.parse(value);
      if (Object.keys(whole.tables).some((table) => !tables.has(table))) altered();
      checksum.add('head', [whole.formatVersion, whole.name]);
      db.run('DELETE FROM sqlite_sequence');
      for (const [table, count] of Object.entries(whole.counters)) {
        checksum.add(`counters.${table}`, [count]);
        db.run('INSERT INTO sqlite_sequence VALUES (?, CAST(? AS INTEGER))', table, count);
      }
      if (checksum.finish() !== whole.checksum) altered();
      if (db.number('SELECT 1 FROM pragma_foreign_key_check')) altered();
      db.sqlite.exec('COMMIT');
    },
  };
}

const PARTS = ['$', '$.formatVersion', '$.tables.*.*', '$.pictures.*', '$.pictures.*.base64.*'];

function parserOfParts(): JSONParser {
  const parser = new JSONParser({ paths: PARTS });
  // Its own decoder drops every U+FEFF, which a pasted note may hold, and it has no option for that.
  const strings = Reflect.get(Reflect.get(parser, 'tokenizer'), 'bufferedString');
  strings.decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return parser;
}

const breaksSchema = (error: unknown) => /^SQLITE_(CONSTRAINT|MISMATCH)/.test(codeOf(error));

/** Makes a new file at `path`, in the format that the export names. `name` is for the refusals. */
export async function readDump(text: AsyncIterable<string>, name: string, path: string) {
  let db: Database | undefined;
  let file: ReturnType<typeof fill> | undefined;

  function begin(value: unknown): void {
    const version = z.int().positive().parse(value);
    if (version > FORMAT_VERSION)
      refuse(`${name} was exported by a newer Trovekeeper. Update the app to import it.`);
    db = createFile(path, () => {}, version);
    file = fill(db);
  }

  function take({ key, value, parent, stack }: ParsedElementInfo): void {
    const [section, member] = [stack[1]?.key, stack.at(-1)?.key];
    // The parser would otherwise gather the whole campaign in memory.
    if (Array.isArray(parent)) parent.pop();
    if (!file && key === 'formatVersion') begin(value);
    else if (!file) altered();
    else if (!parent) file.finish(value);
    else if (section === 'tables') file.row(String(member), value);
    else if (member === 'base64') file.pieceOfPicture(value);
    else file.picture(value);
  }

  const parser = parserOfParts();
  parser.onValue = take;
  try {
    for await (const piece of text) parser.write(piece);
    if (!parser.isEnded)
      refuse(`${name} stops before the end of the campaign. Copy or export it again.`);
  } catch (error) {
    const isOfTheText = [Altered, TokenizerError, TokenParserError, z.ZodError].some(
      (kind) => error instanceof kind,
    );
    if (isOfTheText || breaksSchema(error))
      refuse(
        `${name} has been edited or damaged since it was exported. Export the campaign again.`,
      );
    throw error;
  } finally {
    db?.close();
  }
}
