// The abilities in a typed line of foes, whose commas part stats and abilities alike.
import { readAbility } from '#shared/abilities/read';
import { saysForGood } from '#shared/abilities/read-effects';
import { sharesWord, wordKey } from '#shared/abilities/words';
import { writeRule } from '#shared/abilities/write';
import type { Ability, Outcome } from '#shared/domain/ability';
import { SECRET, splitOutsideSecrets } from '#shared/markup';
import { WEAPONS } from '#shared/terms';

/** No ability has more commas than this. */
const MOST_CLAUSES = 12;

const endsClause = (word = ''): boolean => /[,;]$/.test(word);
const textOf = (words: string[]): string => words.join(' ').replace(/[,;]$/, '');

export interface FoeReader {
  conditions: readonly string[];
  /** How many of these words, at their start, are the count and the name. */
  nameLength(words: string[]): number;
  /** Whether these words begin with a weapon, armour or stat. */
  describes(text: string): boolean;
}

/** Other prose is no reminder here, because it is more likely a slip in a stat. */
function abilityIn(text: string, { conditions }: FoeReader): Ability | undefined {
  const ability = readAbility(text, { conditions });
  return ability.type !== 'reminder' || (ability.moment && text.includes(':'))
    ? ability
    : undefined;
}

/** The longest ability that these words begin with, short of a clause that can stand alone. */
function firstAbility(words: string[], reader: FoeReader) {
  const ends = words.flatMap((word, i) =>
    endsClause(word) || i === words.length - 1 ? i + 1 : [],
  );
  let found: { ability: Ability; length: number } | undefined;
  for (const [i, length] of ends.slice(0, MOST_CLAUSES).entries()) {
    const from = ends[i - 1] ?? 0;
    const clause = textOf(words.slice(from, length));
    // "Half from spears, bows" arms nobody.
    const listsWeapons = [textOf(words.slice(from - 1, from)), clause].every((word) =>
      sharesWord([word], WEAPONS),
    );
    const standsAlone =
      clause.startsWith(SECRET) ||
      abilityIn(clause, reader) ||
      (reader.describes(clause) && !listsWeapons);
    if (found && standsAlone) break;
    const ability = abilityIn(textOf(words.slice(0, length)), reader);
    const spoils = ability?.type === 'reminder' && found && found.ability.type !== 'reminder';
    if (ability && !spoils) found = { ability, length };
  }
  return found;
}

/** `head` is what stands before the first ability, and `tail` whatever else is left. */
export function takeAbilities(line: string, reader: FoeReader) {
  const spaced = splitOutsideSecrets(line, /(?=[,;])/g).map((part) => part.replace(/^[,;]/, '$& '));
  const words = splitOutsideSecrets(spaced.join(''), /\s+/g).filter(Boolean);
  const named = reader.nameLength(words);
  const head = words.slice(0, named);
  const tail: string[] = [];
  const abilities: Ability[] = [];
  const untimed: Ability[] = [];
  let isPastName = false;
  for (let at = named; at < words.length; ) {
    const rest = words.slice(at);
    const [word = ''] = rest;
    const startsClause = endsClause(words[at - 1]);
    const found = (startsClause || !word.includes(SECRET)) && firstAbility(rest, reader);
    // "Giant flies" and "the one who is lost" are names.
    const mayBeName = found && !isPastName && (found.length === 1 || found.ability.type === 'is');
    if (found && (startsClause || !mayBeName)) {
      abilities.push(found.ability);
      if (!saysForGood(textOf(rest.slice(0, found.length)))) untimed.push(found.ability);
      isPastName = true;
      at += found.length;
    } else {
      isPastName ||= reader.describes(textOf(rest));
      (abilities.length > 0 ? tail : head).push(word);
      at++;
    }
  }
  if (abilities.length === 0) return { head: line, tail: '', abilities, untimed };
  return { head: head.join(' '), tail: tail.join(' '), abilities, untimed };
}

const keysOf = (words: string[]): string => words.map(wordKey).sort().join();

function gistOf(outcome: Outcome): string {
  if ('condition' in outcome) return `${outcome.type} ${outcome.condition}`;
  return outcome.type === 'harm' ? `harm ${outcome.kind}` : outcome.type;
}

/** What a line is about, without its numbers, saves and limits. */
function topicOf(ability: Ability): string {
  switch (ability.type) {
    case 'trigger':
      return `${ability.moment}: ${keysOf(ability.effects.flatMap(({ outcomes }) => outcomes.map(gistOf)))}`;
    case 'bonus':
      return writeRule({ ...ability, amount: 0 });
    case 'surprises':
      return ability.type;
    case 'at most':
      return `at most from ${keysOf(ability.words)}`;
    default:
      return writeRule(ability);
  }
}

const restates = (added: Ability, own: Ability): boolean =>
  topicOf(added) === topicOf(own) || (added.name !== '' && sharesWord([added.name], [own.name]));

const DEFENCES = ['immune to', 'double from', 'half from', 'healed by', 'at most'];

/** "Half from fire" takes fire out of "immune to fire, cold". */
function overruled(own: Ability, added: Ability): Ability[] {
  if (!('words' in own && 'words' in added)) return [own];
  if (!DEFENCES.includes(own.type) || !DEFENCES.includes(added.type)) return [own];
  const words = own.words.filter((word) => !sharesWord([word], added.words));
  return words.length > 0 ? [{ ...own, words }] : [];
}

/** A condition that is given no time keeps the one that it had. */
function withTimesOf(old: Ability, added: Ability): Ability {
  if (old.type !== 'trigger' || added.type !== 'trigger') return added;
  const before = old.effects.flatMap(({ outcomes }) => outcomes);
  function timed(outcome: Outcome): Outcome {
    if (outcome.type !== 'condition' || outcome.lasts !== 'for good') return outcome;
    const same = before.find((one) => gistOf(one) === gistOf(outcome));
    return same?.type === 'condition' ? { ...outcome, lasts: same.lasts } : outcome;
  }
  const effects = added.effects.map((one) => ({ ...one, outcomes: one.outcomes.map(timed) }));
  return { ...added, effects };
}

/** One that is restated is replaced, and keeps its name and its secrecy. */
export function joinAbilities(own: Ability[], added: Ability[], untimed: Ability[]): Ability[] {
  const kept = own.filter((one) => !added.some((other) => restates(other, one)));
  return [
    ...added.reduce((left, other) => left.flatMap((one) => overruled(one, other)), kept),
    ...added.map((one) => {
      const old = own.find((other) => restates(one, other));
      if (!old) return one;
      const timed = untimed.includes(one) ? withTimesOf(old, one) : one;
      return { ...timed, name: one.name || old.name, hidden: one.hidden || old.hidden };
    }),
  ];
}
