import { holdingRows, placeRows, troveRows } from '#records/holdings';
import { loadRegion } from '#records/region';
import type { RegionView } from '#shared/contract/region';
import type { Pin } from '#shared/region/chart';
import type { Database } from '#store/database';
import { positionOf, waysideTroves } from './travel/position';

export function regionView(db: Database): RegionView {
  const region = loadRegion(db);
  const towns = new Set(placeRows.all(db).flatMap(({ id, town }) => (town ? id : [])));
  const holdingsAt = Map.groupBy(holdingRows.all(db), ({ placeId }) => placeId);
  const plundered = new Set(
    troveRows.all(db).flatMap(({ holdingId, state }) => (state === 'safe' ? holdingId : [])),
  );
  function lookOf(placeId: number): Pick<Pin, 'kind' | 'level'> {
    const holdings = holdingsAt.get(placeId) ?? [];
    const levels = holdings.flatMap(({ id, level }) => (plundered.has(id) ? [] : level));
    if (towns.has(placeId)) return { kind: 'town', level: null };
    if (levels.length > 0) return { kind: 'holding', level: Math.min(...levels) };
    return { kind: holdings.length > 0 ? 'plundered' : 'place', level: null };
  }
  const places = region.places.map((place) => ({ ...place, ...lookOf(place.id) }));
  const troves = waysideTroves(db, region).map(({ id, at }) => ({
    id,
    at,
    name: troveRows.get(db, id).name,
  }));
  return { ...region, places, troves, party: positionOf(db, region)?.at ?? null };
}
