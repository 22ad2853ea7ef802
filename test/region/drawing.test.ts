import { describe, expect, test } from 'vitest';
import { hexOf } from '#shared/region/hexes';
import { newCampaign } from '../support/campaign';
import { realPng } from '../support/maps';

function withHexes(columns = 6, rows = 4) {
  const game = newCampaign();
  game.run('region.layHexes', { layout: 'odd-q', columns, rows });
  return { ...game, view: () => game.run('region.view') };
}

const row = (...columns) => columns.map((column) => hexOf(column, 0));

describe('terrain', () => {
  test('is painted, filled up to a border, and undone a stroke at a time', () => {
    const { run, view } = withHexes(4, 2);
    run('region.paint', { hexes: [hexOf(1, 0), hexOf(1, 1)], terrain: 'mountains' });
    run('region.fill', { hex: hexOf(3, 1), terrain: 'water' });
    expect(view().terrain).toEqual(['pmww', 'pmww']);
    run('history.undo');
    expect(view().terrain).toEqual(['pmpp', 'pmpp']);
  });

  test('cannot be painted where there is no hex', () => {
    const stroke = { hexes: [hexOf(6, 0)], terrain: 'hills' };
    expect(withHexes().refused('region.paint', stroke).sentence).toBe(
      'That hex is not in the region.',
    );
    expect(newCampaign().refused('region.paint', stroke).sentence).toBe(
      'The region has no hexes yet.',
    );
  });
});

describe('a river or a road', () => {
  const ways = ({ view }) => view().ways.map(({ kind, name, hexes }) => [kind, name, ...hexes]);

  test('runs straight between hexes that are apart, and carries on from where another ends', () => {
    const game = withHexes();
    game.run('region.addWay', { kind: 'river', hexes: [0, hexOf(0, 2)] });
    game.run('region.nameWay', { id: game.run('region.waysAt', { hex: 0 })[0].id, name: 'Eel' });
    game.run('region.addWay', { kind: 'river', hexes: [hexOf(0, 2), hexOf(0, 3)] });
    expect(ways(game)).toEqual([['river', 'Eel', 0, 1000, 2000, 3000]]);
    expect(game.refused('region.addWay', { kind: 'road', hexes: [1] }).sentence).toMatch(
      /one hex to another/,
    );
  });

  test('is cut where it is rubbed out or its hex leaves the map', () => {
    const game = withHexes();
    for (const kind of ['river', 'road'])
      game.run('region.addWay', { kind, hexes: row(0, 1, 2, 3, 4, 5) });
    game.run('region.eraseWays', { hexes: [2], kind: 'road' });
    game.run('region.paint', { hexes: [5], terrain: null });
    expect(ways(game).toSorted()).toEqual([
      ['river', '', 0, 1, 2, 3, 4],
      ['road', '', 0, 1],
      ['road', '', 3, 4],
    ]);
  });
});

test('a place that is given no spot goes on dry land, in a hex of its own', () => {
  const { run, view } = withHexes();
  run('region.fill', { hex: 0, terrain: 'water' });
  run('region.paint', { hexes: row(0, 5), terrain: 'hills' });
  for (const name of ['Barrow', 'Keep']) run('holding.create', { name, level: 1, stock: false });
  expect(
    view()
      .places.map(({ hex }) => hex)
      .toSorted(),
  ).toEqual([0, 5]);
});

describe('resizing', () => {
  const resize = (columns, rows) => ({ layout: 'odd-q', columns, rows });

  test('keeps terrain, knowledge and every place in its hex', () => {
    const { run, view } = withHexes(3, 2);
    run('place.add', { name: 'Mill', at: { x: 0.85, y: 0.6 } });
    run('region.paint', { hexes: [1], terrain: 'marsh' });
    run('region.reveal', { hexes: [1], known: true });
    run('region.layHexes', resize(5, 3));
    expect(view()).toMatchObject({
      terrain: ['psppp', 'ppppp', 'ppppp'],
      known: ['01000', '00000', '00000'],
      places: [{ hex: hexOf(2, 1) }],
    });
  });

  test('strands no place, and asks before it deletes notes', () => {
    const { run, refused, view } = withHexes();
    const id = run('place.add', { name: 'Mill', at: { x: 0.95, y: 0.5 } });
    run('region.note', { hex: 5, notes: 'A cairn.' });
    expect(refused('region.layHexes', resize(3, 4)).sentence).toMatch(/^Mill would be off the map/);
    run('place.move', { id, at: { x: 0.1, y: 0.5 } });
    expect(refused('region.layHexes', resize(3, 4))).toMatchObject({ canOverrule: true });
    run('region.layHexes', resize(3, 4), { overrule: true });
    expect(view().notes).toEqual([]);
  });

  test('stops at 300 hexes each way', () => {
    const { refused, view } = withHexes(300, 300);
    expect(view().terrain.join('')).toHaveLength(90_000);
    expect(refused('region.layHexes', resize(301, 5))).toMatchObject({
      field: 'columns',
      sentence: 'The number of hexes across must be a whole number from 1 to 300.',
    });
  });
});

