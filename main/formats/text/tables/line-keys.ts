import { firstCell, type Row, runsOf, shareOf } from '../rows';
import { bonusesAmong, follows, KEY_PATTERN, readKey } from './keys';
import { readTitle } from './titles';
import { columnAfterColumn } from './unfold';
import {
  type Candidate,
  continues,
  endsSentence,
  joined,
  startsLow,
  withoutRunOns,
} from './wrapping';

const KEYED_LINE = new RegExp(
  String.raw`^(?<open>[#([])?(?<key>${KEY_PATTERN})(?<end>[ ]?[.:)\]|=]{1,2}(?!\d)|[,;](?!\d)| [-–—=>→]{1,2}(?= )|[-–—](?= )|(?= |$)) ?`,
  'i',
);

/** In letters, for a narrow column of a book. */
const SHORTEST_WRAPPED_LINE = 20;

function candidatesIn(lines: Row[]): Candidate[] {
  const found: Candidate[] = [];
  const isBonus = bonusesAmong(lines.map(firstCell));
  let nested = false;
  lines.forEach((line, index) => {
    nested &&= line.mark === 'indent';
    const text = firstCell(line);
    const match = KEYED_LINE.exec(text.slice(0, 60));
    const { open, key: written = '', end } = match?.groups ?? {};
    const key = readKey(written, found.at(-1)?.key);
    if (!match || !key || isBonus(written)) return;
    // An indented list that counts afresh belongs to the row above it.
    const above = found.at(-1);
    nested ||=
      line.mark === 'indent' &&
      key.low === 1 &&
      above?.index === index - 1 &&
      lines[index - 1]?.mark !== 'indent' &&
      above.key.low > 0;
    if (nested) return;
    const marked = Boolean(open || end || !/^[1-9]\d*$/.test(written));
    const rest = text.slice(match[0].length).trim();
    found.push({ index, cells: [written, rest], key, marked, end: end ?? '' });
  });
  // "20 things in a pocket" is a title when row 1 comes next.
  return found.filter(({ key, marked }, at) => {
    const [before, after] = [found[at - 1], found[at + 1]];
    return marked || key.low <= 1 || after?.key.low !== 1 || (before && follows(before.key, key));
  });
}

const chained = (run: Candidate[]): number =>
  shareOf(run.slice(1), ({ key }, at) => {
    const before = run[at];
    return before && (follows(before.key, key) || follows(key, before.key));
  });

/** Two or three rows are too few to be known by their counting, but they begin as rows do. */
function isShortAndWrapped(run: Candidate[], lines: Row[]): boolean {
  const wraps = ({ index }: Candidate, at: number) => {
    const next = lines[index + 1];
    return next && !next.spaced && run[at + 1]?.index !== index + 1;
  };
  const [first] = run;
  if (!first || chained(run) < 1 || !run.some(wraps)) return false;
  const { die, firm } = readTitle(firstCell(lines[first.index - 1]));
  if (firm && die?.min === first.key.low && die.max === run.at(-1)?.key.high) return true;
  const isRange = ({ key }: Candidate) => key.high > key.low;
  if (run.some(isRange)) return first.key.low <= 2;
  const isLong = ({ cells: [, text] }: Candidate) => text.length > SHORTEST_WRAPPED_LINE;
  return (
    first.key.low === 1 &&
    run.filter(wraps).some(isLong) &&
    !run.some(({ cells: [, text] }) => startsLow(text))
  );
}

/** Numbers are keys when they count upwards. "25 credits, 100 credits" do not. */
function realKeys(lines: Row[]): Candidate[] {
  const found = candidatesIn(lines);
  const all = withoutRunOns(found, lines);
  const runOns =
    found.length - all.length + lines.filter((line) => startsLow(firstCell(line))).length;
  const most = all.length > 1 && all.length >= (lines.length - (all.length > 2 ? runOns : 0)) * 0.6;
  const rising = shareOf(all.slice(1), ({ key }, at) => key.low >= (all[at]?.key.low ?? 0));
  if (most && (chained(all) >= 0.5 || (shareOf(all, (c) => c.marked) > 0.5 && rising > 0.7)))
    return all;

  const breaks = ({ index, key }: Candidate, at: number) => {
    const before = all[at - 1];
    return !before || key.low <= before.key.low || index - before.index > 8;
  };
  const counts = (run: Candidate[]) =>
    (chained(run) >= 0.6 && (run.length >= 4 || run.every(({ marked }) => marked))) ||
    isShortAndWrapped(run, lines);
  return runsOf(all, breaks).filter(counts).flat();
}

/** Splits each line that has a key into two cells, as a sheet would hold it. */
export function splitKeys(lines: Row[]): Row[] {
  const keys = realKeys(lines);
  const byIndex = new Map(keys.map((candidate) => [candidate.index, candidate]));
  // Markdown lets every item of a list be number 1.
  const allOnes = keys.every(({ cells }) => cells[0] === '1');
  const isWrapped = keys.some(({ index }) => startsLow(firstCell(lines[index + 1])));
  const isPunctuated =
    shareOf(keys.slice(1), ({ index }) => endsSentence(firstCell(lines[index - 1]))) >= 0.6;
  const rows: Row[] = [];
  let passed = 0;
  lines.forEach((line, index) => {
    const candidate = byIndex.get(index);
    const [before, after, row] = [keys[passed - 1], keys[passed], rows.at(-1)];
    const inTable = Boolean(before && after && follows(before.key, after.key));
    if (candidate) {
      passed++;
      rows.push({
        ...line,
        cells: [allOnes ? `${passed}` : candidate.cells[0], candidate.cells[1]],
      });
    } else if (
      row?.cells.length === 2 &&
      continues(row, line, { inTable, isWrapped, isPunctuated })
    ) {
      row.cells[1] = joined(row.cells[1] ?? '', firstCell(line));
    } else rows.push(line);
  });
  const parts = (row: Row, at: number) => row.cells.length !== rows[at - 1]?.cells.length;
  return runsOf(rows, parts).flatMap(columnAfterColumn);
}
