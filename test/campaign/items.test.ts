import { describe, expect, test } from 'vitest';
import { readLibraryFile } from '#formats/library-file';
import { lines } from '#resources/conditions';
import { starterItems } from '#resources/starters';
import { ITEM_KINDS } from '#shared/items';
import { newCampaign, startFight } from '../support/campaign';
import { librarian } from '../support/library';

const open = () => librarian(newCampaign());
const itemIn = (game, name) => game.run('library.item', { id: game.idOf('items', name) });
const ZAP = { price: 75, abilities: lines('as an action, 4 charges: 1d6 lightning') };

describe('a library item’s price and abilities', () => {
  test('come back when its table is reset, or when it is restocked', () => {
    const game = open();
    const { id, price, abilities } = itemIn(game, 'Wand of embers');
    game.run('library.updateItem', { id, ...ZAP });
    expect(game.table('Magic items').changed).toBe(true);
    game.run('table.reset', game.table('Magic items'));
    expect(itemIn(game, 'Wand of embers')).toMatchObject({ id, price: 600, abilities });
    game.run('library.remove', { section: 'items', id });
    expect(game.run('library.restock', { section: 'items' })).toBe(1);
    expect(itemIn(game, 'Wand of embers')).toMatchObject({ price, abilities });
  });

  test('are in its duplicate, and in a copy of its table that takes the original’s place', () => {
    const game = open();
    const { id } = itemIn(game, 'Wand of embers');
    game.run('library.updateItem', { id, ...ZAP });
    const twin = game.run('library.duplicate', { section: 'items', id });
    expect(game.run('library.item', { id: twin })).toMatchObject(ZAP);
    const table = { section: 'tables', id: game.idOf('tables', 'Magic items') };
    game.run('table.appoint', { id: game.run('library.duplicate', table), role: 'magic-items' });
    expect(itemIn(game, 'Wand of embers').id).not.toBe(id);
    expect(itemIn(game, 'Wand of embers')).toMatchObject(ZAP);
  });

  test.each([
    ['items', false],
    ['tables', false],
    ['tables', true],
  ])('travel in a file of %s (to a table that was edited: %s)', (section, isEdited) => {
    const [from, to] = [open(), open()];
    from.run('library.updateItem', { id: from.idOf('items', 'Wand of embers'), ...ZAP });
    if (isEdited) to.run('library.add', { section: 'items', name: 'Brass ear' });
    const { text } = from.run('library.file', { parts: [{ section, ids: null }], own: true });
    to.addEntries(readLibraryFile(JSON.parse(text)).found);
    expect(itemIn(to, 'Wand of embers')).toMatchObject(ZAP);
  });

  test('reach a campaign that has no table of equipment', () => {
    const game = open();
    game.campaign.db.sqlite.exec("DELETE FROM randomTables WHERE role = 'equipment'");
    expect(game.run('library.restock', { section: 'items' })).toBe(38);
    expect(game.table('Equipment for sale')).toMatchObject({ changed: false, problems: [] });
  });

  test('are a Trove’s own from its roll until it is plundered', () => {
    const game = open();
    const { id, abilities } = itemIn(game, 'Wand of embers');
    const holdingId = game.run('holding.create', { name: 'Pit', level: 1, stock: false });
    game.withDice('holding.rollTrove', { id: holdingId }, [1, 1, 1], 1, 3, 26);
    game.run('library.updateItem', { id, ...ZAP });
    const troveIds = [game.rows('troves').at(-1).id];
    game.run('plunder.bring', { troveIds, paper: null, characterIds: [], split: false });
    expect(game.run('party.stash').at(-1)).toMatchObject({
      name: 'Wand of embers',
      worth: 600,
      abilities,
      atWork: false,
    });
  });

  test('come with gear that is typed by its name, and only by its whole name', () => {
    const game = open();
    const characterId = game.enter('Ada', { gear: 'silver dagger' });
    game.run('gear.add', {
      characterId,
      text: "3 healing potions, a miser's axe, wand, a warm egg",
    });
    const told = ({ name, kind, magic, worth, abilities }) =>
      [name, kind, magic, worth, abilities.length].join();
    expect(game.sheetOf(characterId).gear.map(told)).toEqual([
      'Silver dagger,knife,false,30,1',
      'Healing potions,item,true,50,1',
      'Miser’s Axe,axe,true,700,3',
      'Wand,item,false,0,0',
      'A warm egg,item,false,0,0',
    ]);
    expect(game.sheetOf(characterId).gear.at(-1).notes).toBe('');
  });

  test('are offered for as many as are being typed', () => {
    const game = open();
    const [offer] = game.run('treasury.offers', { typed: '3 heal' });
    expect(offer).toMatchObject({ name: 'Healing potions', quantity: 3, price: 150 });
    game.run('library.giveItem', { ...offer, characterId: null }, { overrule: true });
    expect(game.run('party.roster')).toMatchObject({ purse: -150, stashed: 1 });
    expect(game.run('party.stash')).toMatchObject([{ quantity: 3 }]);
  });
});

test('at least 85% of the lines of the starter items run, and each that is magic has a line', () => {
  const all = ITEM_KINDS.flatMap(starterItems).flatMap(({ abilities }) => abilities);
  const running = all.filter(({ type }) => type !== 'reminder');
  expect(running.length / all.length).toBeGreaterThanOrEqual(0.85);
  const magic = ['magic-items', 'great-items'].flatMap(starterItems);
  expect(magic.filter(({ abilities }) => abilities.length === 0)).toEqual([]);
});

