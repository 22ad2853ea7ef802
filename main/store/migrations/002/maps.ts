import type { Migration } from '../upgrade';

/** More minutes than any campaign lasts, so that the game night decides first. */
const NIGHT = 1e10;

export const upgradeMaps: Migration = (upgrade) => {
  upgrade.rewrite('mapFeatures', { add: ['opened INTEGER NOT NULL DEFAULT 0'] });

  upgrade.rewrite('rooms', {
    add: ['unnamed INTEGER NOT NULL DEFAULT 0'],
    row: ({ name }) => ({ unnamed: Number(name === 'Unnamed room') }),
  });

  // Format 1 took a place for implied while it shared its name with a Holding there.
  upgrade.rewrite('places', {
    add: ['implied INTEGER NOT NULL DEFAULT 0'],
    row: ({ id = null, name = null }) => ({
      implied: upgrade.db.number('SELECT 1 FROM holdings WHERE placeId = ? AND name = ?', id, name),
    }),
  });

  // Format 1 knew the order of events only by the clock.
  upgrade.rewrite('troves', {
    add: ['arrival INTEGER', 'lastLevelId INTEGER'],
    row: ({ state, safeNight, safeAt }) =>
      state === 'safe'
        ? {
            arrival: Number(safeNight) * NIGHT + Number(safeAt),
            lastLevelId: upgrade.db.number(
              'SELECT max(id) FROM levels WHERE earnedAt <= ?',
              Number(safeAt),
            ),
          }
        : { arrival: null, lastLevelId: null },
  });
};
