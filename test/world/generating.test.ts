import { expect, test } from 'vitest';
import { believedRegion } from '#play/travel/position';
import { loadRegion } from '#records/region';
import { WORLD_TABLES } from '#resources/world-tables';
import { linksIn } from '#shared/markup';
import { hexAt } from '#shared/region/hexes';
import { isKnown, terrainAt } from '#shared/region/model';
import { newCampaign } from '../support/campaign';
import { realPng } from '../support/maps';

const SMALL = { seed: 'fen', columns: 16, rows: 12 };

function inWorld(diceSeed, recipe = SMALL) {
  const game = newCampaign(diceSeed);
  return { ...game, homeId: game.run('world.generate', recipe) };
}

function rewrite({ run, rows }, role, text) {
  const { id } = rows('randomTables').find((table) => table.role === role);
  const old = rows('tableRows').filter(({ tableId }) => tableId === id);
  run('table.addRows', { id, text });
  for (const row of old) run('table.removeRow', { id: row.id });
}

/** Without the ids, which depend on what was opened before it. */
function contentsOf({ run }, id) {
  const { rooms, trove, threshold } = run('holding.view', { id });
  const { floor, features } = run('map.view', { holdingId: id });
  const whole = { rooms, trove: { ...trove, prospect: '' }, threshold, floor, features };
  return JSON.stringify(whole, (key, value) => (/^id$|Id$/.test(key) ? undefined : value));
}

test('one command makes a home town with people, rumours and the party in it, and one undo unmakes it', () => {
  const game = newCampaign();
  const before = game.snapshot();
  const homeId = game.run('world.generate', {});
  const { rows, campaign } = game;
  const { region, party } = believedRegion(campaign.db);
  const home = region.places.find(({ id }) => id === homeId);
  expect(rows('places').find(({ id }) => id === homeId).town).toBe(1);
  expect(party.x).toBeCloseTo(home.at.x);
  expect(party.y).toBeCloseTo(home.at.y);
  expect(isKnown(region, home.hex)).toBe(true);

  const here = (table) => rows(table).filter(({ placeId }) => placeId === homeId);
  expect(here('notes').filter(({ kind }) => kind === 'person')).toHaveLength(4);
  expect(new Set(here('rumours').map(({ isTrue }) => isTrue))).toEqual(new Set([0, 1]));
  const factions = rows('notes').filter(({ kind }) => kind === 'faction');
  expect(rows('factionPlans').map(({ noteId }) => noteId)).toEqual(factions.map(({ id }) => id));
  expect(rows('factionPlans').map(({ everyDays }) => everyDays)).toEqual([10, 14]);
  const links = linksIn(`${rows('notes').map(({ text }) => text)}`);
  expect(new Set(links.map(({ subject }) => subject?.type))).toEqual(new Set(['place']));
  expect(JSON.stringify(['notes', 'rumours', 'factionPlans'].map(rows))).not.toMatch(/[A-Z]{4}/);

  game.run('history.undo');
  expect(game.snapshot()).toEqual(before);
});

test('the players know the towns, and the one place that they have heard of', () => {
  const { campaign, rows } = inWorld();
  const known = loadRegion(campaign.db).places.filter((place) => place.known);
  const towns = rows('places').filter(({ town }) => town);
  expect(known.map(({ id }) => id)).toEqual([
    ...towns.map(({ id }) => id),
    rows('holdings')[0].placeId,
  ]);
  expect(rows('rumours').filter(({ heardAt }) => heardAt !== null)).toMatchObject([{ isTrue: 1 }]);
});

test('the preview shows what is made, and the same seed makes it in any campaign', () => {
  const game = newCampaign('one');
  const { seed, name, chart } = game.run('world.preview', { draw: 3 });
  expect(game.run('world.preview', { draw: 4 }).seed).not.toBe(seed);
  for (const { campaign } of [inWorld('one', { draw: 3 }), inWorld('other', { seed })]) {
    const region = loadRegion(campaign.db);
    expect(region).toMatchObject({ name, terrain: chart.terrain, ways: chart.ways });
    expect(region.places).toMatchObject(
      chart.pins.map(({ name, at }) => ({ name, hex: hexAt(chart.grid, at) })),
    );
  }
});

