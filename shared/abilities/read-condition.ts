// A condition as it is typed in a hurry: "par 2", "poisoned 1 h", "held until saved".
import { OPEN_ENDS, TIME_UNITS } from '../ability-terms';
import type { Duration, Outcome } from '../domain/ability';
import { fold } from '../folding';
import { readEffectsAlone } from './read';
import { conditionKey, sameCondition } from './words';

export type Inflicted = Extract<Outcome, { type: 'condition' }>;

const TIME_BEGINS = /(?:^| )(?=for\b|until\b|d?\d)(?![^(]*\))/i;
const SO_LONG = /^(?:for )?(an?(?= )|(?:[1-9]\d?)?d[1-9]\d{0,2}|[1-9]\d{0,3}) ?([a-z]*?)s?$/;

/** A bare number is of rounds, and the last word may be unfinished. */
function readTime(text: string): Duration | undefined {
  const [, amount, begun = ''] = SO_LONG.exec(text) ?? [];
  if (!amount) return OPEN_ENDS.find((end) => end.startsWith(text));
  const unit = TIME_UNITS.find((one) => one.startsWith(begun === 'hr' ? 'h' : begun));
  return unit && { dice: amount.startsWith('a') ? '1' : amount, unit };
}

/** The same word in any form comes first, then its beginning, then any part of it. */
export function conditionsLike(word: string, names: readonly string[]): string[] {
  const [typed, key] = [fold(word), conditionKey(word)];
  const tests = [
    (name: string) => sameCondition(name, word),
    (name: string) => fold(name).startsWith(typed) || conditionKey(name).startsWith(key),
    (name: string) => fold(name).includes(typed),
  ];
  return [...new Set(tests.flatMap((fits) => names.filter(fits)))];
}

/** One that the library does not have is only a name, unless a bracket says what it means. */
function oneOff(word: string, names: readonly string[]) {
  if (word === '' || names.some((name) => sameCondition(name, word))) return [];
  if (!word.includes('(')) return [{ condition: word, meaning: [] }];
  const [outcome] = readEffectsAlone(word, names).effects?.[0]?.outcomes ?? [];
  return outcome?.type === 'condition' ? [outcome] : [];
}

/** All that the typing may mean, likeliest first. Any `%%` in it keeps them from the players. */
export function readConditions(typed: string, names: readonly string[]) {
  const text = typed.slice(0, 200).replaceAll('%', '').replace(/\s+/g, ' ').trim();
  const at = names.some((name) => sameCondition(name, text)) ? -1 : text.search(TIME_BEGINS);
  const [word, time] = at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at).trim()];
  const lasts = readTime(time.toLowerCase());
  const known = conditionsLike(word, names).map((condition) => ({ condition, meaning: null }));
  const options = [...known, ...oneOff(word, names)].flatMap(({ condition, meaning }) => {
    const name = typed.includes('%%') ? `%%${condition}%%` : condition;
    return lasts
      ? ({ type: 'condition', condition: name, meaning, lasts } satisfies Inflicted)
      : [];
  });
  return { word, isTimed: time !== '', options };
}
