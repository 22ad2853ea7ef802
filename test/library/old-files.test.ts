import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLibraryFile } from '#formats/library-file';
import { readAbility } from '#shared/abilities/read';
import { writeAbilities, writeAbility } from '#shared/abilities/write';
import { abilities } from '#shared/domain/ability';
import { abilitiesOfSpell, reminders } from '#shared/format-1/abilities';
import { LIBRARY_SECTIONS } from '#shared/library-sections';
import { partedAtSecrets } from '#shared/markup';
import { newCampaign } from '../support/campaign';
import { librarian } from '../support/library';
import { fixture, openCopy } from '../support/safety';

const oldFile = () => JSON.parse(readFileSync(fixture('library-1.json'), 'utf8'));
const bring = (game) =>
  librarian(game)
    .addEntries(readLibraryFile(oldFile()).found)
    .added.filter(({ outcome }) => outcome !== 'known')
    .map(({ outcome, name }) => `${outcome} ${name}`);

describe('a version 1 library file', () => {
  test('is read whole, with its prose as reminders and its spells as lines', () => {
    const { found, warnings } = readLibraryFile(oldFile());
    expect([found.length, warnings]).toEqual([oldFile().entries.length, []]);
    const named = (name) => found.find((entry) => entry.name === name);
    const hag = named('Bog hag');
    expect(hag.abilities).toMatchObject([
      { type: 'reminder', text: 'Immune to poison. Smells of peat.', hidden: false },
      { type: 'reminder', text: 'She is the miller’s', hidden: true },
      { type: 'reminder', text: 'lost daughter.', hidden: true },
      { quality: 'fearless' },
    ]);
    const spells = [hag.spells[0], ...['Test of Nerve', 'Loaded Dice', 'False Friend'].map(named)];
    expect(spells.map((spell) => writeAbilities(spell.abilities, 'as an action'))).toEqual([
      'd6 harm and stuck (cannot act) for 2 rounds to an enemy, Toughness halves',
      'Stubbornness save to an enemy',
      '4d6kh3 harm to an enemy, Alertness halves',
      'Stubbornness or “calm (%%charmed%%)” (−1 to Melee, Missile) for 2 rounds to an enemy',
    ]);
    expect(named('Tin owl')).toMatchObject({ text: 'It hoots.', price: null, abilities: [] });
    expect(named('A baron’s seal').text).toMatch(/^%%reported lost.*%%$/);
  });

  test('warns of a spoilt entry, and keeps the rest', () => {
    const file = oldFile();
    file.entries[3].effect = 7;
    expect(readLibraryFile(file).warnings).toEqual([
      'Entry 4, “Ember Lance”, was left out. Its “effect” is missing or cannot be read.',
    ]);
  });

  test.each([
    ['a new campaign', newCampaign],
    ['an upgraded one', () => openCopy('format-1-undone.trove')],
  ])('brings the GM’s own entries to %s, and no old starters', (_, open) => {
    const game = open();
    const own = ['Bog hag', 'Test of Nerve', 'Loaded Dice', 'False Friend', 'Tin owl'];
    expect(bring(game)).toEqual(['replaced Ogre', ...own.map((name) => `added ${name}`)]);
    expect(bring(game)).toEqual([]);
    const parts = LIBRARY_SECTIONS.map((section) => ({ section, ids: null }));
    const { version, entries } = JSON.parse(game.run('library.file', { parts, own: true }).text);
    expect(version).toBe(2);
    expect(entries.map(({ name }) => name).sort()).toEqual(
      ['Ogre', 'Trinkets', ...own.slice(0, -1)].sort(),
    );
  });
});

describe('what format 1 held', () => {
  const wordsIn = (text, isSecret) =>
    partedAtSecrets(text)
      .flatMap((part) => (part.isSecret === isSecret ? part.words : []))
      .join('')
      .replace(/[\s%]/g, '');

  test('as prose keeps every word, each line its own secrets, and a length that can be edited', () => {
    const piece = fc.constantFrom('%%', '%', '\n', '\n', '\n\n', ' ', 'a', 'b', '[[Odo]]');
    const prose = fc.tuple(fc.array(piece, { maxLength: 20 }), fc.constantFrom(1, 1, 1, 300));
    fc.assert(
      fc.property(prose, ([pieces, times]) => {
        const text = pieces.join('').repeat(times);
        const lines = abilities.parse(reminders(text)).map((line) => writeAbility(line));
        for (const isSecret of [true, false])
          expect(lines.map((line) => wordsIn(line, isSecret)).join('')).toBe(
            wordsIn(text, isSecret),
          );
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test.each(['', 'half-blind', 'on fire', 'ill (badly)', '%%cursed%%', '“odd”', '-1', 'dies', 'a'])(
    'as a spell with the condition “%s” is a line that reads the same again',
    (condition) => {
      const [ability] = abilitiesOfSpell(
        {
          dice: '',
          heals: false,
          save: 'Toughness',
          saveNegates: false,
          condition,
          conditionRounds: null,
          conditionStops: true,
          conditionModifier: -2,
        },
        true,
      );
      const moment = 'as an action';
      expect(readAbility(writeAbility(ability, moment), { conditions: [], moment })).toEqual(
        ability,
      );
    },
  );
});
