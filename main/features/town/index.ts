import type { Commands, Queries, Under } from '#play/context';
import { setTown } from '#play/town/towns';
import { placeRows } from '#records/holdings';
import { openVisit, visitsTo } from '#records/visits';
import type { QueryName } from '#shared/contract/index';

export const queries: Queries<Under<'town', QueryName>> = {
  'town.page'({ db }, { id }) {
    const { name, town, notes } = placeRows.get(db, id);
    const hasParty = openVisit(db)?.placeId === id;
    return { id, name, town, notes, hasParty, visits: visitsTo(db, id) };
  },
};

export const commands: Commands<Under<'town'>> = {
  'town.set': (ctx, { id, town }) => setTown(ctx, id, town),
};
