import type { CommandContext } from '#play/context';
import { positionOf, reveal } from '#play/travel/position';
import { activeCharacters } from '#records/characters';
import { holdingRows, placeRows } from '#records/holdings';
import { addPlace } from '#records/places';
import { loadRegion, loadSheet, pinOn, regionPlaces, saveLand } from '#records/region';
import { insertHolding } from '#records/whole-holding';
import { partyLevel } from '#rules/growth/plunder';
import type { FoundRegion } from '#shared/contract/found-region';
import type { Made } from '#shared/contract/imports';
import { factsOfItem } from '#shared/imports';
import { freeLandNear, isLand } from '#shared/region/model';
import { count, nameKey } from '#shared/words';
import type { Database } from '#store/database';

/** The campaign's own places keep their spots, unless those are now under water or off the map. */
function bringAshore(db: Database, found: FoundRegion): void {
  const placed = new Set(found.places.map(({ name }) => nameKey(name)));
  for (const { id, name, hex, at } of regionPlaces(db)) {
    if (hex === null || isLand(found, hex) || placed.has(nameKey(name))) continue;
    const shore = freeLandNear(loadRegion(db), at);
    if (shore !== null) placeRows.update(db, id, pinOn(db, shore));
  }
}

/** A place that the campaign has already is moved, so that an edited file can be imported again. */
function addPlaces(db: Database, { places }: FoundRegion): number {
  const own = new Map(placeRows.all(db).map((place) => [nameKey(place.name), place]));
  const level = partyLevel(activeCharacters(db));
  for (const { hex, name, notes, town, hasHolding } of places) {
    const old = own.get(nameKey(name));
    const id = old?.id ?? addPlace(db, { name, town, ...pinOn(db, hex) });
    placeRows.update(db, id, { ...pinOn(db, hex), notes: old?.notes || notes, implied: false });
    if (hasHolding && holdingRows.of(db, ['placeId', id]).length === 0)
      insertHolding(db, name, { name, level, notes });
  }
  return places.filter(({ name }) => own.has(nameKey(name))).length;
}

export function addRegion(ctx: CommandContext, [found, ...others]: FoundRegion[]): Made {
  if (!found) return { made: [], warnings: [] };
  const { db } = ctx;
  const { grid, picture } = loadSheet(db);
  saveLand(db, found);
  const moved = addPlaces(db, found);
  bringAshore(db, found);
  const region = loadRegion(db);
  const party = positionOf(db, region);
  if (party) reveal(db, region, [party.at]);
  const warnings = [
    grid &&
      'It replaced the region’s hexes, with their notes, rivers and roads. Undo brings them back.',
    picture && 'It replaced the region’s picture. Undo brings that back.',
    moved > 0 &&
      `The campaign had ${count(moved, 'place')} of the same name, now pinned where the file says.`,
    ...others.map(({ name }) => `“${name}” was left out, since a campaign has one region.`),
  ];
  return {
    made: [{ subject: null, facts: factsOfItem(found) }],
    warnings: warnings.filter((warning) => typeof warning === 'string'),
  };
}
