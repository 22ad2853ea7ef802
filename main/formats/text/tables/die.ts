import type { Key } from './keys';

export interface Die {
  /** In the app's notation. */
  text: string;
  min: number;
  max: number;
  /** Only for digit dice, which skip numbers. */
  faces?: number[];
}

const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 30, 100, 1000];
const MAX_KEY = 99_999;

export const isCommon = (sides: number): boolean => COMMON_SIDES.includes(sides);

export const sizeOf = (die: Die): number => die.faces?.length ?? die.max - die.min + 1;

export const faceOf = (die: Die, index: number): number => die.faces?.[index] ?? die.min + index;

// A leading 0 tells a 66-sided die from the digit die d66.
const notation = (count: number, sides: number): string =>
  `${count}d${/^666?$/.test(`${sides}`) ? 0 : ''}${sides}`;

const plus = (bonus: number): string => (bonus ? `${bonus > 0 ? '+' : ''}${bonus}` : '');

export const plainDice = (count: number, sides: number, bonus = 0): Die => ({
  text: notation(count, sides) + plus(bonus),
  min: count + bonus,
  max: count * sides + bonus,
});

/** One die for each digit of `top`, which is its highest face: 66, 666, 48. */
function makeDigitDice(top: number): Die {
  const sides = [...`${top}`].map(Number);
  const faces = sides.reduce(
    (rolls, side) =>
      rolls.flatMap((roll) => Array.from({ length: side }, (_, face) => roll * 10 + face + 1)),
    [0],
  );
  const sum = sides.map((side, place) => `1d${side}*${10 ** (sides.length - 1 - place)}`);
  const text = /^666?$/.test(`${top}`) ? `d${top}` : sum.join('+').replace(/\*1$/, '');
  return { text, min: faces[0] ?? top, max: top, faces };
}

const made = new Map<number, Die>();

function digitDice(top: number): Die {
  const die = made.get(top) ?? makeDigitDice(top);
  made.set(top, die);
  return die;
}

const fateDice = (count: number): Die => ({ text: `${count}dF`, min: -count, max: count });

const FOREIGN_DIE =
  /(?<![\p{L}\d])(\d{0,3})([wktкд])([3468]|1000?|10|12|20|30|666?|%)(?![\p{L}\d])/giu;

