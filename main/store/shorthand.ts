// Blows are most of a long log, and most of a blow's JSON is the same few phrases. Each is stored as
// one control character, which JSON never holds bare. The list is part of the file's format.

const A_D6 = '"roll":{"expression":"d6","value":';
const ITS_FACE = ',"sides":6,"counts":true}]}';

/** Where two begin alike, the longer comes first. */
const PHRASES = [
  '{"type":"blowLanded","who":{"subject":{"type":"',
  '{"type":"blowMissed","who":{"subject":{"type":"',
  '{"type":"effectRolled","how":"ability","who":{"subject":{"type":"',
  'monster","id":',
  'character","id":',
  '},"name":"',
  '"},"target":{"subject":{"type":"',
  `"},"attempt":{"by":"roll","check":{${A_D6}`,
  `"},"check":{${A_D6}`,
  `]}},"damage":{${A_D6}`,
  ',"faces":[{"value":',
  `${ITS_FACE},"modifiers":[`,
  `${ITS_FACE},"extraDice":[],"reductions":[]},"amount":`,
  `${ITS_FACE},{"expression":"1d6","value":`,
  ITS_FACE,
  '{"label":"',
  ' armour","value":',
  '","value":',
  ',"drops":false}',
  '","victims":[{"victim":{"subject":{"type":"',
  '","rolls":[',
  '{"roll":{"expression":"',
  ',"faces":[]},"type":"condition","kind":null}',
  '],"save":"',
  ']},"saved":',
  ',"harms":[],"changes":[',
  '{"type":"condition","condition":{"name":"',
  '],"immune":[],"lacking":',
];

/** Tabs and line ends may stand between the parts of JSON, so they keep their meaning. */
const SIGNS = Array.from({ length: 31 }, (_, i) => String.fromCharCode(i + 1)).filter(
  (sign) => !'\t\n\r'.includes(sign),
);

function swapping(from: string[], to: string[]): (text: string) => string {
  const swaps = new Map(from.map((each, i) => [each, to[i]]));
  const any = new RegExp(from.map((each) => each.replace(/[[\]{}]/g, '\\$&')).join('|'), 'g');
  return (text) => text.replace(any, (found) => swaps.get(found) ?? found);
}

const shorten = swapping(PHRASES, SIGNS);

/** JSON that was never shortened comes back as it is. */
export const inFull = swapping(SIGNS, PHRASES);

/** SQL looks inside the events of the other kinds. */
const SHORTENED_KINDS: unknown[] = ['blow', 'spell', 'roll'];

export const storedEvent = (kind: unknown, json: string): string =>
  SHORTENED_KINDS.includes(kind) ? shorten(json) : json;
