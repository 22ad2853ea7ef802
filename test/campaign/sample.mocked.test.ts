import { expect, test, vi } from 'vitest';
import { createSample } from '#campaign/sample/index';
import { linksIn } from '#shared/markup';
import { IN_MEMORY } from '#store/file';
import { drive } from '../support/campaign';

const game = drive(createSample(IN_MEMORY));
const { run, rows } = game;

test('the sample opens before game night 4, with a level to take and nothing to undo', () => {
  expect(run('party.roster').characters.map((c) => c.level)).toEqual([3, 3, 3, 1]);
  expect(run('campaign.overview')).toMatchObject({
    night: 4,
    playing: false,
    rising: 1,
  });
  expect(run('campaign.steps').undo).toBeNull();
  expect(run('reminder.list', {}).map(({ due }) => due)).toEqual([0, 0, 0, 0]);
});

// If a change to the rules fails this, give the fight other dice or rewrite the journal.
test('its past nights went as its journal says', () => {
  expect(run('night.forPlayers', { id: 2 })).toMatch(
    /ribs cracked.*What happened.*A fight with.*cracked ribs.*Hulk is safe.*reaches level 3/s,
  );
  const ends = game.log().filter((line) => line.startsWith('The fight ends'));
  expect(ends).toEqual(Array(2).fill(expect.stringContaining('The party holds the field')));
  expect(game.sheetOf(1).wounds).toMatchObject([{ name: 'cracked ribs' }]);
});

test('one Holding is half explored, one untouched, one plundered and three unopened, and every room has a way in', () => {
  const holdings = rows('holdings').map(({ id }) => ({
    ...run('holding.view', { id }),
    seen: run('map.view', { holdingId: id }).revealed.length > 0,
  }));
  expect(holdings).toMatchObject([
    { name: 'The Drowned Belfry', seen: true, trove: { state: 'hidden' }, warnings: [] },
    { name: 'The Toll House', seen: false, trove: { state: 'hidden' }, warnings: [] },
    { name: 'The Smugglers’ Hulk', seen: true, trove: { state: 'safe' } },
    ...[4, 6, 7].map((level) => ({ level, unopened: true })),
  ]);
  const shut = holdings.flatMap(({ rooms }) => rooms).filter(({ exits }) => exits.length === 0);
  expect(shut).toEqual([]);
});

test('it has a region with a journey, a town, rumours and plans behind it', () => {
  const { places, ways } = run('region.view');
  expect(new Set(ways.map(({ kind }) => kind))).toEqual(new Set(['river', 'road']));
  expect(places.filter(({ known }) => !known).map(({ name }) => name)).toEqual([
    'Wyrm Mere',
    'Giant’s Stair',
    'The Cold Forge',
  ]);
  expect(game.log()).toContainEqual(expect.stringMatching(/travels 6 miles.*to Eel Weir Abbey/));
  expect(run('travel.view')).toMatchObject({ holdingId: 1, believed: null, encounter: null });
  const { id } = places.find(({ name }) => name === 'Eel Weir');
  expect(run('town.page', { id })).toMatchObject({ town: true, visits: [{}, {}] });
  const heard = run('rumour.list').filter(({ heardAt }) => heardAt !== null);
  expect(heard.map(({ isTrue }) => isTrue)).toEqual([true, false]);
  expect(run('factionPlan.list').map(({ taken }) => taken)).toEqual([4, 1]);
  for (const place of places.filter(({ name }) => name !== 'Eel Weir Abbey'))
    expect(run('travel.plan', { to: { placeId: place.id } }).outlook.miles).toBeGreaterThan(0);
});

test('it has a condition, a hidden ability and a trap to try', () => {
  expect(rows('conditions')).toMatchObject([{ name: 'soaked', characterId: 4 }]);
  const lantern = game.sheetOf(3).gear.find(({ name }) => name === 'Ebb lantern');
  expect(lantern.abilities).toContainEqual(
    expect.objectContaining({ hidden: true, type: 'bonus' }),
  );
  const { features } = run('map.view', { holdingId: 1 });
  expect(features.find(({ kind }) => kind === 'trap').abilities).toMatchObject([
    { type: 'trigger' },
  ]);
});

test('every link in it is bound to something', () => {
  const pages = JSON.stringify(
    ['notes', 'nights', 'rooms', 'characters', 'places'].map((table) => rows(table)),
  );
  const texts = pages + rows('holdings').map(({ notes }) => notes);
  const links = linksIn(texts);
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter(({ subject }) => !subject)).toEqual([]);
});

test('it plays out the same without the starter monsters and spells', async () => {
  vi.resetModules();
  vi.doMock('#resources/bestiary', () => ({ STARTER_BESTIARY: [] }));
  vi.doMock('#resources/spells', async (real) => ({ ...(await real()), STARTER_SPELLS: [] }));
  const bare = drive((await import('#campaign/sample/index')).createSample(IN_MEMORY));
  expect(bare.rows('bestiary').map(({ name }) => name)).not.toContain('Skeleton');
  expect(bare.log()).toEqual(game.log());
});

test('its prepared fight can be played', () => {
  const { run } = drive(createSample(IN_MEMORY));
  const [{ id: fightId, status }] = run('fights.list');
  expect(status).toBe('prepared');
  run('fight.begin', { fightId });
  for (
    let view = run('fight.view', { fightId });
    !view.verdict;
    view = run('fight.view', { fightId })
  ) {
    if (view.turn) run('fight.act', { fightId, id: view.turn.actorId });
    else run('fight.endPhase', { fightId });
  }
  run('fight.end', { fightId });
  expect(run('fight.view', { fightId }).summary.characters).toHaveLength(4);
});
