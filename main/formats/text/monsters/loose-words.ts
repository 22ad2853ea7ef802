// Between and after its labels, a stat line has attacks, codes and powers that no label announces.
import { type Entry, fieldsIn } from '../entries';
import { fieldOf } from '../headers';
import { hasDice } from './attacks';

/** How many brackets are open at each character. */
export function bracketDepths(text: string): number[] {
  let depth = 0;
  return text.split('').map((character) => {
    if (character === '(' || character === '[') return depth++;
    if (character === ')' || character === ']') depth = Math.max(0, depth - 1);
    return depth;
  });
}

/** `separator` must be global. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const depths = bracketDepths(text);
  const cuts = [...text.matchAll(separator)].filter(({ index }) => depths[index] === 0);
  return [null, ...cuts]
    .map((cut, at) => text.slice(cut ? cut.index + cut[0].length : 0, cuts[at]?.index).trim())
    .filter(Boolean);
}

const PHRASE_END = /;|(?<!\b(?:vs|ft|no|e\.g|i\.e|lbs?|pts?))\. (?=\p{Lu})/gu;
const COMMA = /,(?!\d{3}\b)/g;
/** An armour class or Hit Dice, with nothing but a space between it and the damage. */
const THEN_DAMAGE =
  /^([-−]?[\d½][^ ]*(?: ?[[(][^\])]*[\])])?) ((?:\d ?[x×] ?)?(?:\d*d\d|\p{L}+ ?\(\d*d\d).*)$/iu;
const ATTACK =
  /^\d ?[x×] ?[\p{L}\d]|^(?:\d )?\p{L}[\p{L} -]{0,24}(?:[-+]\d+ ?)?\(\d*d\d[^()]*\)(?:$| ?[+/&]| or | and )|^\d*d\d+(?:[-+]\d+)?\/\d*d?\d/iu;
/** Such as "F6", "S +3" or a treasure type of "None". */
const isCode = (text: string): boolean =>
  !/\p{Ll}{3}/u.test(
    text.replace(
      /\b(none|nil|lawful|neutral|chaotic|good|evil|any|fly|swim|climb|burrow|lair|str|dex|con|int|wis|cha|will?|ref|fort)\b/gi,
      '',
    ),
  );

/** Takes from each value whatever follows the stat itself, and gives that a label of its own. */
export function partStats(values: Entry['values']): Entry['values'] {
  const attacks: string[] = [];
  const isLabelled = fieldsIn(values).includes('attacks');
  const parted = values.flatMap(([label, text]): Entry['values'] => {
    const field = fieldOf(label);
    if (field === 'special') return [[label, text]];
    const [first = '', ...phrases] = splitOutsideBrackets(text, PHRASE_END);
    if (field === 'attacks' || field === 'damage') {
      const more = phrases.filter((phrase) => ATTACK.test(phrase));
      const powers = phrases.filter((phrase) => !ATTACK.test(phrase) && !isCode(phrase));
      return [
        [label, [first, ...more].join(', ')],
        ...powers.map((power): [string, string] => ['Special', power]),
      ];
    }
    const [head = '', ...rest] = splitOutsideBrackets(first, COMMA);
    const [, own = head, damage] =
      ((field === 'armourClass' || field === 'hitDice') && THEN_DAMAGE.exec(head)) || [];
    if (damage) attacks.push(damage.replace(/(?: [A-Z]{1,2}\d*)+$/, ''));
    const powers = [rest, ...phrases.map((phrase) => splitOutsideBrackets(phrase, COMMA))].flatMap(
      (pieces) => {
        const isAttack = (piece: string) =>
          !isLabelled && ATTACK.test(piece) && (hasDice(piece) || /^\d/.test(piece));
        const words = pieces.findIndex((piece) => !isAttack(piece) && !isCode(piece));
        attacks.push(...pieces.slice(0, words < 0 ? 12 : Math.min(words, 12)).filter(isAttack));
        return words < 0 ? [] : [pieces.slice(words).join(', ')];
      },
    );
    return [[label, own], ...powers.map((power): [string, string] => ['Special', power])];
  });
  return attacks.length > 0 && !isLabelled ? [...parted, ['Attacks', attacks.join(', ')]] : parted;
}
