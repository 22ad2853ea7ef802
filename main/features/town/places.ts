import type { Commands, Queries, Under } from '#play/context';
import { trovesInHand } from '#play/troves';
import { placeRows } from '#records/holdings';
import { isPartyPlaced, latestTown, openVisit, visitsTo, whereaboutsOf } from '#records/visits';
import type { QueryName } from '#shared/contract/index';

export const placeQueries: Queries<Under<'town', QueryName>> = {
  'town.page'({ db }, { id }) {
    const { name, town, notes } = placeRows.get(db, id);
    const away = isPartyPlaced(db) ? 'elsewhere' : 'unknown';
    const party = openVisit(db)?.placeId === id ? 'here' : away;
    const troves = trovesInHand(db).length;
    return { id, name, town, notes, party, troves, visits: visitsTo(db, id) };
  },

  'town.whereabouts': ({ db }) => whereaboutsOf(db),

  'town.latest': ({ db }) => latestTown(db)?.id ?? null,
};

export const placeCommands: Commands<Under<'town'>> = {
  'town.set': ({ db }, { id, town }) => placeRows.update(db, id, { town, implied: false }),
};
