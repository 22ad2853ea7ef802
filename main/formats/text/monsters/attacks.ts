// How many attacks a monster makes in a round, however its game writes them.
import { type Entry, valueIn, valuesOf } from '../entries';
import type { Warn } from '../warnings';
import { ARMS } from './routines';

export const COUNTS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

const LONGEST = 400;
const DICE = /(?<!\p{L})\d*d\d/iu;
/** Stands for a bracket that gave an attack's damage. */
const HARM = '\uE000';
/** The +4 of "bite +4 melee" is a bonus, and joins nothing. */
const JOINT = new RegExp(
  String.raw`([,;/&]|\band\b|\bplus\b|\bthen\b|\+(?= |\p{L}|\d+ ?[x×])|(?<=${HARM} ?)\+)`,
  'iu',
);
const TIMES = [
  /^(\d{1,3})(?: ?×| ?x(?!\p{L}{2})|(?: ?(?:-|–|to) ?\d+)? ?(?!d\d|hp\b)(?=\p{L})|[ \uE000]*$)/iu,
  /(?<!\p{L})[x×] ?(\d{1,2})\b(?!d)/iu,
];
/** The numbers of "swallows on a 19 or 20" count no attacks. */
const FACES = /\bon (?:a )?(?:natural )?\d+(?: ?(?:[/,]|or) ?\d+(?! ?\p{L}|\d))*/giu;
/** The dice of "claw/claw/bite 1d4/1d4/1d8" are those of the same three attacks. */
const EACH_HARM = /(?<=\p{L}{3}),? \d*[d-]\d+(?:\+\d+)?(?:\/\d*[d-]\d+(?:\+\d+)?)+/iu;
/** What comes with a blow, and is not one. */
const RIDER =
  /^(?:(?:poison|disease|paraly[sz]|petrif|special|drain|energy|see |save|none|nil|all\b|each\b|both\b|by\b|at\b)|[^\p{L}\d]*$)/iu;

export const hasDice = (text: string): boolean => DICE.test(text);

const inDigits = (text: string): string =>
  text.replace(/\p{L}+/gu, (word) => `${COUNTS.indexOf(word.toLowerCase()) + 1 || word}`);

