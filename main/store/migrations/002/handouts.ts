import type { Migration } from '../upgrade';

/** Format 1 knew only which handout was on the players' screen, so that one alone has been seen. */
export const upgradeHandouts: Migration = (upgrade) => {
  const { db } = upgrade;
  const night = db.number('SELECT night FROM campaign');
  const onShow = db.number(
    `SELECT value ->> 'handoutId' FROM preferences
     WHERE key = 'screen' AND iif(json_valid(value), value ->> 'show' = 'handout' AND NOT value ->> 'blank', 0)`,
  );
  upgrade.rewrite('handouts', {
    add: ['shownNight INTEGER'],
    row: ({ id }) => ({ shownNight: id === onShow ? night : null }),
  });
};
