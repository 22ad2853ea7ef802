import { describe, expect, test } from 'vitest';
import { createSample } from '#campaign/sample/index';
import { lines } from '#resources/conditions';
import { IN_MEMORY } from '#store/file';
import { drive, newCampaign, tracker } from '../support/campaign';
import { librarian } from '../support/library';

const open = () => librarian(newCampaign());

describe('a section', () => {
  test('is narrowed by words in any case or accents, with names before descriptions', () => {
    const game = open();
    game.run('library.add', { section: 'bestiary', name: 'Zombie Tröll' });
    expect(game.names('bestiary', 'TROLL')).toEqual(['Zombie Tröll', 'Bridge troll']);
    expect(game.names('bestiary', 'toll')[0]).toBe('Toll knight');
    expect(game.names('bestiary', 'toll')).toContain('Bell golem');
    expect(game.names('bestiary', '%')).toEqual([]);
  });

  test.each([
    ['bestiary', 'Wolf'],
    ['spells', 'Hailstone'],
    ['items', 'Iron acorn'],
    ['tables', 'Weather'],
  ])('of %s duplicates %s under a new name, deletes it, and brings it back', (section, name) => {
    const game = open();
    const id = game.idOf(section, name);
    game.run('library.duplicate', { section, id });
    game.run('library.remove', { section, id });
    expect(game.names(section).filter((other) => other.startsWith(name))).toEqual([`${name} (2)`]);
    game.run('library.remove', { section, id: game.idOf(section, `${name} (2)`) });
    expect(game.run('library.restock', { section })).toBe(1);
    expect(game.names(section)).toContain(name);
  });
});

describe('a monster', () => {
  test('changes one field at a time, and its plural follows its name until written by hand', () => {
    const game = open();
    const id = game.idOf('bestiary', 'Ogre');
    const change = (patch) => {
      game.run('library.updateMonster', { id, ...patch });
      return game.run('library.monster', { id });
    };
    expect(change({ name: 'Harpy' })).toMatchObject({ plural: 'Harpies', level: 4, melee: 'axe' });
    change({ plural: 'Harpy flock' });
    expect(change({ name: 'Siren' }).plural).toBe('Harpy flock');
    expect(game.refused('library.updateMonster', { id, damage: '2d' }).field).toBe('damage');
  });

  test('goes into a new fight, then into the one under way, whatever it is called', () => {
    const game = open();
    game.enter('Ada');
    const id = game.run('library.add', { section: 'bestiary', name: '7 spear level 9' });
    const { fightId } = game.withDice('library.sendMonsters', { id, amount: 'd4' }, 2, 5, 3);
    const fight = tracker(game, fightId);
    expect(fight.members().map(({ name, hits }) => [name, hits])).toEqual([
      ['Ada', 8],
      ['7 spear level 9 #1', 5],
      ['7 spear level 9 #2', 3],
    ]);
    const destination = () => game.run('library.destinations', { fightId: null, roomId: null });
    expect(destination().fight).toBeNull();
    game.run('fight.begin', { fightId });
    expect(destination().fight.id).toBe(fightId);
    game.run('library.sendMonsters', { id: game.idOf('bestiary', 'Ogre'), amount: '1', fightId });
    expect(game.log().at(-1)).toBe('Ogre joins the fight');
    expect(game.refused('library.sendMonsters', { id, amount: '0', fightId }).field).toBe('amount');
  });

  test('goes into a room, as a resident of its Holding', () => {
    const game = librarian(drive(createSample(IN_MEMORY)));
    const [{ id: roomId, holdingId }] = game.rows('rooms');
    game.run('library.sendMonsters', { id: game.idOf('bestiary', 'Wolf'), amount: '3', roomId });
    expect(game.rows('monsters').filter((monster) => monster.roomId === roomId)).toHaveLength(3);
    expect(game.rows('monsterGroups').at(-1).holdingId).toBe(holdingId);
  });

  test('answers to its whole name in a typed line, though that holds a kind of armour', () => {
    const game = open();
    const id = game.run('library.add', { section: 'bestiary', name: 'Armour, animated plate' });
    game.run('library.updateMonster', { id, level: 7 });
    const fightId = game.run('fight.create');
    expect(
      game.run('fight.readFoes', { fightId, text: '1 armour, animated plate shield' }).summary,
    ).toBe('1 Armour, animated plate · Level 7 · FC 2 · shield');
  });
});

