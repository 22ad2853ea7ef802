// What a verdict comes to: the things that were found, where each is written, and what was left out.
import type { Excerpt } from '#shared/contract/imports';
import { count } from '#shared/words';
import type { Found, Reading } from '../found';
import { checkRows } from '../limits';
import { type Block, blocksOf, type Document } from './document';
import { type Award, restOf, type Verdict } from './judge';
import { filledCells, type Row } from './rows';
import { quoted, someOf } from './warnings';

const MOST_QUOTED = 3;

const quote = (row: Row): string => `${row.at}: ${quoted(filledCells(row).join(', '))}`;

const spanOf = ({ rows }: Block): string =>
  [...new Set([rows[0]?.at, rows.at(-1)?.at])].join(' to ').toLowerCase();

function rowsLeftOut({ rows }: Block): string[] {
  const [first] = rows;
  return first && rows.length > MOST_QUOTED
    ? [`${quote(first)} and ${count(rows.length - 1, 'more row')} were left out.`]
    : rows.map((row) => `${quote(row)} was left out.`);
}

/** A page is expected to have paragraphs, so all of them share one warning. */
function leftOut(rest: Document): string[] {
  const isProse = ({ kind }: Block) => kind === 'lines' && rest.form === 'markdown';
  const prose = blocksOf(rest).filter(isProse).map(spanOf);
  return [
    ...blocksOf(rest)
      .filter((block) => !isProse(block))
      .flatMap(rowsLeftOut),
    ...(prose.length > 0 ? [`The text on ${someOf(prose)} was left out.`] : []),
  ];
}

function takenForMore(awards: Award[]): string[] {
  const places = awards.flatMap(({ mayBeProse, rows: [first] }) =>
    mayBeProse && first ? first.at.toLowerCase() : [],
  );
  return places.length > 0 && places.length < awards.length
    ? [`What begins on ${someOf(places)} may be only prose, but was not taken for that.`]
    : [];
}

export function accountOf(
  { document, awards }: Verdict,
  excerptOf: (rows: Row[], award: Award) => Excerpt,
): Reading {
  const warnings = [...document.warnings, ...awards.flatMap((award) => award.warnings ?? [])];
  const excerpts = new Map<Found, Excerpt>();
  for (const [reader, won] of Map.groupBy(awards, (award) => award.reader)) {
    const all = won.flatMap((award) => award.things.map((thing) => ({ award, thing })));
    checkRows(excerpts.size + all.length);
    const things = all.map(({ thing }) => thing);
    const built = reader.build(things, (warning) => warnings.push(warning), document);
    for (const [index, { award, thing }] of all.entries()) {
      const found = built[index];
      if (found) excerpts.set(found, excerptOf(thing.written ?? award.rows, award));
    }
  }
  const rest = excerpts.size > 0 ? leftOut(restOf(document, awards)) : [];
  return {
    found: [...excerpts.keys()],
    excerpts: [...excerpts.values()],
    warnings: [...warnings, ...takenForMore(awards), ...rest],
  };
}
