import { type Claim, FIT } from '../claims';
import type { Block, Part } from '../document';
import type { Entry } from '../entries';
import { listClaim } from '../entry-lists';
import { fieldOf } from '../headers';
import { filledCells, firstCell, type Row } from '../rows';
import { isBlackHackTitle } from './black-hack';
import { mentionsIn, purposeOf } from './in-prose';
import { statBlocksIn, unwrapped } from './stat-blocks';
import { splitStats } from './stat-line';

/** A line as it was meant, or a row of a table, with the rows that it was written on. */
interface Line extends Row {
  written: Row[];
  /** Words, or a row of ability scores, which belong to whatever monster they stand beside. */
  role: 'words' | 'scores' | 'table';
}

/** One monster's stats, or those of several in the columns of one table. */
interface Stats {
  start: number;
  end: number;
  entries: Entry[];
  fit: number;
  /** They are named beside their stats, and need no name from above. */
  own: boolean;
  /** It is a row under a header, whose text is better shown a label at a time. */
  isRecord?: boolean;
  warnings?: string[];
  mayBeProse?: boolean;
}

const SIZE_AND_KIND = /^(tiny|small|medium|large|huge|gargantuan) [^,]+, (any|un|law|neu|cha|typ)/i;
const PICTURE = /^!\[\[[^\]]*\]\]$/;
/** A name, and then both an armour class and Hit Dice, in no sentence. */
const UNREAD_STATS = /^\p{Lu}[^.:]{0,40}\b(?:AC\b[^.]{1,40}\bHD|HD\b[^.]{1,40}\bAC)\b[^.]*$/u;
const KEYED = /^(?:\d+[-–.) ](?!\()|d[\d%])/i;

const textOf = (row: Row): string =>
  (row.mark === 'bullet' ? '• ' : '') + filledCells(row).join(row.cells.length > 2 ? ' | ' : ': ');

function nameIn(text: string): string {
  const name = text.replace(/^(?:name: ?|\d{1,3}[.)] )/i, '').replace(/:$/, '');
  if (SIZE_AND_KIND.test(name)) return '';
  return name.length <= 60 && /\p{L}/u.test(name) && !/[.!?;,]$|: /.test(name) ? name : '';
}

/** "Ghoul: pale and hungry." and "In the pit lurks a ghoul" both come before stats. */
function inLead(lead: string): [name: string, words: string] {
  const text = lead.replace(/^\d{1,3}(?:[-–]\d{1,3})?[.)] /, '').replace(/^name: ?/i, '');
  const [, name = text, words = ''] = /^(.*?)(?:: |\. | [-–—] )(.*)$/s.exec(text) ?? [];
  return [name.replace(/\.$/, '').trim(), words];
}

/** In a list of "Name: stats" lines, another such line is a monster that could not be read. */
function isSibling(row: Row, first: Row | undefined): boolean {
  if (row.mark === first?.mark && UNREAD_STATS.test(firstCell(row))) return true;
  const label = /^([^:]{1,60}): /.exec(firstCell(row))?.[1];
  return (
    label !== undefined &&
    row.mark === first?.mark &&
    !fieldOf(label) &&
    splitStats(firstCell(row)).lead !== '' &&
    /\b(AC|HD|hp)\b/.test(firstCell(row))
  );
}

function linesOf({ kind, rows }: Block): Line[] {
  if (kind === 'lines')
    return unwrapped(rows).flatMap((written) =>
      written.slice(0, 1).map((row) => ({
        ...row,
        cells: [written.map(firstCell).join(' ')],
        written,
        role: 'words',
      })),
    );
  const areScores =
    rows.length === 2 && rows[1]?.cells.every((cell) => /^[-−+]?\d[-−+\d ()]*$/.test(cell));
  return rows.map((row) => ({ ...row, written: [row], role: areScores ? 'scores' : 'table' }));
}

/** A stat table has its labels down the left, or along the top of a single row. */
function inStatTable(block: Block, start: number): Stats[] {
  if (block.rows.length > 100) return [];
  const { things, fit, warnings, runsAcross, shares } = listClaim(block, 'monster', '');
  if (fit === FIT.faint || shares || (!runsAcross && things.length !== 1)) return [];
  const own = things.length === 1 && things[0]?.name !== '';
  return [
    {
      start,
      end: start + block.rows.length,
      entries: things,
      fit,
      own,
      warnings,
      isRecord: own && !runsAcross,
    },
  ];
}