/** German has W20, Polish k20, Swedish T20 and Russian к20. "Room K20" and "T4" are not dice. */
export const withEnglishDice = (text: string): string =>
  text.replace(FOREIGN_DIE, (whole, count: string, letter: string, sides: string, at: number) => {
    const standsAlone = whole === text || /[([]/.test(text.charAt(at - 1));
    return count || standsAlone || !/[KTt]/.test(letter) ? `${count}d${sides}` : whole;
  });

const TERM = String.raw`\d{0,3}d(?:\d{1,5}|%|f)`;
/** Dice as titles write them: d20, 2D6+1, d%, d8 + d12. */
export const DICE_PATTERN = String.raw`${TERM}(?: ?\+ ?${TERM}){0,3}(?: ?[-+] ?\d{1,3}(?![\d\p{L}]))?`;
const DICE = new RegExp(`^${DICE_PATTERN}$`, 'iu');

/** Null for anything but a sum of dice and a number. */
export function readDie(formula: string): Die | null {
  const text = withEnglishDice(formula).toLowerCase().replace(/\s/g, '');
  if (/^\(?1?d6[*x]10\)?\+1?d6$|^\(?10[*x]1?d6\)?\+1?d6$/.test(text)) return digitDice(66);
  if (!DICE.test(text)) return null;
  const digits = /^1?d([3468]{2}|444|666|888)$/.exec(text)?.[1];
  if (digits) return digitDice(Number(digits));

  const bonus = Number(/[-+]\d+$/.exec(text)?.[0] ?? 0);
  const terms = [...text.matchAll(/(\d*)d(\d+|%|f)/g)].map(([, count, sides = '']) =>
    sides === 'f'
      ? fateDice(Number(count || 1))
      : plainDice(Number(count || 1), /^(%|00)$/.test(sides) ? 100 : Number(sides)),
  );
  const total = (end: 'min' | 'max') => terms.reduce((sum, term) => sum + term[end], 0);
  const thrown = terms.reduce((sum, { min }) => sum + Math.abs(min), 0);
  if (terms.some(({ max }) => max === 0) || thrown > 1000 || total('max') + bonus > MAX_KEY)
    return null;
  return {
    text: terms.map((term) => term.text).join('+') + plus(bonus),
    min: total('min') + bonus,
    max: total('max') + bonus,
  };
}

export function boundsOf(keys: Key[]): [min: number, max: number] {
  return [
    keys.reduce((least, key) => Math.min(least, key.low), Infinity),
    keys.reduce((most, key) => Math.max(most, key.high), -Infinity),
  ];
}

/** The digit dice whose faces these keys are, if there are any. */
function digitDiceFor(keys: Key[]): Die | null {
  const [min, max] = boundsOf(keys);
  const places = `${max}`.length;
  const madeOf = (digits: string) => {
    const face = new RegExp(`^[${digits}]{${places}}$`);
    return keys.every(({ low, high }) => face.test(`${low}`) && face.test(`${high}`));
  };
  if (places < 2 || places > 3 || !madeOf('1-8')) return null;
  if (/^1+$/.test(`${min}`) && /^[2-8][468]$|^(\d)\1+$/.test(`${max}`) && keys.length > 1) {
    const die = digitDice(max);
    const faces = new Set(die.faces);
    if (keys.every(({ low, high }) => faces.has(low) && faces.has(high))) return die;
  }
  return madeOf('1-6') && /^1/.test(`${min}`) ? digitDice(Number('6'.repeat(places))) : null;
}

/** The last row may begin well short of the die's top, as 9+ does on 2d6, or just past it. */
function dieForOpenEnd(keys: Key[]): Die | null {
  const [min, max] = boundsOf(keys);
  const opensBelow = keys.some((key) => key.open === 'below');
  if (opensBelow && min >= 2 && min <= 6 && max >= 9 && max <= 12) return plainDice(2, 6);
  const count = opensBelow ? 1 : min;
  if (count < 1 || count > 5 || max < 2) return null;
  if (count > 1 && max <= count * 6 + 1) return plainDice(count, 6);
  const listsEveryFace = keys.every(({ low, high }) => low === high);
  const reach = (sides: number) =>
    count * sides + Number(sides >= 20 || (listsEveryFace && sides >= 6));
  const sides = COMMON_SIDES.find((common) => reach(common) >= max && common <= max * 4);
  return sides && (count === 1 || sides <= 20) ? plainDice(count, sides) : null;
}

/** The die that the keys call for. Padding, as in 01–04, says nothing. */
export function dieFor(keys: Key[]): Die {
  const digits = digitDiceFor(keys);
  if (digits) return digits;
  const [min, max] = boundsOf(keys);
  if (min === -max && max >= 1 && max <= 4) return fateDice(max);
  const openEnded = keys.some((key) => key.open === 'above') && dieForOpenEnd(keys);
  if (openEnded) return openEnded;

  if (min >= 2 && min <= 5 && max / min <= 20 && isCommon(max / min))
    return plainDice(min, max / min);
  const opensBelow = keys.some((key) => key.open === 'below');
  if (min === 1 || (min >= 0 && max > 0 && opensBelow)) return plainDice(1, max);
  if (min > 1 && min < max / 2 && isCommon(max)) return plainDice(1, max);
  return plainDice(1, Math.min(MAX_KEY, max - min + 1), min - 1);
}

/** A named die gives way where the keys show that its name meant something else. */
export function fittedToKeys(named: Die, keys: Key[]): Die {
  const [min, max] = boundsOf(keys);
  if (named.faces && min < named.min && max > 10) return plainDice(1, named.max);
  const countsFromZero = min === 0 && named.min === 1 && max === named.max - 1;
  return countsFromZero && !keys.some((key) => key.open) ? plainDice(1, named.max, -1) : named;
}
