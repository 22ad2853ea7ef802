import { describe, expect, test } from 'vitest';
import { feature } from '#shared/map/features';
import { newCampaign } from '../support/campaign';
import { barrow, blankMap, png } from './drafting';

describe('the atlas', () => {
  test('shows each place’s Holdings, their levels, the party’s, and what is plundered', () => {
    const g = newCampaign();
    const characterId = g.enter('Ada', { ways: { steel: 2 } });
    const [gate] = ['Gate', 'Keep'].map((name, i) =>
      blankMap(g, { name, level: i + 1, place: i ? 'castle' : 'Castle', stock: true }),
    );
    const troveIds = [gate.view().trove.id];
    g.run('plunder.bring', { troveIds, paper: null, characterIds: [characterId], split: true });
    const holdings = [
      { name: 'Gate', level: 1, trove: 'safe' },
      { name: 'Keep', level: 2, trove: 'hidden' },
    ];
    expect(g.run('holdings.atlas')).toMatchObject({
      partyLevel: 2,
      places: [{ name: 'Castle', holdings }],
    });
  });

  test('gives new pins spots of their own, and keeps a pin where it is put', () => {
    const { run, refused } = newCampaign();
    const [id] = Array.from({ length: 30 }, (_, i) => run('place.add', { name: `Place ${i}` }));
    const pins = () => run('holdings.atlas').places.map(({ x, y }) => [x, y]);
    expect(new Set(pins().map(String)).size).toBe(30);
    expect(pins().flatMap((pin) => pin.filter((share) => share < 0 || share > 1))).toEqual([]);
    run('place.move', { id, at: { x: 0.1, y: 1 } });
    expect(pins()[0]).toEqual([0.1, 1]);
    refused('place.move', { id, at: { x: 1.1, y: 0 } });
  });

  test('moves a Holding to an old or a new place, and drops only the place that was made for it', () => {
    const g = newCampaign();
    g.run('place.add', { name: 'Fen' });
    const id = g.run('holding.create', { name: 'Crypt', level: 1, stock: false });
    const places = () =>
      g.run('holdings.atlas').places.map(({ name, holdings }) => `${name} ${holdings.length}`);
    g.run('holding.move', { id, place: 'fen' });
    expect(places()).toEqual(['Fen 1']);
    g.run('holding.move', { id, place: 'Moor' });
    expect(places()).toEqual(['Fen 0', 'Moor 1']);
    g.run('history.undo');
    g.run('history.undo');
    expect(places()).toEqual(['Fen 0', 'Crypt 1']);
  });

  test('never has two places of one name', () => {
    const { run, refused } = newCampaign();
    const [fen, moor] = ['Fen', 'Moor'].map((name) => run('place.add', { name }));
    expect(refused('place.add', { name: 'fen' }).field).toBe('name');
    expect(refused('place.rename', { id: moor, name: 'fen' }).field).toBe('name');
    run('place.rename', { id: fen, name: 'FEN' });
    expect(run('holdings.atlas').places.map(({ name }) => name)).toEqual(['FEN', 'Moor']);
  });

  test('takes a picture of the region, and goes back to blank hexes', () => {
    const { run, campaign } = newCampaign();
    run('atlas.setPicture', { bytes: png([5]) });
    expect([...campaign.picture(run('holdings.atlas').picture).bytes]).toEqual([...png([5])]);
    run('atlas.setPicture', { bytes: null });
    expect(run('holdings.atlas').picture).toBeNull();
  });

  test('loses a deleted place’s maps, even from the players’ screen', () => {
    const g = barrow();
    g.reveal(0, 0);
    g.run('place.remove', { id: g.view().place.id });
    expect(['maps', 'mapChunks', 'mapFeatures', 'rooms'].flatMap(g.rows)).toEqual([]);
    expect(g.campaign.showing().kind).toBe('party');
  });
});

describe('a link between Holdings', () => {
  function castle() {
    const g = barrow();
    const cellar = blankMap(g, { name: 'Cellar', place: 'Barrow' });
    const stairs = g.put('stairs', 10.5, 1.5, { linkId: cellar.holdingId });
    return { ...g, cellar, stairs, below: { id: cellar.holdingId, name: 'Cellar' } };
  }

  test('is an exit of its room, and is known at both ends and in the atlas', () => {
    const g = castle();
    expect(g.roomView(g.vault).exits.at(-1)).toEqual({
      way: 'Stairs',
      more: 0,
      leadsOut: false,
      rooms: [],
      holding: g.below,
    });
    expect(g.view().links).toEqual([g.below]);
    expect(g.cellar.view().links).toEqual([{ id: g.holdingId, name: 'Barrow' }]);
    const { holdings } = g.run('holdings.atlas').places[0];
    expect(holdings.map(({ links }) => links)).toEqual([['Cellar'], ['Barrow']]);
  });

  test('can be a door in an outer wall', () => {
    const g = castle();
    g.door(0, 0, 'locked', { linkId: g.below.id });
    expect(g.roomView(g.hall).exits.at(-1)).toMatchObject({ way: 'Locked door', holding: g.below });
  });

  test('is the way in to a Holding with no threshold', () => {
    const { cellar, holdingId, run } = castle();
    const [far] = [cellar.room(0, 0, 3, 3), cellar.room(3, 0, 3, 3)];
    cellar.door(3, 1);
    cellar.put('stairs', 4.5, 1.5, { linkId: holdingId });
    run('holding.stock', { id: cellar.holdingId });
    expect(cellar.view().trove.roomId).toBe(far);
  });

  test('leaves plain stairs when the other Holding is deleted', () => {
    const g = castle();
    g.run('holding.remove', { id: g.below.id });
    expect(g.roomView(g.vault).exits.at(-1)).toEqual({
      way: 'Stairs',
      more: 0,
      leadsOut: false,
      rooms: [],
      holding: null,
    });
  });

  test.each(['crypt', 'cave', 'stronghold'])('outlives a reroll of the map as a %s', (style) => {
    const g = castle();
    g.run('holding.rollMap', { id: g.holdingId, style });
    expect(g.view().links).toEqual([g.below]);
  });

  test('cannot lead to its own Holding, or to none', () => {
    const { refused, holdingId, stairs } = castle();
    for (const linkId of [holdingId, 999]) {
      refused('map.updateFeature', { id: stairs, linkId });
      refused('map.addFeature', { holdingId, ...feature('stairs', { x: 1, y: 1 }, { linkId }) });
    }
  });
});
