// What every question about travel begins with.
import type { QueryContext } from '#play/context';
import { type Position, pointOf, positionOf, spotAt } from '#play/travel/position';
import { calendarOf } from '#records/calendar';
import { diceRow } from '#records/campaign';
import { groupInHand } from '#records/groups';
import { journeyOf, weatherRows } from '#records/journey';
import { loadRegion } from '#records/region';
import { countryOf, isSameSpot, type Stride } from '#rules/travel/country';
import { laggardsOf, slownessOf, todayOf } from '#rules/travel/day';
import { outlookOf } from '#rules/travel/outlook';
import { seasonOn, weatherOn } from '#rules/travel/weather';
import type { Destination } from '#shared/contract/travel';
import type { Point } from '#shared/map/squares';
import { refuse } from '#shared/refusal';
import { nearestHex, type Region, terrainAt } from '#shared/region/model';
import type { Going } from '#shared/travel-terms';

export function weatherFor({ db, rules }: QueryContext) {
  const [calendar, { seed }] = [calendarOf(db), diceRow.get(db, 1)];
  return (day: number) => {
    const [season, ruled] = [seasonOn(rules, calendar, day), weatherRows.findWith(db, { day })];
    const { name, foul } = ruled ?? weatherOn(rules, seed, day, season);
    return { name, foul, season, isRuled: ruled !== undefined };
  };
}

function bearings(ctx: QueryContext, region: Region, position: Position) {
  const { mounted = false, boat = false, headway = 0, today = null } = journeyOf(ctx.db) ?? {};
  const party = groupInHand(ctx.db);
  const [slowed, weather] = [laggardsOf(ctx, party), weatherFor(ctx)];
  return {
    ...position,
    region,
    party,
    slowed,
    weather,
    headway,
    means: { mounted, boat },
    country: countryOf(ctx.rules, region, { mounted, boat }),
    today: todayOf(ctx, today),
    slownessOn: (day: number) => slownessOf(ctx, slowed.length > 0, weather(day).foul),
  };
}
export type Situation = ReturnType<typeof bearings>;

/** Null until the party has been put on the region. */
export function findSituation(ctx: QueryContext): Situation | null {
  const region = loadRegion(ctx.db);
  const position = positionOf(ctx.db, region);
  return position && bearings(ctx, region, position);
}

export const situationOf = (ctx: QueryContext): Situation =>
  findSituation(ctx) ?? refuse('Put the party on the region first.');

export function goingAt({ region, country }: Situation, point: Point): Going {
  if (country.isOnARoad(point)) return 'road';
  const terrain = region.grid && terrainAt(region, nearestHex(region.grid, point));
  return terrain ?? region.soleTerrain;
}

/** Null for a place that is gone. */
export function findEnd(region: Region, to: Destination) {
  const place = 'placeId' in to ? region.places.find(({ id }) => id === to.placeId) : undefined;
  const at = 'at' in to ? to.at : place?.at;
  return at ? { at: pointOf(region, spotAt(region, at)), place: place ?? null } : null;
}

export const endOf = (region: Region, to: Destination) =>
  findEnd(region, to) ?? refuse('That place is no longer in the campaign.');

/** Hours spent towards one hex are of no use towards another. */
function headwayOn({ db }: QueryContext, situation: Situation, end: Point, [first]: Stride[]) {
  const { region, country, headway } = situation;
  const goal = journeyOf(db)?.goal;
  if (!goal || !first || headway === 0) return 0;
  const before = pointOf(region, goal);
  const [begun] = isSameSpot(before, end) ? [first] : (country.route(first.from, before) ?? []);
  return begun && isSameSpot(begun.to, first.to) ? headway : 0;
}

/** From where the party believes that it is. */
export function routeTo(ctx: QueryContext, situation: Situation, end: Point) {
  const { region, country, means } = situation;
  const from = situation.believed ?? situation.at;
  const route = country.route(from, end);
  if (route) {
    const headway = headwayOn(ctx, situation, end, route);
    return { route, headway, outlook: outlookOf(ctx, route, { ...situation, headway }) };
  }
  const afloat = countryOf(ctx.rules, region, { ...means, boat: true }).route(from, end);
  return refuse(afloat ? 'The way there needs a boat.' : 'No way leads there.');
}