describe('a picture', () => {
  function pinned() {
    const game = newCampaign();
    game.run('atlas.setPicture', { bytes: realPng(200, 100) });
    game.run('place.add', { name: 'Mill', at: { x: 0.5, y: 0.25 } });
    return { ...game, view: () => game.run('region.view') };
  }

  test('with pins alone has the scale and the one terrain that the GM gives it', () => {
    const { run, view } = pinned();
    run('region.update', { milesAcross: 120, soleTerrain: 'hills' });
    expect(view()).toMatchObject({
      grid: null,
      miles: 6,
      soleTerrain: 'hills',
      sheet: { width: 20, height: 10 },
      places: [{ at: { x: 10, y: 2.5 }, hex: null }],
    });
  });

  test('is covered by hexes laid over it, and takes its pins along when it is aligned', () => {
    const { run, rows, view } = pinned();
    run('region.layHexes', { layout: 'odd-q', columns: 12, rows: 99 });
    expect(view().grid).toMatchObject({ columns: 12, rows: 5 });
    run('region.alignPicture', { x: 0, y: 0, width: 20 });
    expect(view()).toMatchObject({
      grid: { columns: 24, rows: 10 },
      places: [{ at: { x: 10, y: 2.5 } }],
    });
    expect(rows('places')).toMatchObject([{ x: 0.5, y: 0.25 }]);
  });

  test('lets a pin stand on a hex beyond it, and nowhere further', () => {
    const { run, refused, view } = withHexes();
    run('atlas.setPicture', { bytes: realPng(200, 20) });
    const id = run('place.add', { name: 'Mill', at: { x: 0.1, y: 6 } });
    expect(view().places[0].hex).toBe(hexOf(0, 3));
    expect(refused('place.move', { id, at: { x: 0.1, y: 60 } }).sentence).toMatch(
      /beyond the edge/,
    );
  });

  test('put under hexes, or taken away, moves no place from its hex', () => {
    const { run, view } = withHexes();
    run('place.add', { name: 'Mill', at: { x: 0.9, y: 0.8 } });
    const hexes = [realPng(200, 20), null].map((bytes) => {
      run('atlas.setPicture', { bytes });
      return view().places[0].hex;
    });
    expect(hexes).toEqual([hexOf(5, 3), hexOf(5, 3)]);
  });
});

describe('the players’ map', () => {
  function explored() {
    const game = withHexes(4, 2);
    const { run } = game;
    run('region.addWay', { kind: 'road', hexes: row(0, 1, 2, 3) });
    run('region.note', { hex: 0, name: 'Heath %%of the wight%%', notes: 'A pit.' });
    run('region.reveal', { hexes: row(0, 1), known: true });
    run('holding.create', { name: 'Barrow', level: 4, stock: false });
    run('region.revealPlace', { id: game.rows('places')[0].id, known: true });
    return { ...game, theirs: () => run('region.forPlayers').chart };
  }

  test('is nothing until they know something', () =>
    expect(withHexes().run('region.forPlayers').chart).toBeNull());

  test('has the hexes, roads, names and places that they know, and no Holding’s level', () =>
    expect(explored().theirs()).toMatchObject({
      terrain: ['pp..', '....'],
      ways: [{ hexes: [0, 1] }],
      names: [{ name: 'Heath' }],
      pins: [{ name: 'Barrow', kind: 'place', level: null }],
    }));

  test('does not change with anything that they do not know', () => {
    const { run, theirs } = explored();
    const before = theirs();
    run('region.paint', { hexes: row(2, 3), terrain: 'marsh' });
    run('region.addWay', { kind: 'river', hexes: [1, hexOf(1, 1)] });
    run('region.note', { hex: 2, name: 'Wyrm Fen' });
    run('region.note', { hex: 0, notes: 'Two pits.' });
    run('place.add', { name: 'Hidden door', at: { x: 0.1, y: 0.1 } });
    expect(theirs()).toEqual(before);
  });
});
