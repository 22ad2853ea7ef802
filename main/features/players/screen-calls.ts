import type { Commands, Queries, Under } from '#play/context';
import { campaignRow } from '#records/campaign';
import { loadMap } from '#records/maps';
import { handoutRows, screenPreference } from '#records/players-screen';
import type { QueryName } from '#shared/contract/index';
import { maskOf } from '#shared/map/mask';
import { storePicture } from '#store/pictures';
import { statusOf } from './screen-status';

export const screenQueries: Queries<Under<'screen', QueryName>> = {
  'screen.settings': ({ db }) => ({
    ...screenPreference.get(db),
    handouts: handoutRows.all(db).reverse(),
  }),
  'screen.status': statusOf,
  'screen.mask'(ctx) {
    const { holdingId } = campaignRow.get(ctx.db, 1);
    const map = holdingId ? loadMap(ctx.db, holdingId) : null;
    return map?.picture ? maskOf(map.picture, map.revealed) : null;
  },
};

export const screenCommands: Commands<Under<'screen' | 'handout'>> = {
  'screen.set': ({ db }, patch) =>
    screenPreference.set(db, { ...screenPreference.get(db), ...patch }),
  'handout.add': ({ db }, { name, bytes }) =>
    void handoutRows.insert(db, {
      name,
      picture: storePicture(db, bytes, 'other'),
      shownNight: null,
    }),
  'handout.show'({ db, night }, { id }) {
    if (handoutRows.get(db, id).shownNight === null)
      handoutRows.update(db, id, { shownNight: night });
    const shown = { show: 'handout', handoutId: id, blank: false } as const;
    screenPreference.set(db, { ...screenPreference.get(db), ...shown });
  },
  'handout.remove': ({ db }, { id }) => handoutRows.remove(db, id),
};