test('a spell is learnt as it was edited, and no two share a name', () => {
  const game = open();
  const characterId = game.enter('Ada');
  const id = game.idOf('spells', 'Ember Lance');
  game.run('library.updateSpell', { id, abilities: lines('as an action: 3d6') });
  game.run('spell.learn', { characterId, name: 'Ember Lance' });
  expect(game.sheetOf(characterId).spells[0]).toMatchObject({
    range: '60 ft',
    abilities: lines('as an action: 3d6'),
  });
  expect(game.run('library.spell', { id }).knownBy).toEqual(['Ada']);
  expect(game.refused('library.updateSpell', { id, name: 'hail stone' }).field).toBe('name');
});

describe('an item', () => {
  test('is a row of the table that stocks Troves', () => {
    const game = open();
    const id = game.run('library.add', { section: 'items', name: 'Glass sword' });
    game.run('library.updateItem', { id, text: 'breaks once' });
    expect(game.run('library.item', { id }).rolled).toBe('31 on 1d31');

    const holdingId = game.run('holding.create', { name: 'Pit', level: 1, stock: false });
    game.withDice('holding.rollTrove', { id: holdingId }, [1, 1, 1], 1, 3, 31);
    expect(game.rows('troves').at(-1).special).toBe('Glass sword: breaks once');

    game.run('table.updateRow', { id, text: 'Ice sword: melts' });
    expect(game.run('library.item', { id })).toMatchObject({ name: 'Ice sword', text: 'melts' });
  });

  test('that changes its kind leaves both tables whole', () => {
    const game = open();
    const id = game.idOf('items', 'Iron acorn');
    const dice = () =>
      ['Magic items', 'Great Items'].map(game.table).map((t) => [t.die, t.problems]);
    game.run('library.updateItem', { id, role: 'great-items' });
    expect(dice()).toEqual([
      ['1d29', []],
      ['1d37', []],
    ]);
    expect(game.run('library.item', { id }).rolled).toBe('37 on 1d37');
  });

  test('is given as magic gear of the kind that its name says', () => {
    const game = open();
    const characterId = game.enter('Ada');
    game.run('library.giveItem', { id: game.idOf('items', 'Rowan Bow'), characterId });
    expect(game.rows('gear')).toMatchObject([{ characterId, kind: 'bow', magic: 1 }]);
    expect(game.log().at(-1)).toBe('Rowan Bow gained by Ada');
  });

  test('is bought only with thalers that the buyer has', () => {
    const game = open();
    const characterId = game.enter('Ada');
    const deal = { id: game.idOf('items', 'Rowan Bow'), characterId, source: 'a pedlar' };
    game.run('thalers.record', { characterId, thalers: 50, to: 'earned', reason: '' });
    expect(game.call('library.giveItem', { ...deal, price: 51 }).kind).toBe('refused');
    game.run('library.giveItem', { ...deal, price: 50 });
    expect(game.rows('ledger').at(-1)).toMatchObject({ thalers: -50, reason: 'Bought: a pedlar' });
  });

  test('keeps its id when its table is reset', () => {
    const game = open();
    const id = game.idOf('items', 'Hearth flask');
    game.run('library.remove', { section: 'items', id: game.idOf('items', 'Quiet Knife') });
    expect(game.table('Magic items').changed).toBe(true);
    game.run('table.reset', game.table('Magic items'));
    expect(game.table('Magic items').changed).toBe(false);
    expect(game.idOf('items', 'Hearth flask')).toBe(id);
  });
});

