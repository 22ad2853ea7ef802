// How sure it is that some rows are a table, and not an article that mentions dice.
import { FIT } from '../claims';
import type { Document } from '../document';
import { headsProse, isNarration, isParagraph, isSentence, lengthOf } from '../prose';
import { filledCells, firstCell, type Row, shareOf } from '../rows';
import { rollHeaderIn } from './columns';
import { isCommon, sizeOf } from './die';
import type { Draft } from './draft';
import { readKey } from './keys';
import type { List } from './lists';
import { isKeyHeader, isRollHeader } from './titles';

/** What the rows stand in. */
export interface Setting {
  form: Document['form'];
  /** Its rows, if it is a grid. */
  grid: Row[] | null;
}

const TALK_OF_DICE = /\b((re-?)?roll(s|ed|ing)?|dice|on an? \d+|(on|with) (an? )?\d*d\d+)\b/i;

const TALE = /^(then|so|next|but|later|afterwards|meanwhile|last (week|night|time)|we)\b/i;

/** A table's rows stand each by itself. A rule says what to roll, and a tale runs on. */
const areRunningText = (texts: string[]): boolean =>
  shareOf(texts, isSentence) >= 0.7 &&
  shareOf(texts, (text) => TALK_OF_DICE.test(text) || TALE.test(text)) > 1 / 3;

/** Two columns of figures in a line that was not cut into cells, but not "1,000". */
const FIGURES = /[,;| ]-?\d{1,9}(?!,\d{3}\b)[,;| ]-?\d{1,9}([,;| ]|$)/;

/** Columns of figures under a header that names no roll are a record, such as a ledger. */
function areFigures({ rows }: Draft, grid: Row[] | null): boolean {
  if (!grid) return shareOf(rows, ({ text }) => FIGURES.test(text)) > 0.6;
  const [header, ...body] = grid.slice(0, 200).filter(({ cells }) => cells.length > 2);
  if (!header || isKeyHeader(firstCell(header)) || readKey(firstCell(header))) return false;
  const isFigures = (column: number) =>
    shareOf(body, ({ cells }) => /^[-−+]?[\d.,]+$/.test(cells[column] ?? '')) >= 0.8;
  return header.cells.filter((_, column) => column > 0 && isFigures(column)).length > 1;
}

export function isProse(rows: Row[], isMarkdown: boolean): boolean {
  if (rows.some((row) => row.mark === 'bullet' || row.cells.length > 1)) return false;
  const texts = rows.map(firstCell);
  const wraps = (text: string, index: number) =>
    text.length > 50 && !/[.!?]$/.test(text) && /^\p{Ll}/u.test(texts[index + 1] ?? '');
  if (shareOf(texts, wraps) > 0.3) return true;
  const areParagraphs = rows.length < 4 || shareOf(rows, (row) => row.spaced) >= 0.5;
  const isPage = isMarkdown || (rows.length < 6 && shareOf(texts, isParagraph) >= 0.5);
  return isPage && areParagraphs && shareOf(texts, isSentence) >= 0.5;
}

export function fitOfKeyed(draft: Draft, { form, grid }: Setting): number {
  const { die, rows } = draft;
  // A spell or a bow has a range too.
  const headsRolls = (cell: string) => isRollHeader(cell) && !/^range$/i.test(cell);
  if (die || grid?.[rollHeaderIn(grid)]?.cells.some(headsRolls)) return FIT.sure;
  if (areFigures(draft, grid) && rows.every(({ key }) => key?.low === key?.high)) return FIT.faint;
  const top = rows.at(-1)?.key?.high ?? 0;
  if (grid || (top > 4 && isCommon(top))) return FIT.likely;
  if (top === rows.length && areRunningText(rows.map(({ text }) => text))) return FIT.faint;
  return form === 'markdown' ? FIT.guess : FIT.likely;
}

export function fitOfList({ draft, rows, announced }: List, { form, grid }: Setting): number {
  if (draft.die && sizeOf(draft.die) === draft.rows.length && announced) return FIT.nearly;
  // Commas may have made a sheet of the sentences, and of their headings.
  const texts = rows.map((row) => filledCells(row).join(', ')).filter((text) => !/^#+ /.test(text));
  const [first = ''] = texts;
  // "Roll 1d6 each morning." opens a rule, and is no title.
  const opensRule =
    TALK_OF_DICE.test(first) && rows.every((row) => !row.mark) && shareOf(texts, isSentence) >= 0.7;
  const body = isSentence(first) || TALK_OF_DICE.test(first) ? texts : texts.slice(1);
  if (draft.die ? opensRule : form !== 'json' && areRunningText(body)) return FIT.faint;
  if (!draft.die && areFigures(draft, grid)) return FIT.faint;
  const prose = isProse(rows, form === 'markdown');
  if (draft.die && (announced || !prose || draft.rows.length > 3)) return FIT.nearly;
  if (prose) return FIT.faint;
  return grid || form === 'sheet' || form === 'json' ? FIT.possible : FIT.guess;
}

const TALK_OF_RULES =
  /\b(hit di[c]?e|HD|AC|XP|players?|GM|DM|referee|stats|initiative|morale|encumbrance|house.?rule)\b/i;

/** Lines that name no die may be numbered rules, a diary, or what to remember for next time. */
export function mayBeProse({ die, id, name, rows }: Draft, lines: Row[], heading: string): boolean {
  const isCounted = rows.every(
    ({ key }, at) => !key || (key.low === at + 1 && key.high === key.low),
  );
  if (die || id || !isCounted) return false;
  if ([name, heading].some(headsProse)) return true;
  if (rows.length >= 10 && isCommon(rows.length)) return false;
  const texts = rows.map(({ text }) => text);
  if (
    !isCommon(rows.length) &&
    2 * lengthOf(texts) < lengthOf(lines.map(firstCell).filter(isSentence))
  )
    return true;
  const tells = (text: string) =>
    TALK_OF_DICE.test(text) || TALK_OF_RULES.test(text) || isNarration(text);
  const areParagraphs = !rows[0]?.key && shareOf(lines, (line) => line.spaced && !line.mark) >= 0.5;
  return shareOf(texts, isSentence) >= 0.6 && (areParagraphs || shareOf(texts, tells) >= 1 / 3);
}