const withoutBrackets = (text: string): string =>
  text
    .slice(0, LONGEST)
    .replace(/\(([x×] ?\d+|\d+ ?[x×])\)/gi, (_, times: string) => ` ×${times.replace(/\D/g, '')} `)
    .replace(/\((?:[^()]|\([^()]*\))*\)/g, (bracket) =>
      /^\(\d|d\d|weapon/i.test(bracket) ? HARM : '',
    )
    .replace(/[[\]*]/g, '');

const timesIn = (attack: string): number | null => {
  const times = TIMES.map((pattern) => pattern.exec(attack)?.[1]).find(Boolean);
  return times ? Number(times) : null;
};

const WEAPON = new RegExp(String.raw`(?:${ARMS})s?\b`, 'i');

/** "Sword, spear, bow" are carried together, and used one at a time. */
function isChoiceOfArms(routine: string): boolean {
  const arms = routine
    .split(/[,;/]/)
    .map((piece) => piece.trim().toLowerCase())
    .filter(Boolean);
  const isOne = (piece: string) =>
    WEAPON.test(piece) && timesIn(piece) === null && !JOINT.test(piece);
  return arms.length > 1 && new Set(arms).size === arms.length && arms.every(isOne);
}

/** In the midst of other words, an attack is known only by its damage. */
function countRoutine(routine: string, amidWords: boolean): number {
  if (!amidWords && isChoiceOfArms(routine)) return 1;
  const pieces = routine.split(JOINT).map((piece) => piece.trim());
  return pieces.reduce((sum, attack, at) => {
    if (at % 2 === 1) return sum;
    const isAdded = /^(\+|plus)$/.test(pieces[at - 1] ?? '');
    // In "1d6 + 1d4 fire" and "1d6 + 1", what is added is more damage.
    if (isAdded && /^\d*d\d|^\d+(?: \p{L}+)?$/iu.test(attack) && hasDice(pieces[at - 2] ?? ''))
      return sum;
    const [times, harms] = [timesIn(attack), attack.includes(HARM)];
    if (amidWords) return sum + (harms && attack.split(' ').length <= 5 ? (times ?? 1) : 0);
    if (times !== null || harms) return sum + (times ?? 1);
    const isOne = !isAdded && !RIDER.test(attack) && attack.split(' ').length <= 5;
    // "Bite, 1d6" is one attack and its damage.
    const isItsDamage =
      /^[-+]|^\d*d\d/i.test(attack) &&
      at > 0 &&
      pieces[at - 1] !== '/' &&
      !/^\d*d\d/i.test(pieces[0] ?? '');
    return sum + Number(isOne && !isItsDamage);
  }, 0);
}

/** "2 claws, bite or breath" is three: of alternatives, the most counts. */
function countAttacks(text: string, amidWords = false): number {
  // A fighter's "3/2" is three attacks in two rounds.
  const [, blows, rounds] = /^([1-9])\/([12])(?: ?(?:rounds?|rds?))?$/i.exec(text) ?? [];
  if (Number(blows) > Number(rounds)) return Math.ceil(Number(blows) / Number(rounds));
  // A number by itself is the whole count, whatever is said after it.
  const [, total] = /^(\d{1,2})[,;:] (?!or\b)\p{L}/iu.exec(text) ?? [];
  if (total) return Number(total);
  const [blowByBlow = ''] = EACH_HARM.exec(text.slice(0, LONGEST)) ?? [];
  const plain = withoutBrackets(inDigits(text.slice(0, LONGEST)))
    .replace(EACH_HARM, HARM)
    .replace(/\b(\d+)\.0\b/g, '$1')
    .replace(FACES, '')
    .replace(/\/ ?(?:round|rd|turn)\b/gi, '');
  return Math.max(
    countDamage(blowByBlow),
    ...plain.split(/\bor\b/i).map((routine) => countRoutine(routine, amidWords)),
  );
}

/** "1d4/1d4/1d8" and "1-4 (x2), 1-8" are three. */
const countDamage = (text: string): number =>
  Math.max(
    ...withoutBrackets(text)
      .split(/\bor\b/i)
      .map((routine) =>
        routine
          .split(/[/,;]/)
          .map((blow) => blow.trim())
          .filter((blow) => /^\d|\bd\d|\dd\d/i.test(blow))
          .reduce(
            (sum, blow) =>
              sum + Number(/^(\d) ?[x×] ?\d|[x×] ?(\d)$/i.exec(blow)?.slice(1).join('') ?? 1),
            0,
          ),
      ),
  );

/** What is used instead of claws and teeth, rather than with them. */
const ALONE = new RegExp(
  String.raw`^or\b|${WEAPON.source}|breath|rock|boulder|gaze|spell|spit|trample`,
  'i',
);

/** A list of actions seldom says which of them are taken together. */
function countActions(lines: string[], warn: Warn): number {
  const actions = lines.map((line) => {
    const [name = '', ...rest] = line.split(': ');
    const text = rest.join(': ');
    // The fifth edition's monsters make one attack, unless they have Multiattack.
    if (/to hit\b.*\bHit:|attack roll:/i.test(text)) return { count: 1, isAlone: true };
    const times =
      timesIn(withoutBrackets(name).trim()) ??
      Number(/(?<=^|\b(?:count|number|qty) )\d(?= ?[x×,]|$)/i.exec(text)?.[0] ?? 1);
    const count = text ? (hasDice(text) ? times : 0) : countAttacks(line, true);
    return { count, isAlone: ALONE.test(name) && lines.length > 1 };
  });
  const together = actions.filter(({ count, isAlone }) => count > 0 && !isAlone);
  const sum = together.reduce((total, { count }) => total + count, 0);
  if (together.length > 1)
    warn(`its actions were assumed to be taken together, as ${sum} attacks.`);
  return actions.reduce((most, { count }) => Math.max(most, count), sum);
}

export const hasNoAttack = (entry: Entry): boolean =>
  /^(none|nil|0|no attacks?)\.?$/i.test(valueIn(entry, 'attacks'));

export function attacksOf(entry: Entry, powers: string[], warn: Warn): number {
  const several = powers
    .map((power) => /^multiattack\b.{0,80}?\bmakes (\w+) /i.exec(power)?.[1])
    .find(Boolean);
  const stated = Number(inDigits(several ?? ''));
  if (stated > 0) return stated;
  const [written, damage] = [valueIn(entry, 'attacks'), valueIn(entry, 'damage')];
  // "Att 1, Dmg 1d6/1d8" is one attack with either of two weapons.
  if (/^\d/.test(written)) return countAttacks(written);
  const lines = [
    ...(/\n|: /.test(written) ? [written] : []),
    ...valuesOf(entry, 'actions'),
  ].flatMap((text) => text.split('\n'));
  if (!written.includes('\n') && written)
    return Math.max(countAttacks(written), countDamage(damage));
  return lines.length > 0 ? countActions(lines, warn) : countDamage(damage);
}
