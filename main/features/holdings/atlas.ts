import type { Commands, Queries, Under } from '#play/context';
import { holdingsAtAGlance, idsInAtlas } from '#records/atlas';
import { campaignRow } from '#records/campaign';
import { activeCharacters } from '#records/characters';
import { holdingRows, placeRows, removeHolding } from '#records/holdings';
import { addPlace, findPlace } from '#records/places';
import { fitPicture, keepingPins, loadSheet } from '#records/region';
import { partyLevel } from '#rules/growth/plunder';
import { crowding } from '#rules/holdings/holding';
import type { PlaceView } from '#shared/contract/holdings';
import type { Point } from '#shared/map/squares';
import { refuse } from '#shared/refusal';
import { hexAt } from '#shared/region/hexes';
import { pointOfPin } from '#shared/region/model';
import type { Database } from '#store/database';
import { storePicture } from '#store/pictures';

/** A new Holding finds its place by name, so no two can share one. */
function checkNameIsFree(db: Database, name: string, ownId: number | null): void {
  const other = findPlace(db, name);
  if (other && other.id !== ownId) refuse(`There is already a place named ${name}.`, 'name');
}

function checkPin(db: Database, pin: Point): void {
  const { grid, sheet } = loadSheet(db);
  const isOnSheet = Math.min(pin.x, pin.y) >= 0 && Math.max(pin.x, pin.y) <= 1;
  if (!isOnSheet && (!grid || hexAt(grid, pointOfPin(sheet, pin)) === null))
    refuse('That is beyond the edge of the region.');
}

function placeViews(db: Database, places: ReturnType<typeof placeRows.all>): PlaceView[] {
  const holdingsAt = Map.groupBy(holdingsAtAGlance(db, places), ({ placeId }) => placeId);
  return places.map(({ notes, ...place }) => {
    const holdings = holdingsAt.get(place.id)?.map(({ placeId, ...holding }) => holding) ?? [];
    return { ...place, holdings, warning: crowding(holdings.length) };
  });
}

export const atlasQueries: Queries<`holdings.${'atlas' | 'outline'}` | 'place.view'> = {
  'holdings.atlas': ({ db }) => ({
    partyLevel: partyLevel(activeCharacters(db)),
    picture: campaignRow.get(db, 1).regionPicture,
    places: placeViews(db, placeRows.all(db)),
  }),

  'holdings.outline': ({ db }) => ({
    ...idsInAtlas(db),
    partyLevel: partyLevel(activeCharacters(db)),
  }),

  'place.view'({ db }, { id }) {
    const place = placeRows.find(db, id);
    return placeViews(db, place ? [place] : [])[0] ?? null;
  },
};

export const atlasCommands: Commands<Under<'place' | 'atlas'>> = {
  'atlas.setPicture'({ db }, { bytes }) {
    const { grid, picture } = loadSheet(db);
    const regionPicture = bytes && storePicture(db, bytes, 'map');
    if (!grid) return campaignRow.update(db, 1, { regionPicture });
    keepingPins(db, () => {
      if (!picture) fitPicture(db, grid);
      campaignRow.update(db, 1, { regionPicture });
    });
  },

  'place.add'({ db }, { name, at }) {
    checkNameIsFree(db, name, null);
    if (at) checkPin(db, at);
    return addPlace(db, { name, ...at });
  },

  'place.rename'({ db }, { id, name }) {
    checkNameIsFree(db, name, id);
    placeRows.update(db, id, { name, implied: false });
  },

  'place.move'({ db }, { id, at }) {
    checkPin(db, at);
    placeRows.update(db, id, at);
  },

  'place.remove'(ctx, { id }) {
    ctx.label = `deleting ${placeRows.get(ctx.db, id).name}`;
    for (const holding of holdingRows.of(ctx.db, ['placeId', id]))
      removeHolding(ctx.db, holding.id);
    placeRows.remove(ctx.db, id);
  },
};
