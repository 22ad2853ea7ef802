import { labelOf } from '../headers';
import { filledCells, type Row, rejoined } from '../rows';
import { quoted } from '../warnings';
import type { Die } from './die';
import type { Key } from './keys';
import {
  couldBeTitle,
  isKeyHeader,
  isPlainWord,
  MOST_TITLES,
  readTitle,
  type Title,
} from './titles';

export interface DraftRow {
  at: string;
  /** Null in every row of a list that has no keys. */
  key: Key | null;
  text: string;
}

/** Rows that belong together, before their die is chosen. */
export interface Draft {
  at: string;
  /** Empty when the file gives it none. */
  name: string;
  /** What other tables in the file call it by. */
  id?: string;
  /** The die that the file gives it. */
  die: Die | null;
  /** A die mentioned nearby, which counts only if the rows fit it. */
  hint: Die | null;
  rows: DraftRow[];
  warnings: string[];
}

/** The name and die from the lines above a table, the most telling first. */
export function naming(
  titles: string[],
  header: string[] = [],
): Pick<Draft, 'name' | 'die' | 'hint'> {
  const [corner = '', ...others] = header;
  const above = titles.map(readTitle);
  const own = readTitle(corner);
  const column =
    others.filter(Boolean).length === 1 && isKeyHeader(corner)
      ? readTitle(others.join('')).name
      : '';
  const fromHeader = (own.die || header.length === 1 ? own.name : '') || column;
  const all = [own, ...above];
  // A sentence, or a line about some other roll, may stand nearer than the title does.
  const isTitle = ({ name, die }: Title) =>
    name !== '' && !/[^.]\.$/.test(name) && !(die && own.die && die.text !== own.die.text);
  return {
    name: above.find(isTitle)?.name ?? (isPlainWord(fromHeader) ? '' : labelOf(fromHeader)),
    die: own.die ?? above.find((title) => title.firm)?.die ?? null,
    hint: all.find((title) => title.die)?.die ?? null,
  };
}

/**
 * Makes one text of a row's result columns: "Lantern: burns blue", or with headers that say
 * something, "Name: Odo · Trade: cooper".
 */
export function joiner(header: string[], rows: string[][], glue: string | undefined) {
  const lengths = rows.map((cells) => cells.length).sort((a, b) => a - b);
  const usual = lengths[Math.floor((lengths.length - 1) / 3)] ?? 1;
  const width = Math.max(1, header.length || usual);
  const labels = header.map((cell) => labelOf(readTitle(cell).die ? readTitle(cell).name : cell));
  const described = labels.length === 2 && isPlainWord(labels[1] ?? '');

  return (row: string[]): string => {
    const parts = rejoined(row, width, glue).flatMap((cell, column) => {
      const label = labels.length > 1 && !described ? (labels[column] ?? '') : '';
      const bare = label === '' || (column === 0 && isPlainWord(label));
      return cell ? [bare ? cell : `${label}: ${cell}`] : [];
    });
    return parts.join(parts.length === 2 && (described || !labels.some(Boolean)) ? ': ' : ' · ');
  };
}

export const leftOut = (row: Row): string =>
  `${row.at}: ${quoted(filledCells(row).join(', '))} has no number to roll, and was left out.`;

export const noteLeftOut = (row: Row): string =>
  `${row.at}: the note ${quoted(filledCells(row).join(' '))} was left out.`;

/** The lines above a table that gave it neither name nor die, and are more than a subtitle. */
export const spareTitles = (titles: Row[], tableName: string): Row[] =>
  titles.filter((row) => {
    const text = filledCells(row).join(' ');
    const { name, die } = readTitle(text);
    return !die && name !== tableName && (titles.length > MOST_TITLES || !couldBeTitle(text));
  });
