import { describe, expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { vaultFiles } from '#features/exporting/vault/index';
import { regionPlaces, setPlaceKnown } from '#records/region';
import { newCampaign } from '../support/campaign';

function marches() {
  const game = newCampaign();
  const { run, campaign } = game;
  const town = run('place.add', { name: 'Eel Weir' });
  run('town.set', { id: town, town: true });
  const tomb = run('holding.create', { name: 'Tomb', place: 'Barrow', level: 1, stock: false });
  const barrow = game.rows('places').at(-1).id;
  const hermit = run('note.create', { title: 'Hermit', kind: 'person', placeId: barrow });
  const abouts = {
    place: { type: 'place', id: barrow },
    holding: { type: 'holding', id: tomb },
    note: { type: 'note', id: hermit },
  };
  return {
    ...game,
    town,
    barrow,
    abouts,
    tell: (text, more) => run('rumour.save', { text, placeId: town, about: abouts.place, ...more }),
    mark: (id, heard) => run('rumour.setHeard', { id, heard }),
    isOnTheirMap: () => regionPlaces(campaign.db).find(({ id }) => id === barrow).known,
  };
}

describe('a rumour that is heard', () => {
  test.each(['place', 'holding', 'note'])(
    'about a %s puts its place on the map, true or not',
    (type) => {
      const game = marches();
      const id = game.tell('It is empty.', { about: game.abouts[type], isTrue: false });
      expect(game.isOnTheirMap()).toBe(false);
      game.mark(id, true);
      expect(game.isOnTheirMap()).toBe(true);
      expect(game.log().at(-1)).toBe('The party hears in Eel Weir: “It is empty.”');
    },
  );

  test('takes its place off the map again once no heard rumour points there', () => {
    const game = marches();
    const ids = ['One', 'Two'].map((text) => game.tell(text));
    for (const id of ids) game.mark(id, true);
    game.mark(ids[0], false);
    expect(game.isOnTheirMap()).toBe(true);
    game.tell('Two', { id: ids[1], about: null });
    expect(game.isOnTheirMap()).toBe(false);
  });

  test('is followed once the party has been there, and its place then stays on the map', () => {
    const game = marches();
    const id = game.tell('Gold!');
    game.mark(id, true);
    const isFollowed = () => game.run('rumour.list')[0].followed;
    game.run('clock.rest');
    expect(isFollowed()).toBe(false);
    game.run('travel.place', { to: { placeId: game.barrow } });
    expect(isFollowed()).toBe(true);
    game.mark(id, false);
    expect(game.isOnTheirMap()).toBe(true);
  });

  test('never hides a place that the players knew before', () => {
    const game = marches();
    setPlaceKnown(game.campaign.db, game.barrow, true);
    const id = game.tell('Old news');
    for (const heard of [true, false]) game.mark(id, heard);
    expect(game.isOnTheirMap()).toBe(true);
  });
});

test('the roll is among the unheard rumours of this town and of any town', () => {
  const game = marches();
  game.mark(game.tell('Stale'), true);
  game.tell('Far off', { placeId: game.barrow });
  const [local, common] = [game.tell('Local'), game.tell('Common', { placeId: null })];
  const here = { placeId: game.town };
  expect(game.withDice('rumour.roll', here, 2)).toBe(common);
  expect(game.run('rumour.list').at(-1).placeName).toBe('Eel Weir');
  expect(game.withDice('rumour.roll', here)).toBe(local);
  expect(game.refused('rumour.roll', here).sentence).toBe(
    'There is nothing more to hear in Eel Weir.',
  );
});

test('a rumour and a person outlive their place, and are tied to it again by undo', () => {
  const game = marches();
  game.mark(game.tell('Gold!', { placeId: game.barrow }), true);
  const before = game.snapshot();
  game.run('place.remove', { id: game.barrow });
  expect(game.run('rumour.list')).toMatchObject([{ placeId: null, about: null, leadsTo: null }]);
  expect(game.run('note.view', { id: game.abouts.note.id }).placeId).toBeNull();
  game.refused('rumour.save', { text: 'Gone', about: game.abouts.place });
  game.run('history.undo');
  expect(game.snapshot()).toEqual(before);
});

test('a place where somebody lives stays when its last Holding goes', () => {
  const game = marches();
  const id = game.run('holding.create', { name: 'Hut', level: 1, stock: false });
  const placeId = game.rows('places').at(-1).id;
  game.run('note.update', { id: game.abouts.note.id, placeId, attitude: 'wary' });
  game.run('holding.remove', { id });
  expect(game.run('people.at', { placeId })).toMatchObject([{ title: 'Hermit', attitude: 'wary' }]);
});

test('rumours are searched, and exported with plans as secrets', () => {
  const game = marches();
  const id = game.tell('Otters guard it', { isTrue: false });
  expect(game.run('search.find', { text: 'otters guard' })[0].target).toEqual({ to: 'rumour', id });
  const steps = ['', 'Digs', '', ''];
  game.run('factionPlan.save', { noteId: game.abouts.note.id, goal: 'Wakes the king', steps });
  const files = [...vaultFiles(queryContext(game.campaign), new Map())];
  const page = (name) => files.find(({ path }) => path.at(-1) === `${name}.md`).content;
  expect(page('Eel Weir')).toMatch(
    /%%\n## Rumours\s+- “Otters guard it” · false · about \[\[Barrow]]/,
  );
  expect(page('Barrow')).toContain('## People\n\n- [[Hermit]]');
  expect(page('Hermit')).toMatch(/%%\n## Plans\s+- Wakes the king: 0 of 4 steps\s+- Step 2: Digs/);
});
