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

/** Scripts that put no space between words, with the marks of length and voicing that kana take. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u30FC\uFF70\u3099\u309A\uFF9E\uFF9F`;
const LETTERS = String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`;
const RUN = String.raw`[[\p{L}\p{N}\p{M}]&&[${UNSPACED}]]+`;
const WORD = new RegExp(`${LETTERS}(?:['’]${LETTERS})*|${RUN}`, 'gv');
const BEGINS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'v');

/** Most text has no apostrophe and no letter beyond ASCII, and its keys can be read straight off. */
const NEEDS_CARE = /[^\n -&(-~·]/;
const PLAIN_KEY = new RegExp(`(?<![a-z\\d])[a-z\\d]{1,${LONGEST_WORD}}`, 'g');

const isRun = (word: string): boolean => BEGINS_UNSPACED.test(word);

/** A word may begin anywhere in a run of such a script, so each letter is indexed with the next. */
const pairsOf = (run: string): string[] =>
  [...run].map((letter, at, letters) => letter + (letters[at + 1] ?? ''));

const isLongRun = (term: string): boolean => isRun(term) && [...term].length > 2;

function keyOf(word: string): string {
  if (/^[a-z\d]+$/i.test(word)) return word.slice(0, LONGEST_WORD).toLowerCase();
  if (isRun(word)) return fold(word);
  const key = fold(word).replace(/[^\p{L}\p{N}]/gu, '');
  return key.length > LONGEST_WORD ? [...key].slice(0, LONGEST_WORD).join('') : key;
}

/** "O'Brien" is found as obrien and as brien, and "Baron's" as barons and as baron. */
function keysOf(word: string): string[] {
  if (!/['’]/.test(word)) return [keyOf(word)];
  return [word, ...word.split(/['’]/).filter((part) => part.length > 2)].map(keyOf);
}

/** A run without spaces counts as one word. */
export const wholeWordsIn = (text: string): string[] => [
  ...new Set(
    NEEDS_CARE.test(text)
      ? [...new Set(text.match(WORD))].flatMap(keysOf)
      : text.toLowerCase().match(PLAIN_KEY),
  ),
];

/** What the index holds of a text. */
export const wordsIn = (text: string): string[] => [
  ...new Set(wholeWordsIn(text).flatMap((word) => (isRun(word) ? pairsOf(word) : word))),
];

/** What the index is asked for. */
export const keysOfTerm = (term: string): string[] =>
  isLongRun(term) ? pairsOf(term).slice(0, -1).slice(0, MOST_TERMS) : [term];

/** The index knows only that a text has each pair of a long run, and not that they adjoin. */
export function holdsWhole(terms: string[], text: () => string): boolean {
  const long = terms.filter(isLongRun);
  return long.length === 0 || termsIn(text(), long).length === long.length;
}

/** Only letters and digits come out, so nothing typed can be read as FTS5's syntax. */
export function termsOf(typed: string): string[] {
  const words = (typed.match(WORD) ?? []).map((word) => keyOf(word.replace(/['’]s$/i, '')));
  return [...new Set(words)].filter(Boolean).slice(0, MOST_TERMS);
}

export function termsIn(text: string, terms: string[]): string[] {
  const words = wholeWordsIn(text);
  return terms.filter((term) =>
    words.some((word) => (isRun(term) ? word.includes(term) : word.startsWith(term))),
  );
}

interface Found {
  word: string;
  index: number;
}

/** The whole run, where folding has changed its length and so moved its letters. */
function matchesInRun(run: string, index: number, terms: string[]): Found[] {
  const wanted = terms.filter(isRun).sort((a, b) => b.length - a.length);
  const key = fold(run);
  const found = wanted.length > 0 ? [...key.matchAll(new RegExp(wanted.join('|'), 'g'))] : [];
  if (found.length > 0 && key.length !== run.length) return [{ word: run, index }];
  return found.map(({ 0: term, index: at }) => ({
    word: run.slice(at, at + term.length),
    index: index + at,
  }));
}

function* matchesIn(text: string, terms: string[]): Generator<Found, undefined> {
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (isRun(word)) yield* matchesInRun(word, index, terms);
    else if (keysOf(word).some((key) => terms.some((term) => key.startsWith(term))))
      yield { word, index };
  }
}

export function marked(text: string, terms: string[]): Marked {
  const parts: Marked = [];
  let at = 0;
  for (const { word, index } of matchesIn(text, terms)) {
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
