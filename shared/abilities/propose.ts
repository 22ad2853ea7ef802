// Abilities from prose. A wrong one is worse than a reminder, so a phrase is understood whole or kept.
import type { Ability } from '../domain/ability';
import { inOwnWords } from './other-words';
import { readAbilities, readAbility, reminderOf, type Vocabulary } from './read';
import { USUAL_KINDS, USUAL_TRAITS } from './read-standing';
import { freeWordsIn } from './slips';
import { sameCondition, sharesWord } from './words';

const LONGEST_PHRASE = 300;

/** In prose, any other word is more likely a figure of speech: "is hungry", "immune to reason". */
const KNOWN_WORDS = [
  ...USUAL_KINDS,
  ...USUAL_TRAITS,
  'cold iron',
  'iron',
  'holy water',
  'disease',
  'gas',
  'sunlight',
  'necrotic',
  'radiant',
  'psychic',
  'thunder',
];

/** "Rubbery: Half damage from…" and "Rubbery. Half damage from…" */
const NAMED = /^(\p{L}[\p{L}'’-]*(?: [\p{L}'’-]+){0,3})(: |\. )(.+)$/su;
const PHRASE_END = /(?<=(?<!\bvs|\bft)[.!?]|;) +/;
/** Such a phrase takes back some of the one before it. */
const QUALIFIES =
  /^(?:but|however|unless|except|though|although|otherwise|only (?:if|when|while|in)|not|until|if|while)\b|^(?:during|when|whenever|[as][so] long as|provided|at night|by (?:day|night)|in)\b[^,]*$|\bonly\.?$|\b(?:this|these|(?:stops?|prevents?|negates?|ends?) (?:it|that))\b/i;
/** Such a line governs all those under it: "In wolf form:". */
const GOVERNS = /^(?:in|if|when|while|during|at|by)\b.*:$/i;

/** The words by which prose anywhere else may make an exception to an ability. */
const TOPICS: [words: RegExp, concerns: (ability: Ability) => boolean][] = [
  [/\bimmunit(?:y|ies)\b(?!:)/i, ({ type }) => type === 'immune to'],
  [/\b(?:also|still) (?:be )?(?:harm|hurt|damag|wound)/i, ({ type }) => type === 'only harmed by'],
  [
    /\b(?:regenerat|regain|regrow|heal(?:s|ed|ing)?\b)/i,
    (ability) => ability.type === 'trigger' && ability.moment === 'each round',
  ],
];

function readPhrase(phrase: string, vocabulary: Vocabulary): Ability | undefined {
  const ability = readAbility(inOwnWords(phrase.trim().replace(/^and /, '')), vocabulary);
  const isKnown = (word: string) =>
    sharesWord([word], KNOWN_WORDS) ||
    vocabulary.conditions.some((known) => sameCondition(known, word));
  // "Flies (clumsily)" has no name in its bracket.
  const isPlain = !/^\p{Ll}/u.test(ability.name) && freeWordsIn(ability).every(isKnown);
  return ability.type !== 'reminder' && isPlain ? ability : undefined;
}

/** All that a phrase says, or nothing: "immune to fire, cold and sleep, regenerates 2 hp a round". */
function understand(written: string, vocabulary: Vocabulary): Ability[] | undefined {
  if (written.length > LONGEST_PHRASE) return undefined;
  const phrase = written.replace(/[.;!]$/, '');
  const whole = readPhrase(phrase, vocabulary);
  if (whole) return [whole];
  const clauses: string[] = [];
  for (const piece of phrase.split(/,|(?= and )/))
    clauses.push(
      clauses.length === 0 || readPhrase(piece, vocabulary) ? piece : `${clauses.pop()},${piece}`,
    );
  const all = clauses.flatMap((clause) => readPhrase(clause, vocabulary) ?? []);
  return all.length === clauses.length ? all : undefined;
}

/** A named power is one phrase, however many sentences it has. */
function fromNamed(line: string, vocabulary: Vocabulary): Ability[] | undefined {
  const [, name = '', mark, text = ''] = NAMED.exec(line) ?? [];
  if (!name || understand(name, vocabulary)?.some(({ type }) => type !== 'is')) return undefined;
  const phrases = text.split(PHRASE_END).map((phrase) => understand(phrase, vocabulary));
  // "In bat form: flies" names no power.
  const isName = !/^(?:in|if|when|while|at|by|on|after|with|as|during|under)\b/i.test(name);
  if (isName && phrases.every(Boolean))
    return phrases.flatMap((abilities = []) =>
      abilities.map((ability) => ({ ...ability, name: ability.name || name })),
    );
  return mark === ': ' || name.split(' ').length <= 2 ? [asReminder(line, vocabulary)] : undefined;
}

function fromSentences(line: string, vocabulary: Vocabulary): Ability[] {
  const phrases = line.split(PHRASE_END);
  const read = phrases.map((phrase) => understand(phrase, vocabulary));
  const found: (Ability | string)[] = [];
  for (const [at, phrase] of phrases.entries()) {
    const isQualified = !read[at + 1] && QUALIFIES.test(phrases[at + 1] ?? '');
    const abilities = isQualified ? undefined : read[at];
    if (abilities) found.push(...abilities);
    else found.push(typeof found.at(-1) === 'string' ? `${found.pop()} ${phrase}` : phrase);
  }
  return found.map((one) =>
    typeof one === 'string' ? asReminder(one.replace(/;$/, ''), vocabulary) : one,
  );
}

/** It keeps any moment that it begins with. */
function asReminder(text: string, vocabulary: Vocabulary): Ability {
  const read = readAbility(text, vocabulary);
  return read.type === 'reminder' ? read : reminderOf(text);
}

function fromLine(line: string, vocabulary: Vocabulary): Ability[] {
  if (line.includes('%%')) return readAbilities(line, vocabulary);
  return (
    understand(line, vocabulary) ?? fromNamed(line, vocabulary) ?? fromSentences(line, vocabulary)
  );
}

/** Whatever is not understood is kept, word for word and in order, as reminders. */
export function proposeAbilities(prose: string, vocabulary: Vocabulary): Ability[] {
  const lines = prose
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const read = lines.map((line) => fromLine(line, vocabulary));
  const unread = read
    .flat()
    .flatMap((one) => (one.type === 'reminder' ? one.text : []))
    .join('\n');
  const raised = TOPICS.filter(([words]) => words.test(unread));
  const governor = lines.findIndex((line) => GOVERNS.test(line));
  return lines.flatMap((line, at) => {
    const [abilities = [], [next] = []] = [read[at], read[at + 1]];
    const isQualified =
      (governor >= 0 && at > governor) ||
      (next?.type === 'reminder' && !NAMED.test(next.text) && QUALIFIES.test(next.text)) ||
      raised.some(([, concerns]) => abilities.some(concerns));
    const isOnlyWords = abilities.every(({ type }) => type === 'reminder') || line.includes('%%');
    return isQualified && !isOnlyWords ? asReminder(line, vocabulary) : abilities;
  });
}
