import { describe, expect, test } from 'vitest';
import { layOut } from '#rules/holdings/layout/index';
import { along, feature } from '#shared/map/features';
import { STYLES } from '#shared/terms';
import { newCampaign } from '../support/campaign';
import { block, membersOf, rect } from './drafting';
import { faultsOf } from './survey';

const RESIDENT_DICE = [7, 6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1];

function generate({ run }, recipe) {
  const id = run('holding.create', recipe);
  return { view: run('holding.view', { id }), map: run('map.view', { holdingId: id }) };
}

describe.each(STYLES)('a generated %s', (style) => {
  test.each(RESIDENT_DICE.map((dice, i) => [i + 1, dice]))(
    'of level %i is complete, with %id6 residents and a leader at the far end',
    (level, dice) => {
      const { view, map } = generate(newCampaign(), { level, style, seed: `whole ${level}` });
      const { rooms, trove } = view;
      const troveIndex = rooms.findIndex(({ id }) => id === trove.roomId);
      const ofLevel = (some, wanted) =>
        membersOf(some.flatMap((room) => room.residents).filter((g) => g.block.level === wanted));

      expect(faultsOf({ ...map, rooms: map.rooms.map((r) => r.shape) }, troveIndex)).toEqual([]);
      expect(view).toMatchObject({ style, warnings: [], unstocked: false, wandering: [] });
      expect(ofLevel(rooms, level).length).toBeGreaterThanOrEqual(dice);
      expect(ofLevel(rooms, level).length).toBeLessThanOrEqual(6 * dice);
      expect(ofLevel([rooms[troveIndex]], level + 1)).toHaveLength(1);
      expect(rooms.filter(({ living }) => living === 0).length).toBeGreaterThan(1);
      expect(trove.value / (10 * level ** 2)).toBeOneOf(
        Array.from({ length: 16 }, (_, i) => i + 3),
      );
      expect(new Set(rooms.map(({ name }) => name)).size).toBe(rooms.length);
      expect(
        rooms.filter(
          (room) => room.name === 'Unnamed room' || !room.readAloud || !room.exits.length,
        ),
      ).toEqual([]);
    },
  );

  test('can have any number of rooms from 6 to 80', () => {
    const faults = Array.from({ length: 75 }, (_, i) => i + 6).flatMap((count) => {
      const sketch = layOut(style, `size ${count}`, count);
      const miscounted = sketch.rooms.length === count ? [] : [`${sketch.rooms.length} laid out`];
      return [...miscounted, ...faultsOf(sketch, count - 1)].map((fault) => `${count}: ${fault}`);
    });
    expect(faults).toEqual([]);
  });

  test('is the same from the same seed in any campaign, and another from another seed', () => {
    const from = (campaignSeed, seed) =>
      generate(newCampaign(campaignSeed), { level: 3, style, seed });
    expect(from('one', 'owl')).toEqual(from('two', 'owl'));
    expect(from('one', 'owl').map).not.toEqual(from('one', 'wren').map);
  });
});

test('a Holding made with no seed can be made again from the seed and style that it shows', () => {
  const first = generate(newCampaign('one'), { level: 2 });
  const { seed, style } = first.view;
  expect(generate(newCampaign('two'), { level: 2, seed, style })).toEqual(first);
});

test('the survey that judges these maps notices each fault', () => {
  const across = (kind, x, y, door) =>
    along(
      kind,
      [
        { x, y },
        { x, y: y + 1 },
      ],
      { door },
    );
  const sound = {
    cave: [],
    floor: [...block(3, 0, 2, 1), ...block(3, 2, 2, 1)],
    rooms: [rect(0, 0, 3, 3), rect(5, 0, 3, 3)],
    features: [feature('threshold', { x: 0.5, y: 0.5 }), across('door', 3, 0, 'secret')],
  };
  const walledUp = [sound.features[0], across('wall', 3, 0), across('wall', 5, 2)];
  expect(faultsOf(sound, 1)).toEqual([]);
  expect(faultsOf(sound, 0)).toEqual(['the Trove is not in the farthest room']);
  expect(faultsOf({ ...sound, features: walledUp }, 1)).toEqual([
    'a room cannot be reached',
    'no loop',
    'no secret door',
  ]);
});
