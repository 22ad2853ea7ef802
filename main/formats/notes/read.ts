// A GM's own pages, kept as they were written, and lists of people with a note for each row.
import type { FoundNote } from '#shared/contract/imports';
import { refuse } from '#shared/refusal';
import type { NoteKind } from '#shared/terms';
import { count, nameKey } from '#shared/words';
import type { Reading } from '../found';
import { checkLines } from '../limits';
import { splitFrontMatter } from '../syntax/front-matter';
import { looksLikeJson } from '../syntax/json';
import { unfenced } from '../syntax/markdown';
import { delimitedGrid } from '../text/delimited';
import { labelled } from '../text/entries';
import { fieldOf } from '../text/headers';
import { hasPipeTable } from '../text/page';
import { cleanText, type Grid } from '../text/rows';
import { fitName, type Warn } from '../text/warnings';
import { withOwnLinks } from './links';
import type { Standing } from './vault';

const KINDS: [NoteKind, RegExp][] = [
  ['person', /\b(npcs?|person|people|villains?|characters?)\b/i],
  ['faction', /\b(factions?|organi[sz]ations?|guilds?|cults?)\b/i],
  ['plot', /\b(plots?|quests?|hooks?|threads?)\b/i],
];

/** By the first hint that names one. */
const kindIn = (...hints: string[]): NoteKind =>
  hints.flatMap((hint) => KINDS.find(([, words]) => words.test(hint))?.[0] ?? [])[0] ?? 'other';

const KIND_PROPERTY = /^(tags?|type|kind|category)$/i;
const PICTURE =
  /!\[\[[^[\]\n]{1,300}\.(?:png|jpe?g|webp|gif|svg)[^[\]\n]{0,40}\]\]|!\[[^[\]\n]{0,300}\]\(/gi;

function readPage(source: string, file: string, warn: Warn, standing?: Standing): FoundNote {
  const page = splitFrontMatter(source);
  const body = page.body.trim();
  const [first = ''] = body.split('\n', 1);
  const heading = cleanText(first.replace(/^#{1,6} /, ''));
  // Links between files go by the file's name.
  const name = cleanText(file) || (heading.length <= 80 && heading) || 'Pasted note';
  const rest = nameKey(heading) === nameKey(name) ? body.slice(first.length).trim() : body;
  const pictures = rest.match(PICTURE)?.length ?? 0;
  if (pictures > 0) warn(`It shows ${count(pictures, 'picture')}, which you must add again.`);
  // What the front matter says may be written nowhere else.
  const properties = page.yaml.replace(/^(?=\S)(?!- )/gm, '- ');
  const hints = page.properties.filter(([key]) => KIND_PROPERTY.test(key));
  return {
    kind: 'note',
    name: fitName(cleanText(standing?.title ?? name), warn),
    about: kindIn(hints.join(), standing?.folder ?? ''),
    text: withOwnLinks([rest, properties].filter(Boolean).join('\n\n'), standing?.titleOf),
  };
}

const namesNote = (cell: string): boolean =>
  fieldOf(cell) === 'name' || /^(title|npc|person|faction|plot|quest)$/i.test(cell);

/** Empty unless a header near the top names a column of titles. */
function notesInGrid({ rows, heading }: Grid, file: string, warn: Warn): FoundNote[] {
  const top = rows.slice(0, 3).findIndex(({ cells }) => cells.length > 1 && cells.some(namesNote));
  const labels = rows[top]?.cells;
  if (!labels) return [];
  const column = labels.findIndex(namesNote);
  const about = kindIn(labels[column] ?? '', heading, file.replaceAll('_', ' '));
  return rows.slice(top + 1).flatMap(({ at, cells }): FoundNote[] => {
    const name = fitName(cells[column] ?? '', (text) => warn(`${at}: ${text}`));
    const values = cells.map((cell, place): [string, string] => [labels[place] ?? '', cell]);
    const text = labelled(values.toSpliced(column, 1)).join('\n\n');
    if (!name) warn(`${at} has no name, and was left out.`);
    return name ? [{ kind: 'note', name, about, text }] : [];
  });
}

/** `file` is without its extension, and only a file on a disk has a `standing`. */
export function readNotes(source: string, file: string, standing?: Standing): Reading<FoundNote> {
  if (looksLikeJson(unfenced(source)))
    refuse('This is JSON. A note is Markdown, plain text or a row.');
  const text = source.replace(/\r\n?/g, '\n');
  if (text.trim() === '') refuse('There is nothing in it but blank space.');
  checkLines(text);
  const aboutRows: string[] = [];
  const warnOfRow = (sentence: string) => void aboutRows.push(sentence);
  const isPage = hasPipeTable(text) || /^(#{1,6} |---\n)/m.test(text);
  const grid = isPage ? null : delimitedGrid(text, warnOfRow);
  const rows = grid ? notesInGrid(grid, file, warnOfRow) : [];
  if (rows.length > 0) return { found: rows, warnings: aboutRows };
  const warnings: string[] = [];
  return { found: [readPage(text, file, (one) => warnings.push(one), standing)], warnings };
}
