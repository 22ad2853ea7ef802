import type { Commands, Queries, Under } from '#play/context';
import { hearRumour, hidePlaceOf, revealPlaceOf } from '#play/rumours';
import { placeRows, troveOf } from '#records/holdings';
import { keepPlace } from '#records/places';
import {
  aboutColumns,
  addRumour,
  placeLedTo,
  type RumourRow,
  rumourRows,
  subjectOf,
} from '#records/rumours';
import { everythingNamed, lookUp } from '#records/subjects';
import { visitsTo } from '#records/visits';
import { byGm } from '#rules/dice/dice';
import { plainDie } from '#rules/dice/notation';
import type { QueryName } from '#shared/contract/index';
import type { RumourView } from '#shared/contract/plots';
import { RUMOUR_SUBJECTS } from '#shared/domain/plots';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';

function isFollowed(db: Database, rumour: RumourRow, leadsTo: number | null): boolean {
  const { heardAt } = rumour;
  if (heardAt === null || leadsTo === null) return false;
  const about = subjectOf(rumour);
  if (about?.type === 'holding' && troveOf(db, about.id)?.state === 'safe') return true;
  return visitsTo(db, leadsTo).some(({ arrivedAt }) => arrivedAt > heardAt);
}

function viewOf(db: Database, rumour: RumourRow): RumourView {
  const { id, text, isTrue, heardAt, placeId } = rumour;
  const subject = subjectOf(rumour);
  const named = subject && lookUp(db, subject);
  const leadsTo = placeLedTo(db, rumour);
  return {
    id,
    text,
    isTrue,
    heardAt,
    placeId,
    placeName: placeRows.find(db, placeId)?.name ?? null,
    about: named ? { ...named, subject } : null,
    leadsTo,
    followed: isFollowed(db, rumour, leadsTo),
  };
}

export const rumourQueries: Queries<Under<'rumour', QueryName>> = {
  'rumour.list': ({ db }) => rumourRows.all(db).map((rumour) => viewOf(db, rumour)),

  'rumour.heardOf': ({ db }, { placeId }) =>
    rumourRows
      .all(db)
      .filter((rumour) => rumour.heardAt !== null && placeLedTo(db, rumour) === placeId)
      .map((rumour) => viewOf(db, rumour)),

  'rumour.subjects': ({ db }) => everythingNamed(db, [...RUMOUR_SUBJECTS]),
};

export const rumourCommands: Commands<Under<'rumour'>> = {
  'rumour.save'({ db }, { id, ...rumour }) {
    const { about, placeId } = rumour;
    if (about && !lookUp(db, about)) refuse('What it is about is no longer in the campaign.');
    if (placeId) keepPlace(db, placeId);
    if (about?.type === 'place') keepPlace(db, about.id);
    if (id === null) return addRumour(db, rumour);

    const was = rumourRows.get(db, id);
    const columns = aboutColumns(about);
    rumourRows.update(db, id, { ...rumour, ...columns });
    const isRepointed = columns.aboutType !== was.aboutType || columns.aboutId !== was.aboutId;
    if (was.heardAt !== null && isRepointed) {
      hidePlaceOf(db, was);
      revealPlaceOf(db, rumourRows.get(db, id));
    }
    return id;
  },

  'rumour.setHeard'(ctx, { id, heard }) {
    if (heard) return hearRumour(ctx, id);
    hidePlaceOf(ctx.db, rumourRows.get(ctx.db, id));
    rumourRows.update(ctx.db, id, { heardAt: null });
    ctx.label = 'unmarking a rumour';
  },

  'rumour.roll'(ctx, { placeId }) {
    const { name, town } = placeRows.get(ctx.db, placeId);
    const told = rumourRows
      .all(ctx.db)
      .filter(({ heardAt }) => heardAt === null)
      .filter((rumour) => rumour.placeId === placeId || (town && rumour.placeId === null));
    const ask = byGm(`a rumour in ${name}`);
    const roll = told.length > 1 ? ctx.dice.roll(plainDie(told.length), ask) : null;
    const { id } =
      told[(roll?.value ?? 1) - 1] ?? refuse(`There is nothing more to hear in ${name}.`);
    rumourRows.update(ctx.db, id, { placeId });
    hearRumour(ctx, id, roll);
    return id;
  },

  'rumour.remove'({ db }, { id }) {
    rumourRows.remove(db, rumourRows.get(db, id).id);
  },
};
