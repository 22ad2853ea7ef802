import { describe, expect, test } from 'vitest';
import { readLibraryFile } from '#formats/library-file';
import { LIBRARY_SECTIONS } from '#shared/library-sections';
import { newCampaign } from '../support/campaign';
import { librarian } from '../support/library';

const open = () => librarian(newCampaign());
const EVERYTHING = LIBRARY_SECTIONS.map((section) => ({ section, ids: null }));
const fileOf = (game, parts = EVERYTHING, own = false) => game.run('library.file', { parts, own });
const read = ({ text }) => readLibraryFile(JSON.parse(text));
const bring = (game, file) =>
  game
    .addEntries(read(file).found)
    .added.filter(({ outcome }) => outcome !== 'known')
    .map(({ outcome, name }) => `${outcome} ${name}`);

const GHOUL = { kind: 'monster', name: 'Ghoul', level: 2, armour: 'light', source: 'Ghoul: HD 2*' };

function wellUsed() {
  const game = open();
  game.addEntries([GHOUL]);
  game.run('library.updateMonster', { id: game.idOf('bestiary', 'Ogre'), level: 5 });
  game.run('library.add', { section: 'spells', name: 'O\'Brien "the Bold"' });
  game.run('library.add', { section: 'items', name: '<img src=x>', role: 'trinkets' });
  game.write('Birds', 'rook', 'wren');
  game.write('Camp', '[[Birds]] and [[Names]]');
  return game;
}

describe('a library file', () => {
  test('makes a new campaign’s library the same as the old one’s, and a second time adds nothing', () => {
    const [file, game] = [fileOf(wellUsed()), open()];
    expect(bring(game, file)).toEqual([
      'replaced Ogre',
      'added Ghoul',
      'added O\'Brien "the Bold"',
      'replaced Trinkets',
      'added Birds',
      'added Camp',
    ]);
    expect(fileOf(game).text).toBe(file.text);
    const before = game.snapshot();
    expect(bring(game, file)).toEqual([]);
    expect(game.snapshot()).toEqual(before);
  });

  test('can hold only what the GM added or changed', () => {
    expect(fileOf(wellUsed(), EVERYTHING, true).contents).toBe('2 monsters, 1 spell and 3 tables');
    expect(open().refused('library.file', { parts: EVERYTHING, own: true }).sentence).toMatch(
      /nothing/,
    );
  });

  test('of one table brings along the tables that it calls', () => {
    const game = wellUsed();
    const file = fileOf(game, [{ section: 'tables', ids: [game.idOf('tables', 'Camp')] }]);
    expect(read(file).found.map(({ name }) => name)).toEqual(['Camp', 'Birds', 'Names']);
  });

  test('overwrites nothing that the GM wrote, and its tables still call each other', () => {
    const game = open();
    game.write('Birds', 'dodo');
    game.run('library.updateMonster', { id: game.idOf('bestiary', 'Wolf'), level: 9 });
    game.run('library.add', { section: 'items', name: 'Brass ear', role: 'trinkets' });
    const file = fileOf(wellUsed());
    bring(game, file);
    expect(game.rowsOf(game.idOf('tables', 'Birds'))).toMatchObject([{ text: 'dodo' }]);
    expect(game.table('Camp').calls.map(({ name }) => name)).toEqual(['Names', 'Birds (2)']);
    expect(game.rows('bestiary').filter(({ name }) => name === 'Wolf')).toMatchObject([
      { level: 9 },
    ]);
    expect(game.names('items')).toEqual(expect.arrayContaining(['Brass ear', '<img src=x>']));
    expect(game.table('Trinkets')).toMatchObject({ size: 14, problems: [] });
    expect(bring(game, file)).toEqual([]);
  });

  test('finds a table of the rules under whatever name the campaign gives it', () => {
    const game = open();
    game.run('table.update', { id: game.idOf('tables', 'Names'), name: 'Folk' });
    const file = fileOf(wellUsed());
    bring(game, file);
    expect(game.table('Camp').calls.map(({ name }) => name)).toEqual(['Folk', 'Birds']);
    expect(bring(game, file)).toEqual([]);
  });

  test('is told from other JSON, and refused when it is newer or broken', () => {
    const format = 'trovekeeper-library';
    for (const other of [null, [], { entries: [] }]) expect(readLibraryFile(other)).toBeNull();
    expect(() => readLibraryFile({ format, version: 3, entries: [] })).toThrow(/newer Trovekeeper/);
    expect(() => readLibraryFile({ format, version: 1 })).toThrow(/list of entries/);
  });

  test('warns of each entry that cannot be used, and keeps the rest', () => {
    const json = JSON.parse(fileOf(open(), [{ section: 'spells', ids: [1, 2, 3, 4] }]).text);
    json.entries[0].level = 99;
    json.entries[1].abilities = 7;
    json.entries[2] = { kind: 'vehicle' };
    expect(readLibraryFile(json)).toMatchObject({
      found: [{ name: 'Stanch' }],
      warnings: [
        'Entry 1, “Unveil Arcana”, was left out. Spell level must be a whole number from 0 to 12.',
        'Entry 2, “Cinder Flick”, was left out. Its “abilities” is missing or cannot be read.',
        'Entry 3 was left out. It is not a monster, spell, item, condition or table.',
      ],
    });
  });
});

describe('what a reader found', () => {
  test('keeps its original text, and is known again after it was edited', () => {
    const game = open();
    const [{ id }] = game.addEntries([GHOUL]).added;
    game.run('library.updateMonster', { id, level: 6 });
    expect(game.addEntries([GHOUL]).added).toMatchObject([{ id, outcome: 'known' }]);
    expect(game.run('library.monster', { id })).toMatchObject({
      plural: 'Ghouls',
      source: GHOUL.source,
    });
  });

  test('never replaces a starter, and is left out with a warning if its dice cannot be read', () => {
    const table = {
      kind: 'table',
      name: 'Names',
      die: '1d1',
      rows: [{ low: 1, high: 1, text: 'Al' }],
    };
    expect(open().addEntries([table, { ...GHOUL, damage: 'lots' }])).toMatchObject({
      added: [{ name: 'Names (2)', outcome: 'added' }],
      warnings: [expect.stringMatching(/^“Ghoul” was left out\. “lots” is not dice/)],
    });
  });
});
