// One idea of a word serves the index, the query and the marks, so that they cannot disagree.
import type { Marked } from '#shared/contract/search';
import { fold } from '#shared/folding';

/** Words are cut to one letter more than the index's longest prefix. */
export const LONGEST_WORD = 12;
const MOST_TERMS = 12;
const SNIPPET_LENGTH = 150;
const SNIPPET_LEAD = 36;
/** Text no longer than this is sure to fit on a line, and keeps its beginning. */
const SHORT_TEXT = 80;

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const LETTERS = String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`;
const WORD = new RegExp(`${LETTERS}(?:['’]${LETTERS})*|[${UNSPACED}]`, 'gv');

function keyOf(word: string): string {
  if (/^[a-z\d]+$/i.test(word)) return word.slice(0, LONGEST_WORD).toLowerCase();
  const key = fold(word).replace(/[^\p{L}\p{N}]/gu, '');
  return key.length > LONGEST_WORD ? [...key].slice(0, LONGEST_WORD).join('') : key;
}

/** "O'Brien" is found as obrien and as brien, and "Baron's" as barons and as baron. */
function keysOf(word: string): string[] {
  if (!/['’]/.test(word)) return [keyOf(word)];
  return [word, ...word.split(/['’]/).filter((part) => part.length > 2)].map(keyOf);
}

export const wordsIn = (text: string): string[] => [
  ...new Set([...new Set(text.match(WORD))].flatMap(keysOf)),
];

/** Only letters and digits come out, so nothing typed can be read as FTS5's syntax. */
export function termsOf(typed: string): string[] {
  const words = (typed.match(WORD) ?? []).map((word) => keyOf(word.replace(/['’]s$/i, '')));
  return [...new Set(words)].filter(Boolean).slice(0, MOST_TERMS);
}

export function termsIn(text: string, terms: string[]): string[] {
  const words = wordsIn(text);
  return terms.filter((term) => words.some((word) => word.startsWith(term)));
}

function* matchesIn(text: string, terms: string[]): Generator<RegExpExecArray, undefined> {
  for (const match of text.matchAll(WORD))
    if (keysOf(match[0]).some((key) => terms.some((term) => key.startsWith(term)))) yield match;
}

export function marked(text: string, terms: string[]): Marked {
  const parts: Marked = [];
  let at = 0;
  for (const { 0: word, index } of matchesIn(text, terms)) {
    parts.push(text.slice(at, index), word);
    at = index + word.length;
  }
  return [...parts, text.slice(at)];
}

/** A line's worth of the text, from a little before the first of the terms. */
export function excerpt(text: string, terms: string[]): string {
  const flat = text.replace(/\s+/g, ' ').trim();
  const first = (terms.length > 0 && matchesIn(flat, terms).next().value?.index) || 0;
  const from =
    first > SNIPPET_LEAD && flat.length > SHORT_TEXT
      ? Math.min(first, flat.indexOf(' ', first - SNIPPET_LEAD) + 1 || first)
      : 0;
  const to = from + SNIPPET_LENGTH;
  return `${from > 0 ? '…' : ''}${flat.slice(from, to).toWellFormed()}${to < flat.length ? '…' : ''}`;
}