describe('a starter item in play', () => {
  const game = newCampaign();
  const subject = (id) => ({ type: 'character', id });

  test('heals whoever drinks it, and is one fewer', () => {
    const id = game.enter('Ada', { gear: '2 healing potions', hits: 1 });
    const [{ key }] = game.sheetOf(id).gear[0].powers;
    game.withDice('power.use', { user: subject(id), power: { key }, targets: [subject(id)] }, 3);
    expect(game.sheetOf(id)).toMatchObject({ hits: 5, gear: [{ quantity: 1 }] });
  });

  test('has a curse for Unveil Arcana to find, which is then printed', () => {
    const id = game.enter('Bo', {
      gear: 'miser’s axe',
      ways: { magic: 1 },
      spells: 'Unveil Arcana',
    });
    const { gear, spells } = game.sheetOf(id);
    const printed = () => JSON.stringify(game.run('sheets.forPlayers', { characterIds: [id] }));
    expect(printed()).not.toContain('Avarice');
    game.run('power.use', {
      user: subject(id),
      power: { spellId: spells[0].id },
      gearId: gear[0].id,
    });
    expect(printed()).toContain('Avarice');
  });

  test('bites what only silver harms, while it is the weapon in hand', () => {
    const own = newCampaign();
    own.enter('Cy', { gear: 'silver sword' });
    own.enter('Di', { gear: 'sword, silver dagger' });
    const id = own.run('library.add', { section: 'bestiary', name: 'Shade' });
    own.run('library.updateMonster', { id, abilities: lines('only harmed by silver') });
    const fight = startFight(own, 'shade 20 hits');
    for (const name of ['Cy', 'Di']) fight.report(name, 'hit for 4');
    expect(fight.who('Shade').hits).toBe(16);
  });
});

describe('gear', () => {
  const game = newCampaign();
  function carrying(text) {
    const characterId = game.enter('Ada', { gear: text });
    const gear = () => game.sheetOf(characterId).gear[0];
    const { id } = gear();
    const set = (left, line = 0, type = 'charges') =>
      game.call('uses.set', { of: { gearId: id }, line, type, left });
    return { characterId, id, gear, set };
  }
  const leftIn = ({ quantity, powers }) => [
    quantity,
    ...powers.flatMap(({ counts }) => counts.map(({ left }) => left)),
  ];

  test('keeps its charges from hand to hand, and a split neither makes nor loses any', () => {
    const { id, gear, set } = carrying('3 wands of embers');
    const stashed = () => leftIn(game.run('party.stash').at(0));
    set(2);
    const toId = game.enter('Bo');
    game.run('gear.give', { id, toId, quantity: 2 });
    expect([gear(), game.sheetOf(toId).gear[0]].map(leftIn)).toEqual([
      [1, 2],
      [2, 7],
    ]);
    game.run('gear.give', { id, toId: null });
    expect(stashed()).toEqual([1, 2]);
  });

  test('never hides full bottles behind an empty one', () => {
    const { id, gear, set } = carrying('2 healing potions');
    set(0);
    expect(leftIn(gear())).toEqual([1, 1]);
    set(0);
    expect(leftIn(gear())).toEqual([1, 0]);
    game.run('gear.update', { id, quantity: 3 });
    expect(leftIn(gear())).toEqual([3, 1]);
    expect(set(2).sentence).toBe('It has at most 1. To give it more, change its line.');
  });

  test('keeps each line’s count when its lines are moved, reworded or removed', () => {
    const { id, gear, set } = carrying('rod');
    const write = (...some) => game.run('gear.update', { id, abilities: lines(some.join('\n')) });
    const [fire, cold] = ['fire', 'cold'].map((kind) => `as an action, 5 charges: 1d6 ${kind}`);
    write(fire, cold);
    set(1, 0);
    set(4, 1);
    write(cold, fire.replace('1d6', '2d6'));
    expect(leftIn(gear())).toEqual([1, 4, 1]);
    write(fire.replace('1d6', '2d6'));
    expect(leftIn(gear())).toEqual([1, 1]);
  });

  test('changes the sheet’s FC, saves and speed only while it is at work', () => {
    const { characterId, id } = carrying('sword');
    const figures = () => {
      const { fc, speed, saves, gear } = game.sheetOf(characterId);
      return [gear[0].atWork, fc, speed, saves.find(({ name }) => name === 'Toughness').needs];
    };
    const abilities = lines('+2 FC\n+5 FC against undead\n+2 to Toughness\nhalf speed');
    game.run('gear.update', { id, abilities });
    expect(figures()).toEqual([true, 3, 15, 4]);
    game.run('gear.update', { id, inUse: false });
    expect(figures()).toEqual([false, 1, 30, 6]);
  });

  test('and techniques get back at dawn the daily uses that were set by hand', () => {
    const { characterId, set } = carrying('hearth flask');
    game.run('character.update', { characterId, abilities: lines('on hit, 2 a day: 1d6') });
    set(1, 0, 'a day');
    game.run('uses.set', { of: { characterId }, line: 0, type: 'a day', left: 0 });
    const left = () => {
      const { gear, techniques } = game.sheetOf(characterId);
      return [gear[0].powers[0], techniques[0]].map(({ counts }) => counts[0].left);
    };
    expect(left()).toEqual([1, 0]);
    game.run('clock.pass', { minutes: 24 * 60 });
    expect(left()).toEqual([3, 2]);
  });
});
