// A log, a ledger or a tally has rows and columns too, but is no list of things to use in play.
import { type Claim, FIT, type Reader, type Thing } from './claims';
import { blocksOf, type Document } from './document';
import { headerOf, runsAcross } from './entry-lists';
import { headerKey } from './headers';
import { filledCells, type Row, shareOf, widthOf } from './rows';
import { pairsBehindDate } from './spreadsheet-dates';
import type { Draft } from './tables/draft';
import { follows, readKey } from './tables/keys';
import { isPlainWord } from './tables/titles';
import { quoted } from './warnings';

interface Column {
  name: string;
  header: string;
  cells: string[];
}

const SAMPLE = 200;

const DATE = /^(\p{L}*date|datum|fecha|timestamp|session(no|number)?|gamenight)$/u;
/** "Day" and "Night" may as well head two columns of encounters. */
const PERIOD = /^(when|time|hour|turn|watch|day|night|week|month|year)$/;
const TIME_OF_DAY = /^\d\d?:\d\d\b/;
const FIGURE = /^\(?[-−+]?\p{Sc}?\d[\d., ]*\)?$/u;

function columnsOf(rows: Row[]): Column[] {
  // A row of groups may stand above the columns' own names.
  const top = headerOf(rows);
  const next = top && rows[rows.indexOf(top) + 1];
  const header =
    next && filledCells(top).length < filledCells(next).length && !/\d/.test(next.cells.join())
      ? next
      : top;
  const start = header ? rows.indexOf(header) + 1 : 0;
  const body = rows.slice(start, start + SAMPLE).filter((row) => filledCells(row).length > 1);
  return Array.from({ length: widthOf(body) }, (_, at) => ({
    name: header?.cells[at] ? `the column ${quoted(header.cells[at])}` : `column ${at + 1}`,
    header: headerKey(header?.cells[at] ?? ''),
    cells: body.flatMap(({ cells }) => cells[at] || []),
  }));
}

/** "1-2, 3, 4-6" are rolls, even after a spreadsheet has made dates of them. */
function areRanges(cells: string[]): boolean {
  const keys = cells.map((cell) => readKey(cell));
  const goesOn = (key: (typeof keys)[number], at: number) => {
    const before = keys[at];
    return key && before && follows(before, key);
  };
  return keys.some((key) => key && key.high > key.low) && shareOf(keys.slice(1), goesOn) > 0.5;
}

function tellsWhen({ header, cells }: Column): boolean {
  if (DATE.test(header)) return true;
  const isMoment = (cell: string) =>
    PERIOD.test(header)
      ? /\d/.test(cell) && !/\dd\d/.test(cell)
      : TIME_OF_DAY.test(cell) || pairsBehindDate(cell).length > 0;
  return shareOf(cells, isMoment) > 0.6 && !areRanges(cells);
}

const dated = (column: Column | undefined) => column && `${column.name} says when things happened`;

/** A reader whose claims on grids are looked over. */
function checking<T extends Thing>(
  reader: Reader<T>,
  check: (claim: Claim<T>, document: Document) => Partial<Claim<T>>,
): Reader<T> {
  return {
    ...reader,
    claims(document) {
      const grids = blocksOf(document).filter(({ kind }) => kind === 'grid');
      const ends = new Set(grids.map(({ rows }) => rows.at(-1)?.at));
      return reader
        .claims(document)
        .map((claim) =>
          ends.has(claim.rows.at(-1)?.at) ? { ...claim, ...check(claim, document) } : claim,
        );
    },
  };
}

/** A roster or a price list may have dates too, but is not led by them. */
export const waryOfLogs = <T extends Thing>(reader: Reader<T>): Reader<T> =>
  checking(reader, ({ rows, fit }) =>
    fit === FIT.faint || runsAcross(rows)
      ? {}
      : { mayBeRecord: dated(columnsOf(rows).slice(0, 1).find(tellsWhen)) },
  );

/** Where rows have keys, their figures may be those. */
function signOfRecord(columns: Column[], hasKeys: boolean): string | undefined {
  if (hasKeys && columns.some(({ cells }) => areRanges(cells))) return undefined;
  const figures = columns.find(({ cells }) => shareOf(cells, (cell) => FIGURE.test(cell)) > 0.6);
  const counted = hasKeys ? undefined : figures && `${figures.name} holds figures`;
  return dated(columns.find(tellsWhen)) ?? counted;
}

/** Any grid could be rolled on, so one that names no die must show no sign of being a record. */
export const waryOfRecords = (reader: Reader<Draft>): Reader<Draft> =>
  checking(reader, ({ rows, fit, things, warnings = [] }, { form }) => {
    if (fit >= FIT.nearly) return {};
    const columns = columnsOf(rows);
    const hasKeys = things.some((draft) => draft.rows[0]?.key);
    const mayBeRecord = signOfRecord(columns, hasKeys);
    // Left unclaimed, a sheet would be read again as a list of lines.
    if (mayBeRecord) return { mayBeRecord, fit: form === 'sheet' ? Math.max(fit, FIT.guess) : fit };
    if (fit !== FIT.possible || columns.every(({ header }) => isPlainWord(header))) return {};
    const assumed = `${rows[0]?.at} and what follows has no die and no numbers to roll, but was assumed to be a random table.`;
    return { warnings: [assumed, ...warnings] };
  });
