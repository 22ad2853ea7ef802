import type { FoundSpell } from '../found';
import { type Claim, FIT, type Reader } from './claims';
import type { Part } from './document';
import { type Entry, fieldsIn, valueIn, warnOf, wordsOf } from './entries';
import { listClaims } from './entry-lists';
import { numberIn } from './numbers';
import { abilitiesFrom, linesIn } from './powers';
import { firstCell, type Row, runsOf } from './rows';
import { fitName, fitNumber, fitText, type Warn } from './warnings';

const LABEL = /(?<=^|[\s,;·|])(range|duration|casting time|school|(?:spell )?level|tier):/gi;
/** "Tier 2, wizard", "3rd-level evocation", "Magic-User 3". */
const RANK =
  /\b(?:level|tier) (\d)\b|\b(\d)(?:st|nd|rd|th)[- ]level|^(?:magic.user|cleric|druid|wizard) (\d)\b/i;
const ONLY_RANK = /^(?:level|tier) \d$/i;
/** Where a book broke a line in the middle of a sentence. */
const WRAP = /(?<![.!?:])\n(?=\p{Ll})/gu;

function valuesIn(row: Row): Entry['values'] {
  const [lead = '', ...rest] = firstCell(row).split(LABEL);
  if (lead !== '' || rest.length === 0) return [['Description', firstCell(row)]];
  return rest.flatMap((label, at) =>
    at % 2 ? [] : [[label, (rest[at + 1] ?? '').trim().replace(/[,;·|]$/, '')]],
  );
}

const isStats = (row: Row | undefined): boolean =>
  firstCell(row).length < 200 &&
  (firstCell(row).search(LABEL) === 0 || (firstCell(row).length < 60 && RANK.test(firstCell(row))));

const isName = (row: Row): boolean =>
  /^\p{L}[^:]{0,50}(?<![.!?,;])$/u.test(firstCell(row)) && !isStats(row);

/** A spell on a page has a name or a heading, lines such as "Range: 60 feet", and its text. */
function claimsOnPage({ heading, parent, blocks }: Part): Claim<Entry>[] {
  const lines = blocks.flatMap(({ kind, rows }) => (kind === 'lines' ? rows : []));
  const opens = (row: Row, at: number) => isName(row) && isStats(lines[at + 1]);
  return runsOf(lines, (row, at) => opens(row, at) && !isStats(lines[at - 1])).flatMap(
    (rows): Claim<Entry>[] => {
      const [first, second] = rows;
      if (!first) return [];
      const isNamed = isName(first) && isStats(second);
      const values = rows
        .slice(isNamed ? 1 : 0)
        .filter((row) => !ONLY_RANK.test(firstCell(row)))
        .flatMap(valuesIn);
      const fields = fieldsIn(values);
      const name = isNamed ? firstCell(first) : heading;
      const isSpell =
        name &&
        fields.includes('duration') &&
        (fields.includes('range') || fields.includes('level'));
      if (!isSpell) return [{ rows, fit: FIT.faint, things: rows.map(asNamedLine) }];
      const [, ...ranks] =
        RANK.exec(
          [...rows.filter(isStats).map(firstCell), isNamed ? heading : parent].join('\n'),
        ) ?? [];
      return [
        {
          rows,
          fit: FIT.sure,
          things: [{ at: first.at, name, values: [...values, ['Level', ranks.join('')]] }],
        },
      ];
    },
  );
}

function asNamedLine(row: Row): Entry {
  const [name = '', ...text] = firstCell(row).split(/ ?: /);
  return { at: row.at, name, values: [['Description', text.join(': ')]], written: [row] };
}

function buildSpell(entry: Entry, warn: Warn): FoundSpell {
  const rank = valueIn(entry, 'level') || valueIn(entry, 'tier');
  const level = /^cantrip$/i.test(rank) ? 0 : numberIn(rank);
  const [, rounds] = /^(\d{1,2})(?: rounds?)?$/i.exec(valueIn(entry, 'castingTime')) ?? [];
  const isPlainRank = /^\d+$/.test(rank);
  const text = wordsOf(entry, [
    'range',
    'special',
    isPlainRank && 'level',
    isPlainRank && 'tier',
    rounds !== undefined && 'castingTime',
  ]);
  return {
    kind: 'spell',
    name: fitName(entry.name, warn),
    level: level === null ? null : fitNumber(level, [0, 12], 'level', warn),
    rounds: Number(rounds ?? 0),
    text: fitText(text.replace(WRAP, ' '), 2000, 'the description', warn),
    range: fitText(valueIn(entry, 'range'), 80, 'the range', warn),
    abilities: abilitiesFrom(linesIn(entry, 'special'), warn, 'as an action'),
  };
}

export const spellReader: Reader<Entry> = {
  kind: 'spell',
  claims: (document) => [...listClaims(document, 'spell'), ...document.parts.flatMap(claimsOnPage)],
  build: (entries, warn) => entries.map((entry) => buildSpell(entry, warnOf(entry, warn))),
};