test('a Holding is the same whenever it is opened, and opening it uses none of the table’s dice', () => {
  const [early, late] = [inWorld('one'), inWorld('other')];
  expect(early.rows('rooms')).toEqual([]);
  const dice = early.rows('dice');
  early.run('holding.open', { id: 2 }, { hands: { gm: true, player: true } });
  expect(early.rows('dice')).toEqual(dice);

  late.run('character.random', { level: 5 });
  late.run('holding.open', { id: 3 });
  late.run('clock.pass', { minutes: 600 });
  late.run('holding.open', { id: 2 });
  expect(contentsOf(late, 2)).toBe(contentsOf(early, 2));
  expect(early.run('holding.view', { id: 2 })).toMatchObject({ unopened: false, unstocked: false });

  const opened = early.snapshot();
  early.run('holding.open', { id: 2 });
  expect(early.snapshot()).toEqual(opened);
});

test('a true rumour names those who turn out to live there, and a false one does not', () => {
  const { run, rows } = inWorld();
  const ofPlaces = rows('rumours').filter(({ aboutType }) => aboutType === 'place');
  expect(ofPlaces.length).toBeGreaterThan(4);
  for (const { text, isTrue, aboutId } of ofPlaces) {
    const { id } = rows('holdings').find(({ placeId }) => placeId === aboutId);
    run('holding.open', { id });
    const kinds = run('holding.view', { id }).rooms.flatMap(({ residents }) => residents);
    const isNamed = kinds.some(({ block }) => text.includes(block.plural.toLowerCase()));
    expect([text, isNamed]).toEqual([text, Boolean(isTrue)]);
  }
});

test('rooms given to an unopened Holding are not stocked over', () => {
  const { run, rows } = inWorld();
  run('room.add', { holdingId: 1, name: 'My own porch' });
  run('holding.open', { id: 1 });
  expect(rows('rooms')).toMatchObject([{ name: 'My own porch' }]);
});

test('the nearest Holdings are of the party’s level, and none is above 12', () => {
  const game = newCampaign();
  game.enter('Veteran', { ways: { steel: 11 } });
  game.run('world.generate', SMALL);
  const levels = game.rows('holdings').map(({ level }) => level);
  expect([levels[0], Math.max(...levels)]).toEqual([11, 12]);
});

test('a region is replaced only on the GM’s word, and its places are kept, each on dry land of its own', () => {
  const game = inWorld();
  game.run('atlas.setPicture', { bytes: realPng(60, 40) });
  const old = game.rows('places').map(({ name }) => name);
  const { sentence, canOverrule } = game.refused('world.generate', SMALL);
  expect([sentence, canOverrule]).toEqual([expect.stringContaining('picture and hexes'), true]);

  game.run('world.generate', SMALL, { overrule: true });
  const region = loadRegion(game.campaign.db);
  expect(region.places.slice(0, old.length).map(({ name }) => name)).toEqual(old);
  for (const key of ['name', 'hex'])
    expect(new Set(region.places.map((place) => place[key])).size).toBe(2 * old.length);
  expect(region.places.filter(({ name }) => name.includes('('))).toEqual([]);
  expect(region.places.filter(({ hex }) => terrainAt(region, hex) === 'water')).toEqual([]);
});

test('it is named from the GM’s own tables, however short and plain', () => {
  const game = newCampaign();
  for (const role of ['towns-river', 'towns-coast', 'towns-inland']) rewrite(game, role, 'Ur $&');
  rewrite(game, 'factions', 'The Mob');
  game.run('world.generate', SMALL);
  const towns = game.rows('places').filter(({ town }) => town);
  expect(towns.slice(0, 2).map(({ name }) => name)).toEqual(['Ur $&', 'Ur $& (2)']);
  expect(game.rows('factionPlans').map(({ steps }) => JSON.parse(steps).length)).toEqual([4, 4]);
});

test('a campaign from before these tables, with an empty bestiary, gets a world and the tables', () => {
  const game = newCampaign();
  const roles = Object.keys(WORLD_TABLES);
  const { sqlite } = game.campaign.db;
  for (const role of roles) sqlite.prepare('DELETE FROM randomTables WHERE role = ?').run(role);
  sqlite.exec('DELETE FROM bestiary');
  const { chart } = game.run('world.preview', SMALL);
  game.run('world.generate', SMALL);
  game.run('holding.open', { id: 1 });
  expect(game.rows('places')).toHaveLength(chart.pins.length);
  expect(game.rows('monsters').length).toBeGreaterThan(0);
  expect(game.rows('randomTables').filter(({ role }) => roles.includes(role))).toHaveLength(11);
});

test('a size beyond the limits is refused', () => {
  expect(newCampaign().refused('world.generate', { columns: 301 }).sentence).toBe(
    'The columns of a generated region must be a whole number from 12 to 100.',
  );
});
