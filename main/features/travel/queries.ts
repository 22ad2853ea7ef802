import type { Queries, QueryContext, Under } from '#play/context';
import { meetingView } from '#play/meetings';
import { storesOf } from '#play/stores';
import { pointOf, waysideTroves } from '#play/travel/position';
import { trovesInHand } from '#play/troves';
import { calendarOf } from '#records/calendar';
import { spotInHand } from '#records/groups';
import { holdingRows } from '#records/holdings';
import { journeyOf, lastTownId } from '#records/journey';
import { encounterAhead, strangersIn } from '#records/meetings';
import { placeOfParty } from '#records/visits';
import { nextDawn } from '#rules/dawn';
import { dawnsUntil, daysOfFood } from '#rules/expeditions/food';
import { stockOf } from '#rules/expeditions/stores';
import { whoTries } from '#rules/expeditions/tries';
import { isSameSpot } from '#rules/travel/country';
import { dayNow, minutesLeft } from '#rules/travel/day';
import { FORAGING } from '#rules/travel/foraging';
import { dateOf, momentOf } from '#shared/calendar';
import { DAY } from '#shared/clock';
import type { QueryName } from '#shared/contract/index';
import type { Destination, EncounterView, JourneyPlan } from '#shared/contract/travel';
import type { Point } from '#shared/map/squares';
import { Refusal } from '#shared/refusal';
import { hexNumber } from '#shared/region/hexes';
import { nearestHex, type Region } from '#shared/region/model';
import { SEASONS, WHERE_ON } from '#shared/travel-terms';
import {
  findEnd,
  findSituation,
  goingAt,
  routeTo,
  type Situation,
  weatherFor,
} from './setting-out';

const DAYS_AHEAD = 10;

function nameOfSpot({ grid, notes }: Region, at: Point): string {
  if (!grid) return 'open country';
  const hex = nearestHex(grid, at);
  return notes.find((note) => note.hex === hex)?.name || `hex ${hexNumber(hex)}`;
}

function whereIs({ db }: QueryContext, situation: Situation): string {
  const { region, at, believed } = situation;
  const [spot, place] = [spotInHand(db), placeOfParty(db)];
  if (spot) return `inside ${holdingRows.get(db, spot.holdingId).name}`;
  if (place) return `${place.town ? 'in' : 'at'} ${place.name}`;
  const hex = region.grid && nearestHex(region.grid, at);
  const road = region.ways.find(
    ({ kind, name, hexes }) => kind === 'road' && name && hex !== null && hexes.includes(hex),
  );
  const where = road
    ? `on ${road.name.replace(/^The /, 'the ')}`
    : WHERE_ON[goingAt(situation, at)];
  return believed ? `lost ${where}` : where;
}

function goalOf({ db }: QueryContext, { region }: Situation): Destination | null {
  const { goal, goalPlaceId } = journeyOf(db) ?? {};
  if (goal) return goalPlaceId ? { placeId: goalPlaceId } : { at: pointOf(region, goal) };
  const placeId = trovesInHand(db).length > 0 && !placeOfParty(db)?.town && lastTownId(db);
  return placeId ? { placeId } : null;
}

function encounterOf(ctx: QueryContext): EncounterView | null {
  const encounter = encounterAhead(ctx.db);
  if (!encounter) return null;
  const strangers = strangersIn(ctx.db, null).map(({ monster }) => monster);
  return {
    fightId: encounter.id,
    text: encounter.text,
    meeting: meetingView(ctx, null, strangers),
  };
}

/** A night spent in town before setting out needs no food. */
function rationsFor(ctx: QueryContext, { party, today }: Situation, arrivesAt: number) {
  const sleepsInTown =
    placeOfParty(ctx.db)?.town && minutesLeft(ctx, today) === 0 && arrivesAt > nextDawn(ctx);
  const nights = dawnsUntil(ctx, arrivesAt) - (sleepsInTown ? 1 : 0);
  return {
    needed: nights * party.length * ctx.rules.rationsADay,
    carried: stockOf(storesOf(ctx, party), 'ration'),
  };
}

function wayTo(ctx: QueryContext, situation: Situation, end: Point) {
  const { at, believed, slowed } = situation;
  try {
    const { route, outlook } = routeTo(ctx, situation, end);
    const { arrivesAt, lost, ...figures } = outlook;
    return {
      route: [believed ?? at, ...route.map(({ to }) => to)],
      outlook: {
        ...figures,
        daysAway: (arrivesAt - ctx.now) / DAY,
        arrives: momentOf(calendarOf(ctx.db), arrivesAt),
        lost: believed ? null : lost,
        rations: ctx.rules.supplies ? rationsFor(ctx, situation, arrivesAt) : null,
        slowed: slowed.map(({ name }) => name),
      },
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { route: [], outlook: error.message };
  }
}

export const queries: Queries<Under<'travel', QueryName>> = {
  'travel.view'(ctx, { foragerId }) {
    const situation = findSituation(ctx);
    if (!situation) return null;
    const { at, believed, placeId, means, party, today, weather } = situation;
    const forager = whoTries(ctx, { party, characterId: foragerId }, FORAGING);
    const food = {
      days: daysOfFood(ctx, storesOf(ctx, party)),
      forager: forager ? { name: forager.who.name, chance: forager.chance } : null,
    };
    return {
      at,
      believed,
      placeId,
      ...means,
      isInTown: placeOfParty(ctx.db)?.town ?? false,
      holdingId: spotInHand(ctx.db)?.holdingId ?? null,
      where: whereIs(ctx, situation),
      goal: goalOf(ctx, situation),
      troveId: trovesInHand(ctx.db)[0]?.id ?? null,
      trovesHere: waysideTroves(ctx.db, situation.region).flatMap((trove) =>
        isSameSpot(trove.at, at) && !spotInHand(ctx.db) ? trove.id : [],
      ),
      today: weather(today.day).name,
      tomorrow: weather(today.day + 1).name,
      food: ctx.rules.supplies && party.length > 0 ? food : null,
      encounter: encounterOf(ctx),
    };
  },

  'travel.plan'(ctx, { to }): JourneyPlan | null {
    const situation = findSituation(ctx);
    const end = situation && findEnd(situation.region, to);
    if (!situation || !end) return null;
    const { at, place } = end;
    const isThere = place
      ? place.id === situation.placeId
      : !situation.believed && isSameSpot(at, situation.at);
    if (isThere) return null;
    const name = place?.name ?? nameOfSpot(situation.region, at);
    return { name, placeId: place?.id ?? null, end: at, ...wayTo(ctx, situation, at) };
  },

  'travel.weather'(ctx) {
    const [calendar, weather] = [calendarOf(ctx.db), weatherFor(ctx)];
    return {
      kinds: ctx.rules.weatherTable.map(({ name }) => name),
      days: Array.from({ length: DAYS_AHEAD }, (_, i) => {
        const day = dayNow(ctx) + i;
        const { season, ...rest } = weather(day);
        const date = dateOf(calendar, (day - 1) * DAY);
        return { ...rest, day, date, season: SEASONS[season] ?? 'spring' };
      }),
    };
  },
};
