// When two of the GM's words are the same word.
import pluralize from 'pluralize';

/** Forecasts compare the same few words millions of times. */
function remembered(keyOf: (word: string) => string): (word: string) => string {
  const known = new Map<string, string>();
  return (word) => {
    let key = known.get(word);
    if (key === undefined) {
      if (known.size > 5000) known.clear();
      key = keyOf(word);
      known.set(word, key);
    }
    return key;
  };
}

const SPELLINGS: [RegExp, string][] = [
  [/([iy])z(?=[aei])/, '$1s'],
  [/(?<=\w{3})our/, 'or'],
  [/(?<=\w{2}[bt])re$/, 'er'],
  [/ence$/, 'ense'],
  [/ae|oe(?=\w)/, 'e'],
  [/^gray/, 'grey'],
  [/^sulph/, 'sulf'],
  [/^mold/, 'mould'],
  [/^magical$/, 'magic'],
  [/^silvered$/, 'silver'],
];

const foldWord = (word: string): string =>
  SPELLINGS.reduce((folded, [from, to]) => folded.replace(from, to), pluralize.singular(word));

/** Case, spacing, plurals and British or American spelling do not count. */
export const wordKey = remembered((words) =>
  words
    .toLowerCase()
    .split(/[\s-]+/)
    .map(foldWord)
    .join(''),
);

const keySets = new WeakMap<readonly string[], Set<string>>();

/** A forecast asks this of the same few lists millions of times, so `some` must never be altered. */
export function sharesWord(some: readonly string[], others: readonly string[]): boolean {
  if (some.length === 0) return false;
  let keys = keySets.get(some);
  if (!keys) {
    keys = new Set(some.map(wordKey));
    keySets.set(some, keys);
  }
  for (const other of others) if (keys.has(wordKey(other))) return true;
  return false;
}

/** Forms of a condition's name that no ending explains. */
const IRREGULAR: [RegExp, string][] = [
  [/^(sleep(ing)?|slept)$/, 'asleep'],
  [/^paraly(s(e|ed|ing|is?|ation)|tic)$/, 'paralysed'],
  [/^petrif(y|ied|ying|ication)$/, 'petrified'],
  [/^(fear(ful)?|fright|afraid|scared)$/, 'frightened'],
  [/^hold(ing)?$/, 'held'],
  [/^invisib(le|ility)$/, 'invisible'],
  [/^burnt$/, 'burning'],
];

/** "Paralyzed", "paralysis" and "paralysing" are one condition, whether or not it is a secret. */
export const conditionKey = remembered((name) => {
  const key = wordKey(name.replaceAll('%%', ''));
  return (IRREGULAR.find(([forms]) => forms.test(key))?.[1] ?? key)
    .replace(/(?<=\w{3})(en)?(ed|ing|ness|ion|e)?$/, '')
    .replace(/(\w)\1$/, '$1');
});

export const sameCondition = (a: string, b: string): boolean =>
  a === b || conditionKey(a) === conditionKey(b);
