// How sure it is that some rows are a table, and not an article that mentions dice.
import { FIT } from '../claims';
import type { Document } from '../document';
import { filledCells, firstCell, type Row, shareOf } from '../rows';
import { isCommon, sizeOf } from './die';
import type { Draft } from './draft';
import type { List } from './lists';
import { isRollHeader } from './titles';

/** What the rows stand in. */
export interface Setting {
  form: Document['form'];
  /** Its rows, if it is a grid. */
  grid: Row[] | null;
}

const TALK_OF_DICE = /\b((re-?)?roll(s|ed|ing)?|dice|on an? \d+|(on|with) (an? )?\d*d\d+)\b/i;

const isSentence = (text: string): boolean => /[.!?:]$/.test(text) || text.length > 80;

/** A table's rows say what happens. A rule says when and what to roll. */
const areRules = (texts: string[]): boolean =>
  shareOf(texts, isSentence) >= 0.7 && shareOf(texts, (text) => TALK_OF_DICE.test(text)) > 1 / 3;

export function isProse(rows: Row[], isMarkdown: boolean): boolean {
  if (rows.some((row) => row.mark === 'bullet' || row.cells.length > 1)) return false;
  const texts = rows.map(firstCell);
  const wraps = (text: string, index: number) =>
    text.length > 50 && !/[.!?]$/.test(text) && /^\p{Ll}/u.test(texts[index + 1] ?? '');
  if (shareOf(texts, wraps) > 0.3) return true;
  const areParagraphs = rows.length < 4 || shareOf(rows, (row) => row.spaced) >= 0.5;
  return isMarkdown && areParagraphs && shareOf(texts, isSentence) >= 0.5;
}

export function fitOfKeyed({ die, rows }: Draft, { form, grid }: Setting): number {
  // A spell or a bow has a range too.
  const headsRolls = (cell: string) => isRollHeader(cell) && !/^range$/i.test(cell);
  if (die || grid?.slice(0, 8).some(({ cells }) => cells.some(headsRolls))) return FIT.sure;
  const top = rows.at(-1)?.key?.high ?? 0;
  if (grid || (top > 4 && isCommon(top))) return FIT.likely;
  if (top === rows.length && areRules(rows.map(({ text }) => text))) return FIT.faint;
  return form === 'markdown' ? FIT.guess : FIT.likely;
}

export function fitOfList({ draft, rows, announced }: List, { form, grid }: Setting): number {
  if (draft.die && sizeOf(draft.die) === draft.rows.length && announced) return FIT.nearly;
  // Commas may have made a sheet of the sentences, and of their headings.
  const texts = rows.map((row) => filledCells(row).join(', ')).filter((text) => !/^#+ /.test(text));
  // "Roll 1d6 each morning." opens a rule, and is no title.
  const opensRule =
    TALK_OF_DICE.test(texts[0] ?? '') &&
    rows.every((row) => !row.mark) &&
    shareOf(texts, isSentence) >= 0.7;
  if (draft.die ? opensRule : form !== 'json' && areRules(texts)) return FIT.faint;
  const prose = isProse(rows, form === 'markdown');
  if (draft.die && (announced || !prose || draft.rows.length > 3)) return FIT.nearly;
  if (prose) return FIT.faint;
  return grid || form === 'sheet' || form === 'json' ? FIT.possible : FIT.guess;
}
