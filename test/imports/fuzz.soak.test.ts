import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSources } from '#formats/sources';
import { UnsureLetters } from '#formats/syntax/letters';
import { NO_CHOICES } from '#shared/import-choices';
import { Refusal } from '#shared/refusal';
import { newCampaign } from '../support/campaign';
import { donjon, realPng, uvtt, watabou } from '../support/maps';
import { bytesOf, read } from './importing';

const MAPS = { Watabou: watabou, donjon, 'Universal VTT': uvtt };

/** Takes the first spelling, if it is asked which. */
const readToTheEnd = (content) =>
  read(content).catch((error) => {
    if (!(error instanceof UnsureLetters)) throw error;
    const choices = { ...NO_CHOICES, encoding: error.spellings[0].encoding };
    return readSources([{ file: 'map.json', bytes: bytesOf(content) }], undefined, choices);
  });

/** What is read must also commit and open. Anything else must be a sentence. */
function judge() {
  const game = newCampaign();
  const seen = { imported: 0, refused: 0 };
  async function check(content) {
    const findings = await readToTheEnd(content).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).toMatch(/^“map.json” cannot be imported\. .+\.$/s);
    });
    seen[findings ? 'imported' : 'refused']++;
    if (!findings) return;
    const { made } = game.run('import.commit', { items: findings.items });
    for (const { subject } of made)
      if (subject.type === 'holding') game.run('holding.view', { id: subject.id });
    game.run('history.undo');
  }
  return { seen, check };
}

const slotsOf = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
    : [];

const oddity = fc.oneof(
  fc.constantFrom(undefined, null, 0, -1, 0.5, 1e9, -1e308, 2 ** 32, '', 'x'.repeat(3000), [], {}),
  fc.integer({ min: -12, max: 12 }),
  fc.jsonValue({ maxDepth: 2 }),
);
const place = fc.noBias(fc.nat());

test.each(Object.keys(MAPS))('a %s map with odd values is imported or refused', async (format) => {
  const { seen, check } = judge();
  const changes = fc.array(fc.tuple(place, oddity), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(changes, (list) => {
    const file = structuredClone(MAPS[format]());
    const slots = slotsOf(file);
    for (const [at, value] of list) {
      const [owner, key] = slots[at % slots.length];
      owner[key] = value;
    }
    return check(file);
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
  expect(Math.min(seen.imported, seen.refused)).toBeGreaterThan(5);
});

test('a file with damaged bytes, or cut short, is imported or refused', async () => {
  const { seen, check } = judge();
  const starts = [
    '\xff\xd8\xff\xe1\0\x20Exif\0\0II',
    'RIFF\x10\0\0\0WEBPVP8L',
    'PK\x03\x04',
    '\xff\xfe',
    '',
  ];
  const original = fc.oneof(
    fc.constantFrom(realPng(40, 30), ...Object.values(MAPS).map((make) => bytesOf(make()))),
    fc
      .tuple(fc.constantFrom(...starts), fc.uint8Array({ maxLength: 80, size: 'max' }))
      .map(([start, rest]) => Buffer.concat([Buffer.from(start, 'latin1'), rest])),
  );
  const damage = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 3 });
  const property = fc.asyncProperty(
    original,
    damage,
    fc.option(place, { freq: 2 }),
    (bytes, hits, cut) => {
      const copy = Buffer.from(bytes);
      for (const [at, byte] of hits) copy[at % copy.length] = byte;
      return check(cut === null ? copy : copy.subarray(0, cut % copy.length));
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 400 });
  expect(Math.min(seen.imported, seen.refused)).toBeGreaterThan(5);
});
