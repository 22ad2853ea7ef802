import { lines } from '#resources/conditions';
import { PLAIN_MONSTER } from '#shared/blanks';
import type { ConditionKind } from '#shared/domain/ability';
import { type StatBlock, statBlock } from '#shared/domain/monster';
import { replaceSecrets, secretsIn } from '#shared/markup';
import { pluralOf, singularOf } from '#shared/nouns';
import { refuse } from '#shared/refusal';
import { ARMOURS, isOneOf, MELEE_WEAPONS, MISSILE_WEAPONS, type Rank } from '#shared/terms';
import { capitalised } from '#shared/words';
import { kindFromName, SUITS } from '../characters/gear-text';
import { NAMELESS } from '../characters/monsters';
import { byGm, type Dice } from '../dice/dice';
import { parse } from '../dice/notation';
import { hasDice } from '../dice/real-dice';
import { MAX_COMBATANTS } from './fight';
import { joinAbilities, takeAbilities } from './foe-abilities';
import { keyOf, kindLike, kindsByName, secretPartOf } from './foe-names';

export interface Foes {
  /** A number, or dice for one. */
  count: string;
  block: StatBlock;
  hidden: boolean;
  rank: Rank;
  /** Nothing in the bestiary answers to the name. */
  isPlain: boolean;
  /** How many of the block's abilities, at their end, come from the line. */
  added: number;
}

type Change = Partial<StatBlock> & { hidden?: boolean; rank?: Rank };
type Reading = (value: string) => Change;

const DICE = String.raw`\d*d\d+(?:[+-]\d+)?|\d+`;
const phrase = (source: string) => new RegExp(`^(?:${source})[.:!?]*(?= |$)`, 'i');
const labelled = (label: string, value: string) => [
  phrase(`(?:${label}) ?(${value})`),
  phrase(`(${value}) ?(?:${label})`),
];

const HIDING = 'hidden|(?:in )?hiding|lurking|in ambush|invisible|concealed|unseen';
const HIDING_FIRST = new RegExp(`^(?:${HIDING}) .`, 'i');
const ONLY_HIDING = new RegExp(String.raw`^\W*(?:${HIDING})\W*$`, 'i');
/** An Invisible stalker or an Unseen servant keeps its whole name. */
const NO_PART_OF_NAME = /^(?:hidden|hiding|lurking|concealed) /i;
/** A Goblin rear guard keeps its whole name. */
const REAR = String.raw`\(?(?:(?:in|at) (?:the )?)?rear(?: rank)?(?! guard)\)?`;

const PHRASES: [RegExp[], Reading][] = [
  [
    [phrase(String.raw`(?:level|lvl|lv|l|hd) ?(-?\d+)`), phrase(String.raw`(\d+) ?hd`)],
    (n) => ({ level: Number(n) }),
  ],
  [[phrase(String.raw`fc ?([+-]?\d+)`)], (n) => ({ fc: Number(n) })],
  [labelled('hits?|hp', DICE), (hitDice) => ({ hitDice })],
  [labelled('damage|dmg', DICE), (damage) => ({ damage })],
  [labelled('attacks?', String.raw`\d+`), (n) => ({ attacks: Number(n) })],
  [[phrase('no armou?r|unarmou?red')], () => ({ armour: 'none' })],
  [
    [phrase('(light|medium|heavy) armou?r')],
    (grade) => ({ armour: ARMOURS.find((armour) => armour === grade.toLowerCase()) }),
  ],
  [[phrase('no shields?')], () => ({ shield: false })],
  [[phrase('unarmed')], () => ({ melee: 'unarmed' })],
  [[phrase('claws|fangs|bite|natural')], () => ({ melee: 'natural' })],
  [[phrase('fearless')], () => ({ abilities: lines('fearless') })],
  [[phrase('named')], () => ({ named: true })],
  [[phrase(String.raw`\(?(?:${HIDING})\)?`)], () => ({ hidden: true })],
  [[phrase(REAR)], () => ({ rank: 'rear' })],
];

const SUITS_AND_MATERIALS = [
  ...SUITS,
  ['light', 'leathers?'],
  ['medium', 'chain'],
  ['heavy', 'plate'],
] as const;

function readGear(word: string): Change | null {
  const kind = kindFromName(word);
  if (kind === 'shield') return { shield: true };
  if (isOneOf(MELEE_WEAPONS, kind)) return { melee: kind };
  if (isOneOf(MISSILE_WEAPONS, kind)) return { missile: kind };
  const armour = ARMOURS.find((grade) => kind === `${grade} armour`);
  return armour ? { armour } : null;
}

function readPhrase(text: string): { change: Change; length: number } | null {
  for (const [armour, words] of SUITS_AND_MATERIALS) {
    const match = phrase(words).exec(text);
    if (match) return { change: { armour }, length: match[0].length };
  }
  for (const [patterns, read] of PHRASES) {
    const match = patterns.map((pattern) => pattern.exec(text)).find(Boolean);
    if (match) return { change: read(match[1] ?? ''), length: match[0].length };
  }
  const [word = ''] = text.split(' ');
  const change = readGear(word);
  return change && { change, length: word.length };
}

const EXAMPLE = '“4 goblins level 1 bow light armour”';
const FILLER = /^(with|and|in|an?|each|wearing)$/i;

