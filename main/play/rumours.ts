import { placeRows } from '#records/holdings';
import { setPlaceKnown } from '#records/region';
import { knownPlaceRows } from '#records/region-rows';
import { heardRumours, placeLedTo, type RumourRow, rumourRows, subjectOf } from '#records/rumours';
import { lookUp } from '#records/subjects';
import { placeOfParty, visitsTo } from '#records/visits';
import type { Roll } from '#shared/domain/dice';
import type { Subject } from '#shared/subject';
import type { Database } from '#store/database';
import type { CommandContext } from './context';

/** Puts its place on the players' map, and remembers if that was news to them. */
export function revealPlaceOf(db: Database, rumour: RumourRow): void {
  const placeId = placeLedTo(db, rumour);
  if (placeId === null || knownPlaceRows.find(db, placeId)) return;
  setPlaceKnown(db, placeId, true);
  rumourRows.update(db, rumour.id, { revealedId: placeId });
}

/** Takes that back, unless they have since been there or heard of it otherwise. */
export function hidePlaceOf(db: Database, { id, revealedId }: RumourRow): void {
  if (revealedId === null) return;
  rumourRows.update(db, id, { revealedId: null });
  if (visitsTo(db, revealedId).length > 0) return;
  const other = heardRumours(db).find((r) => r.id !== id && placeLedTo(db, r) === revealedId);
  if (other) rumourRows.update(db, other.id, { revealedId });
  else setPlaceKnown(db, revealedId, false);
}

export function hearRumour(ctx: CommandContext, id: number, roll: Roll | null = null): void {
  const { db } = ctx;
  const rumour = rumourRows.get(db, id);
  if (rumour.heardAt !== null) return;
  const place = placeRows.find(db, rumour.placeId) ?? placeOfParty(db);
  rumourRows.update(db, id, { heardAt: ctx.now, placeId: place?.id });
  revealPlaceOf(db, rumour);
  const named = (subject: Subject | null | undefined) => (subject && lookUp(db, subject)) ?? null;
  const where = named(place && { type: 'place', id: place.id });
  ctx.log({
    type: 'rumourHeard',
    rumour: rumour.text,
    where,
    about: named(subjectOf(rumour)),
    roll,
  });
}