describe('a table', () => {
  test('grows and shrinks its die with its rows', () => {
    const game = open();
    const id = game.write('Birds', 'rook', 'wren', 'owl');
    expect(game.table('Birds')).toMatchObject({ die: '1d3', problems: [] });
    game.run('table.removeRow', game.rowsOf(id)[0]);
    expect(game.table('Birds').die).toBe('1d2');
    expect(game.rowsOf(id)).toMatchObject([
      { low: 1, text: 'wren', chance: 0.5 },
      { low: 2, text: 'owl' },
    ]);
  });

  test('on other dice points out a gap, and fills it with the next row', () => {
    const game = open();
    const { id } = game.table('Room dressing');
    game.run('table.removeRow', game.rowsOf(id)[6]);
    expect(game.table('Room dressing').problems).toEqual([
      expect.stringMatching(/^No row has 21\./),
    ]);
    game.run('table.addRows', { id, text: 'A hat' });
    expect(game.rowsOf(id)[6]).toMatchObject({ low: 21, text: 'A hat' });
  });

  test('is rolled into the log on real dice, asked for one by one', () => {
    const game = open();
    const id = game.write('Camp', 'empty', '1d4 tents in [[Reactions]]');
    const asked = game.call(
      'table.roll',
      { id },
      { hands: { gm: true }, answers: [{ kind: 'total', total: 2 }] },
    );
    expect(asked.question).toMatchObject({ expression: '1d4', why: 'within Camp' });
    game.withDice('table.roll', { id }, 2, 3, [1, 1]);
    expect(game.log().at(-1)).toBe('Camp: 3 tents in They attack at once');
    expect(game.run('log.recent', { limit: 1 }).entries[0].working).toHaveLength(3);
  });

  test('is still called after a rename, and one undo takes both back', () => {
    const game = open();
    game.write('Camp', '[[birds]]!');
    const id = game.write('Birds', 'rook');
    const before = game.snapshot();
    game.run('table.update', { id, name: 'Fowl' });
    expect(game.table('Fowl').calledBy).toMatchObject([{ name: 'Camp' }]);
    game.run('history.undo');
    expect(game.snapshot()).toEqual(before);
    game.run('history.redo');
    expect(game.run('table.roll', game.table('Camp'))).toBe('rook!');
    for (const name of ['2d6', 'a]]b', 'camp'])
      expect(game.refused('table.update', { id, name }).field).toBe('name');
  });

  test('points out a missing table and an endless loop', () => {
    const game = open();
    const id = game.write('Hen', '[[Egg]]');
    expect(game.table('Hen').problems).toEqual(['Row 1 calls “Egg”, but no table has that name.']);
    game.write('Egg', '[[Hen]]');
    expect(game.table('Hen').problems).toEqual([game.refused('table.roll', { id }).sentence]);
  });

  test('that the rules need cannot be deleted, but another can take its place', () => {
    const game = open();
    const old = game.table('Great Items');
    expect(game.refused('library.remove', { section: 'tables', id: old.id }).sentence).toMatch(
      /rules need/,
    );
    const id = game.write('From the book', 'Orb: sees', 'Rod: rules');
    game.run('table.appoint', { id, role: 'great-items' });
    const items = game.run('library.section', { section: 'items', group: 'Great Item' }).entries;
    expect(items.map(({ name }) => name)).toEqual(['Orb', 'Rod']);
    game.run('library.remove', { section: 'tables', id: old.id });
  });

  test('of 50,000 rows is read a page at a time, searched, rolled, and takes no more', () => {
    const game = open();
    const rows = Array.from({ length: 50_000 }, (_, i) => ({
      low: i + 1,
      high: i + 1,
      text: `No. ${i + 1}`,
    }));
    const [{ id }] = game.addEntries([{ kind: 'table', name: 'Big', die: '1d50000', rows }]).added;
    expect(game.table('Big')).toMatchObject({ size: 50_000, problems: [] });
    const last = game.run('library.rows', { id, page: 9999 });
    expect([last.page, last.rows.length, last.rows.at(-1).low]).toEqual([499, 100, 50_000]);
    expect(game.run('library.rows', { id, words: 'no. 49999' }).total).toBe(1);
    expect(game.withDice('table.roll', { id }, 43_210)).toBe('No. 43210');
    expect(game.call('table.addRows', { id, text: 'more' }).sentence).toMatch(/at most 50,000/);
  });
});
