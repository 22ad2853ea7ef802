import { expect, test, vi } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { formatOf } from '#store/header';
import { drive } from '../support/campaign';
import { copyOfFixture, snapshotOf } from '../support/safety';

const later = vi.hoisted(() => ({ step: null }));

vi.mock('#store/migrations/002/index', async (original) => {
  const { format2 } = await original();
  return {
    format2(upgrade) {
      format2(upgrade);
      later.step?.(upgrade);
    },
  };
});

test('a table that others refer to is rebuilt without losing them, its undo or its counter', () => {
  const plain = drive(Campaign.open(copyOfFixture('format-1.trove')));
  later.step = (upgrade) => {
    upgrade.db.run("UPDATE sqlite_sequence SET seq = 500 WHERE name = 'places'");
    const [columns] = upgrade.db.texts(
      "SELECT group_concat(name || ' ' || type) FROM pragma_table_info('places') WHERE NOT pk",
    );
    upgrade.rewrite('places', {
      rebuildAs: `id INTEGER PRIMARY KEY AUTOINCREMENT, ${columns}, shout TEXT`,
      row: ({ name }) => ({ shout: `${name}!` }),
    });
  };
  const rebuilt = drive(Campaign.open(copyOfFixture('format-1.trove')));
  const expectTheSame = () => {
    const { places, ...others } = plain.snapshot();
    const shouted = places.map((place) => ({
      ...place,
      shout: `${place.name}!`,
    }));
    expect(rebuilt.snapshot()).toEqual({ ...others, places: shouted });
  };
  expectTheSame();
  for (const call of ['history.undo', 'history.redo']) {
    for (const game of [plain, rebuilt]) for (const _ of game.rows('history')) game.run(call);
    expectTheSame();
  }
  expect(rebuilt.run('place.add', { name: 'Newtown' })).toBe(501);
  rebuilt.run('place.remove', { id: 1 });
  expect(rebuilt.rows('holdings').filter(({ placeId }) => placeId === 1)).toEqual([]);
  for (const { campaign } of [plain, rebuilt]) campaign.close();
});

test('a migration that leaves a row without its parent is not committed', () => {
  later.step = null;
  const whole = snapshotOf(copyOfFixture('format-1.trove'));
  const path = copyOfFixture('format-1.trove');
  later.step = ({ db }) => db.run('DELETE FROM places');
  expect(() => Campaign.open(path)).toThrow('damaged');
  later.step = null;
  expect([formatOf(path), snapshotOf(path)]).toEqual([1, whole]);
});
