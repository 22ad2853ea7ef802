import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EndedEarly, JsonReader } from '#store/dump/json-reader';

function read(text, pieceLength) {
  const json = new JsonReader((text.match(new RegExp(`.{1,${pieceLength}}`, 'gs')) ?? []).values());
  const entries = [];
  for (const key of json.keys()) {
    entries.push([key, Array.from(json.items(), () => json.value())]);
  }
  json.end();
  return Object.fromEntries(entries);
}

const awkward = fc.string({ unit: fc.constantFrom(...'"\\{}[],: \né𝄞a') });
const texts = fc
  .tuple(fc.dictionary(awkward, fc.array(fc.oneof(fc.jsonValue(), awkward))), fc.nat(2))
  .map(([value, indent]) => JSON.stringify(value, null, indent));
const pieceLengths = fc.integer({ min: 1, max: 9 });

test('JSON reads the same wherever its pieces are cut', () => {
  const agrees = (text, length) => void expect(read(text, length)).toEqual(JSON.parse(text));
  fc.assert(fc.property(texts, pieceLengths, agrees), { seed: 1 });
});

test('JSON that stops anywhere short of its end is known to have ended early', () => {
  const notices = (text, length, cut) =>
    void expect(() => read(text.slice(0, cut % text.length), length)).toThrow(EndedEarly);
  fc.assert(fc.property(texts, pieceLengths, fc.noBias(fc.nat()), notices), { seed: 1 });
});

test.each(['{"a":[1,]}', '{"a":[1 2]}', '{"a" [1]}', '{1:[]}', '{"a":[{]}]}', '{"a":[]}{}', '[]'])(
  '%s is bad syntax',
  (text) => expect(() => read(text, 3)).toThrow(SyntaxError),
);