function inLines(lines: Line[], offset: number, heading: string): Stats[] {
  const blocks = statBlocksIn(lines);
  const numbered = lines.filter((line) => KEYED.test(firstCell(line))).length;
  return blocks.map(({ lead, text, values, isProse, start, end }) => {
    const [name, words] = inLead(lead);
    const mentions = mentionsIn(text, lead);
    const found: Pick<Entry, 'name' | 'values'>[] =
      mentions.length > 0 ? mentions : [{ name, values: [...values, ['Notes', words]] }];
    // A number before it may be a table's, and so the more surely if other rows have no stats.
    const ofNumbered = 2 * blocks.length >= numbered ? FIT.nearly : FIT.possible;
    const purpose = purposeOf(text, lead, found, heading);
    const isSentence =
      purpose === 'told' ||
      (mentions.length === 0 && (isProse || (name.split(' ').length > 10 && values.length < 4)));
    return {
      start: offset + start,
      end: offset + end,
      entries: found.map((monster) => ({ at: lines[start]?.at ?? '', ...monster })),
      fit: isSentence ? FIT.faint : KEYED.test(text) && numbered > 1 ? ofNumbered : FIT.sure,
      own: found[0]?.name !== '',
      mayBeProse: purpose === 'either',
    };
  });
}

/** A monster is named beside its stats, by a short line above them, or by the heading. */
function placed(all: Stats[], lines: Line[], heading: string) {
  const isName = (line: Line) =>
    line.role === 'words' && line.mark !== 'bullet' && nameIn(firstCell(line)) !== '';
  return all.map((stats, index) => {
    const floor = all[index - 1]?.end ?? 0;
    const above = lines.slice(floor, stats.start);
    const headed = index === 0 && heading !== '' && (all.length === 1 || !above.some(isName));
    const nameAt = stats.own || headed ? -1 : above.findLastIndex(isName);
    const name = nameAt >= 0 ? nameIn(firstCell(above[nameAt])) : heading;
    const from = headed && !stats.own ? 0 : nameAt >= 0 ? floor + nameAt : stats.start;
    return { ...stats, from, name };
  });
}

/** The monsters under one heading, each with the words around its stats. */
export function claimsOnPage({ heading, blocks }: Part): Claim<Entry>[] {
  const lines: Line[] = [];
  const found = blocks.flatMap((block) => {
    const [start, own] = [lines.length, linesOf(block)];
    if (start === 0 && own[0]?.role === 'words' && isBlackHackTitle(heading))
      own.unshift({ at: own[0].at, cells: [heading], written: [], role: 'words' });
    for (const line of own) lines.push(line);
    return block.kind === 'lines' ? inLines(own, start, heading) : inStatTable(block, start);
  });
  // A sentence that mentions stats is part of the monster that it follows.
  const firm = found.filter(({ fit }) => fit > FIT.faint);
  const all = placed(firm.length > 0 ? firm : found, lines, heading);

  return all.map(({ start, end, from, name, own, entries, isRecord, ...claim }, index) => {
    const following = lines.slice(end, all[index + 1]?.from);
    // A list that follows a monster may be a table of its own.
    const stop = following.findIndex(
      (line) =>
        line.role === 'table' ||
        (own && isSibling(line, lines[start])) ||
        (line.role === 'words' && KEYED.test(firstCell(line))),
    );
    const after = stop < 0 ? following : following.slice(0, stop);
    const before = lines.slice(from, start).filter((line) => line.role !== 'table');
    const mine = [...before, ...lines.slice(start, end), ...after];
    const wordsIn = (some: Line[]) =>
      some
        .filter(({ role }) => role === 'words')
        .map(firstCell)
        .filter((text) => (!name || nameIn(text) !== name) && !PICTURE.test(text))
        .join('\n');
    const source = [...(name === heading && !own && name ? [name] : []), ...mine.map(textOf)].join(
      '\n',
    );
    const things = entries.map((entry): Entry => {
      const whole = own || !name || entry.name.toLowerCase().includes(name.toLowerCase());
      return {
        ...entry,
        name: whole ? entry.name : [name, entry.name].filter(Boolean).join(', '),
        values: [...entry.values, ['Notes', wordsIn(after)], ['Description', wordsIn(before)]],
        ...(!isRecord && { source }),
      };
    });
    return { rows: mine.flatMap(({ written }) => written), things, ...claim };
  });
}
