// Between and after its labels, a stat line has attacks, codes and powers that no label announces.
import { type Entry, fieldsIn } from '../entries';
import { fieldOf } from '../headers';
import { isRoutine } from './routines';

/** How many brackets are open at each character. */
export function bracketDepths(text: string): Uint32Array {
  const depths = new Uint32Array(text.length);
  for (let [at, depth] = [0, 0]; at < text.length; at++) {
    if (text[at] === ')' || text[at] === ']') depth = Math.max(0, depth - 1);
    depths[at] = text[at] === '(' || text[at] === '[' ? depth++ : depth;
  }
  return depths;
}

/** `separator` must be global. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  if (text.search(separator) < 0) return [text.trim()];
  const depths = bracketDepths(text);
  const cuts = [...text.matchAll(separator)].filter(({ index }) => depths[index] === 0);
  return [null, ...cuts]
    .map((cut, at) => text.slice(cut ? cut.index + cut[0].length : 0, cuts[at]?.index).trim())
    .filter(Boolean);
}

const PHRASE_END = /;|(?<!\b(?:vs|ft|no|e\.g|i\.e|lbs?|pts?))\. (?=\p{Lu})/gu;
const COMMA = /,(?!\d{3}\b)/g;
/** A stat, with nothing but a space between it and what follows. */
const THEN_MORE = /^([-−]?[\d½][^ ]*(?: ?[[(][^\])]*[\])])?) (.+)$/;
const DAMAGE = /^(?:\d ?[x×] ?)?(?:\d*d\d|\p{L}+ ?\(\d*d\d)/iu;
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

const asPowers = (phrases: string[]): Entry['values'] =>
  phrases.map((phrase) => ['Special', phrase]);

/** As in "ML 7 and flees from any fire". */
const saysMore = (value: string): boolean =>
  /(?:(?<!\p{L})\p{Ll}{2,} ){3}/u.test(`${value.replace(/\([^()]*\)/g, '')} `);

/** Up to its first words, a phrase is of codes and perhaps attacks. */
function sortPieces(pieces: string[], isAttack: (piece: string) => boolean) {
  const at = pieces.findIndex((piece) => !isAttack(piece) && !isCode(piece));
  const [known, words] =
    at < 0 ? [pieces, []] : [pieces.slice(0, at), [pieces.slice(at).join(', ')]];
  return { attacks: known.filter(isAttack), words };
}

function partValue([label, text]: Entry['values'][number], hasAttacks: boolean) {
  const field = fieldOf(label);
  if (field === 'special') return { own: text, attacks: [], words: [] };
  const [first = '', ...phrases] = splitOutsideBrackets(text, PHRASE_END);
  if (field === 'attacks' || field === 'damage') {
    const own = [first, ...phrases.filter((phrase) => ATTACK.test(phrase))].join(', ');
    return {
      own,
      attacks: [],
      words: phrases.filter((phrase) => !ATTACK.test(phrase) && !isCode(phrase)),
    };
  }
  const [head = '', ...rest] = splitOutsideBrackets(first, COMMA);
  const mayHaveDamage = !hasAttacks && (field === 'armourClass' || field === 'hitDice');
  const [, stat = head, more = ''] = THEN_MORE.exec(head) ?? [];
  const isBlow = (mayHaveDamage && DAMAGE.test(more)) || (!hasAttacks && isRoutine(more));
  const [own, damage] = isBlow ? [stat, more] : [head, ''];
  const sorted = [rest, ...phrases.map((phrase) => splitOutsideBrackets(phrase, COMMA))].map(
    (pieces) =>
      sortPieces(pieces, (piece) => !hasAttacks && (ATTACK.test(piece) || isRoutine(piece))),
  );
  return {
    own,
    attacks: [
      ...(damage ? [damage.replace(/ [A-Z]{1,2}\d*$/, '')] : []),
      ...sorted.flatMap(({ attacks }) => attacks),
    ],
    words: [...(saysMore(own) ? [`${label} ${own}`] : []), ...sorted.flatMap(({ words }) => words)],
  };
}

/** Takes from each value whatever follows the stat itself, and gives that a label of its own. */
export function partStats(values: Entry['values']): Entry['values'] {
  const hasAttacks = fieldsIn(values).includes('attacks');
  const parted = values.map((value) => ({ label: value[0], ...partValue(value, hasAttacks) }));
  const attacks = parted.flatMap((value) => value.attacks).join(', ');
  const stats = parted.flatMap(({ label, own, words }): Entry['values'] => [
    [label, own],
    ...asPowers(words),
  ]);
  return attacks ? [...stats, ['Attacks', attacks]] : stats;
}
