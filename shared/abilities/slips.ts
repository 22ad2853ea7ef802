// Any word is a kind or a trait, so a slip of the finger makes a rule that never works.
import type { Ability, Effect } from '../domain/ability';
import { completions, readAbilities, type Vocabulary } from './read';
import { USUAL_KINDS, USUAL_TRAITS } from './read-standing';
import { sameCondition, wordKey } from './words';

export interface LibraryWords {
  /** Each kind and trait, with the number of lines that use it. */
  used: [word: string, lines: number][];
  /** All that a monster of the bestiary answers to. */
  monsters: string[];
}

export type Lexicon = Vocabulary & LibraryWords;

export interface Slip {
  meant: string;
  /** The whole line, put right. */
  line: string;
}

const LONGEST_LINE = 300;
const MOST_SLIPS = 2;

/** Letters added, dropped, changed or swapped. Beyond `most`, it stops counting. */
function distance(a: string, b: string, most: number): number {
  if (a === b) return 0;
  if (most === 0 || Math.abs(a.length - b.length) > most) return Infinity;
  let at = 0;
  while (a[at] === b[at]) at++;
  const skipping = (ofA: number, ofB: number) =>
    1 + distance(a.slice(at + ofA), b.slice(at + ofB), most - 1);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return Math.min(
    skipping(1, 0),
    skipping(0, 1),
    skipping(1, 1),
    isSwap ? skipping(2, 2) : Infinity,
  );
}

/** Nearest first. Another first letter makes another word, as "gold" is no "cold". */
function nearMisses(word: string, known: readonly string[]): string[] {
  const typed = word.toLowerCase();
  const most = typed.length < 8 ? 1 : 2;
  const gap = (other: string) =>
    Math.min(
      distance(typed, other.toLowerCase(), most),
      distance(wordKey(typed), wordKey(other), most) + 0.5,
    );
  return known
    .filter((other) => other[0]?.toLowerCase() === typed[0] && wordKey(other) !== wordKey(typed))
    .filter((other) => gap(other) < most + 1)
    .sort((a, b) => gap(a) - gap(b));
}

const outcomesOf = (ability: Ability) =>
  ability.type === 'trigger' ? ability.effects.flatMap(({ outcomes }) => outcomes) : [];

export const summonedBy = (effects: Effect[]): string[] =>
  effects.flatMap(({ outcomes }) =>
    outcomes.flatMap((one) => (one.type === 'summons' ? one.monsters : [])),
  );

/** The kinds and traits that it names. */
export function freeWordsIn(ability: Ability): string[] {
  if ('words' in ability) return ability.words;
  if (ability.type === 'bonus') return ability.when?.words ?? [];
  if (ability.type !== 'trigger') return [];
  return [
    ...ability.limits.flatMap((limit) => ('words' in limit ? limit.words : [])),
    ...outcomesOf(ability).flatMap((outcome) => (outcome.type === 'harm' && outcome.kind) || []),
  ];
}

/** The slip itself may be in the library by now, so it yields to any word that is used as often. */
function kindMeant(word: string, { conditions, used }: Lexicon): string | undefined {
  const usual = [...USUAL_KINDS, ...USUAL_TRAITS, ...conditions];
  if (word.length < 4 || usual.some((one) => sameCondition(one, word))) return undefined;
  const own = used.find(([one]) => wordKey(one) === wordKey(word))?.[1] ?? 0;
  const common = used.flatMap(([one, lines]) => (lines >= own ? one : []));
  return nearMisses(word, [...usual, ...common])[0];
}

export const monsterMeant = (name: string, { monsters }: LibraryWords): string | undefined =>
  name.length < 4 || monsters.some((one) => wordKey(one) === wordKey(name))
    ? undefined
    : nearMisses(name, monsters)[0];

function slipInRule(line: string, abilities: Ability[], lexicon: Lexicon): Slip | undefined {
  const summoned = abilities.flatMap((one) =>
    one.type === 'trigger' ? summonedBy(one.effects) : [],
  );
  const doubts = [
    ...abilities.flatMap(freeWordsIn).map((word) => ({ word, meant: kindMeant(word, lexicon) })),
    ...summoned.map((word) => ({ word, meant: monsterMeant(word, lexicon) })),
  ];
  for (const { word, meant } of doubts) {
    // Such words are letters, hyphens and apostrophes, none of which means anything in a pattern.
    const typed = new RegExp(`(?<!\\p{L})${word.replaceAll(' ', '\\s+')}(?!\\p{L})`, 'iu');
    if (meant && typed.test(line)) return { meant, line: line.replace(typed, () => meant) };
  }
  return undefined;
}

const areRules = (abilities: Ability[]): boolean =>
  abilities.every(({ type }) => type !== 'reminder');

/** A reminder is doubted only if mending its words would make a rule of all of it. */
function slipInReminder(line: string, lexicon: Lexicon, slips: number): Slip | undefined {
  for (const { 0: word, index } of line.matchAll(/\p{L}{3,}/gu)) {
    const before = line.slice(0, index);
    const expected = completions(before, lexicon).options.map((one) => one.split(' ')[0] ?? '');
    for (const meant of nearMisses(word, [...new Set(expected)])) {
      const mended = before + meant + line.slice(index + word.length);
      if (areRules(readAbilities(mended, lexicon))) return { meant, line: mended };
      const next = slips > 1 && slipInReminder(mended, lexicon, slips - 1);
      if (next) return { meant: `${meant} and ${next.meant}`, line: next.line };
    }
  }
  return undefined;
}

export function slipIn(line: string, lexicon: Lexicon): Slip | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const abilities = readAbilities(line, lexicon);
  return areRules(abilities)
    ? slipInRule(line, abilities, lexicon)
    : slipInReminder(line, lexicon, MOST_SLIPS);
}

/** In a line of foes, an ability may begin after a comma, or straight after the name or a stat. */
export function slipAmongFoes(line: string, lexicon: Lexicon): Slip | undefined {
  const clauses = line.slice(0, LONGEST_LINE).split(/[,;]/);
  for (const [at, clause] of clauses.entries()) {
    const words = clause.trim().split(/\s+/);
    for (const from of words.keys()) {
      const isAlone = at > 0 && from === 0;
      const slip =
        (isAlone || from < words.length - 1) && slipIn(words.slice(from).join(' '), lexicon);
      if (slip) return slip;
    }
  }
  return undefined;
}