/** The name runs until the first phrase that describes; it always has at least one word. */
function split(head: string, known: string[], tail: string): { name: string; changes: Change } {
  const name = [...known];
  const changes: Change = {};
  let described = false;
  for (const text of [head.split(' ').slice(known.length).join(' '), tail]) {
    for (let rest = text; rest !== ''; rest = rest.trimStart()) {
      const [word = ''] = rest.split(' ');
      const found = name.length > 0 ? readPhrase(rest) : null;
      if (found) Object.assign(changes, found.change);
      else if (!described) name.push(word);
      else if (!FILLER.test(word))
        refuse(`“${word}” is not a weapon, armour, stat or ability. Try ${EXAMPLE}.`);
      described ||= found !== null;
      rest = rest.slice(found?.length ?? word.length);
    }
    described = true;
  }
  while (name.length > 1 && FILLER.test(name.at(-1) ?? '')) name.pop();
  return { name: name.join(' '), changes };
}

/** A secret describes nothing, and goes whole at the end of the name. */
function withSecret(block: StatBlock, secret: string): StatBlock {
  if (secret === '' || keyOf(secretPartOf(block.name)) === keyOf(secret)) return block;
  return { ...block, name: `${block.name} ${secret}`, plural: `${block.plural} ${secret}` };
}

const COUNTED = new RegExp(`^(?:(${DICE}) ?[x×]?(?: |$)|an? )?(.*)$`, 'i');

const bare = (text: string): string =>
  replaceSecrets(text, () => ' ')
    .replace(/[,;\s]+/g, ' ')
    .replace(/[.:!? ]+$/, '')
    .trim();

/** A known name may hold a word that would otherwise describe, as "Animated armour" does. */
const knownAmong = (byName: Map<string, StatBlock>, words: string[]): string[] =>
  words.slice(
    0,
    words.findLastIndex((_, i) => byName.has(keyOf(words.slice(0, i + 1).join('')))) + 1,
  );

function withoutAbilities(line: string, bestiary: StatBlock[], conditions: ConditionKind[]) {
  return takeAbilities(line, {
    conditions: conditions.map(({ name }) => name),
    describes: (text) => readPhrase(bare(text)) !== null,
    nameLength(words) {
      const [, , open = ''] = COUNTED.exec(words.join(' ')) ?? [];
      const counting = words.join(' ').slice(0, -open.length).split(' ').length - 1;
      const known = knownAmong(kindsByName(bestiary, ''), words.slice(counting));
      return counting + Math.max(1, known.length);
    },
  });
}

/** Reads a line such as "4 goblins level 1 bow, immune to fire". A known name brings its stats. */
export function readFoes(
  line: string,
  bestiary: StatBlock[],
  defaultLevel: number,
  conditions: ConditionKind[] = [],
): Foes {
  const { head, tail, abilities: typed, untimed } = withoutAbilities(line, bestiary, conditions);
  const secrets = [head, tail].flatMap((part) =>
    secretsIn(part).map(({ from, to }) => part.slice(from, to)),
  );
  const secret = secrets.filter((part) => !ONLY_HIDING.test(part)).join(' ');
  const [, amount, open = ''] = COUNTED.exec(bare(head)) ?? [];
  const byName = kindsByName(bestiary, secret);
  const knownIn = (words: string[]) => knownAmong(byName, words);
  const isUnknown = knownIn(open.split(' ')).length === 0;
  const lurks = isUnknown && HIDING_FIRST.test(open);
  const given = lurks ? open.replace(NO_PART_OF_NAME, '') : open;
  const isNameless = secret !== '' && (given === '' || (isUnknown && readPhrase(given) !== null));
  const rest = isNameless ? `${NAMELESS} ${given}`.trim() : given;
  if (rest === '') refuse(`Say who they are, as in ${EXAMPLE}.`);

  const { name, changes } = split(rest, knownIn(rest.split(' ')), bare(tail));
  const {
    hidden = lurks || secrets.some((part) => ONLY_HIDING.test(part)),
    rank = 'front',
    ...stats
  } = changes;
  const singular = capitalised(amount && amount !== '1' ? singularOf(name) : name);
  const known = byName.get(keyOf(name)) ?? kindLike(bestiary, name, stats.level !== undefined);
  const base = known ?? {
    ...PLAIN_MONSTER,
    name: singular,
    plural: pluralOf(singular),
    level: defaultLevel,
  };

  const added = [...(stats.abilities ?? []), ...typed];
  const abilities = joinAbilities(base.abilities, added, untimed);
  const checked = statBlock.safeParse({ ...withSecret(base, secret), ...stats, abilities });
  if (!checked.success) refuse(checked.error.issues[0]?.message ?? `Try ${EXAMPLE}.`);
  for (const dice of [amount, stats.hitDice, stats.damage]) if (dice) parse(dice);
  return {
    count: amount ?? '1',
    block: checked.data,
    hidden,
    rank,
    isPlain: !known,
    added: added.length,
  };
}

/** How many come. Dice such as d4-1 always bring at least one. */
export function countFoes(dice: Dice, amount: string, { plural }: StatBlock): number {
  const rolled = dice.roll(amount, byGm(`number of ${plural}`)).value;
  const value = hasDice(amount) ? Math.max(1, rolled) : rolled;
  return value >= 1 && value <= MAX_COMBATANTS ? value : refuse('Add from 1 to 1,000 at a time.');
}
