// A day on the road, and a journey of them.
import type { CommandContext, Commands } from '#play/context';
import { stowLight } from '#play/light';
import { eatSince } from '#play/meals';
import { nextHalt } from '#play/reminders';
import { gateRest, rest } from '#play/rest';
import { storesOf } from '#play/stores';
import { moveClock } from '#play/time';
import { arriveAt, leavePlace } from '#play/town/visits';
import { leaveEncounter, rollEncounter } from '#play/travel/encounters';
import {
  findBearings,
  putParty,
  reveal,
  saveJourney,
  spotAt,
  waysideTroves,
} from '#play/travel/position';
import { calendarOf } from '#records/calendar';
import { groupInHand, isSplit, spotInHand } from '#records/groups';
import { holdingRows } from '#records/holdings';
import { journeyOf, journeyRow } from '#records/journey';
import { leaveMap } from '#records/maps';
import { setPlaceKnown } from '#records/region';
import { placeOfParty } from '#records/visits';
import { nextDawn } from '#rules/dawn';
import { daysOfFood } from '#rules/expeditions/food';
import { namedHolding } from '#rules/holdings/holding';
import { isSameSpot } from '#rules/travel/country';
import { minutesLeft } from '#rules/travel/day';
import { type March, march } from '#rules/travel/march';
import { inSightOf } from '#rules/travel/sight';
import { momentOf } from '#shared/calendar';
import type { Destination, Travelled } from '#shared/contract/travel';
import { refuse } from '#shared/refusal';
import type { TravelHalt } from '#shared/travel-terms';
import { endOf, routeTo, type Situation, situationOf } from './setting-out';

export const namedPlace = ({ id, name }: { id: number; name: string }) =>
  ({ subject: { type: 'place', id }, name }) as const;

/** The party comes out of any Holding, and leaves behind whoever it has met. */
export function breakAway(ctx: CommandContext): void {
  const { db } = ctx;
  const spot = spotInHand(db);
  leaveEncounter(ctx);
  if (!spot) return;
  leaveMap(db, spot.holdingId);
  stowLight(ctx);
  ctx.log({ type: 'holdingLeft', holding: namedHolding(holdingRows.get(db, spot.holdingId)) });
}

/** Until dawn, unless a reminder wakes the party first. */
function camp(ctx: CommandContext) {
  const [from, dawn] = [ctx.now, nextDawn(ctx)];
  const due = nextHalt(ctx, dawn);
  const recovered = due === null || due === dawn ? rest(ctx, 1, dawn) : null;
  moveClock(ctx, due ?? dawn, { onTheMove: false, eats: false });
  const night = recovered && { recovered, ...eatSince(ctx, from, { untold: true }) };
  return { night, halt: due === null ? null : ('reminder' as const) };
}

function sleepFirst(ctx: CommandContext): TravelHalt | null {
  const { night, halt } = camp(ctx);
  if (!night) return halt;
  const { rations, left, recovered } = night;
  if (rations > 0) ctx.log({ type: 'rationsEaten', rations, left });
  ctx.log({ type: 'restedOvernight', moment: momentOf(calendarOf(ctx.db), ctx.now), recovered });
  return halt;
}

/** Stores where a march has taken the party, and what it saw on the way. */
function follow({ db }: CommandContext, situation: Situation, { done, headway }: March): void {
  const { region, today } = situation;
  const [at, believed] = [done.at(-1)?.to ?? situation.at, done.at(-1)?.believed];
  const before = journeyOf(db)?.astray?.sighted ?? [];
  const mistaken = done.flatMap((step) => step.believed ?? []);
  const sighted = [...new Set([...before, ...inSightOf(region, mistaken)])];
  const astray = believed && { astray: { believed: spotAt(region, believed), sighted } };
  saveJourney(db, region, at, { headway, today, ...astray });
  reveal(
    db,
    region,
    done.flatMap((step) => (step.believed ? [] : step.to)),
  );
}

/** Returns the places that the party did not know of. */
function stop(ctx: CommandContext, { country }: Situation, made: March, goalId: number | null) {
  const last = made.done.at(-1);
  const places = last && made.halt !== 'encounter' ? country.placesAt(last.to) : [];
  const place = places.find(({ id }) => id === goalId) ?? places[0];
  if (place) arriveAt(ctx, place.id);
  const found = places.filter(({ known }) => !known);
  for (const { id } of found) setPlaceKnown(ctx.db, id, true);
  return found.filter(({ id }) => id !== goalId);
}

function regainBearings(ctx: CommandContext, { region }: Situation): void {
  if (!journeyOf(ctx.db)?.astray) return;
  findBearings(ctx.db, region);
  ctx.log({ type: 'bearingsFound', byHand: false });
}

type Halted = Omit<Travelled, 'placeId'>;

/** What is left of today's hours, and the night after them. */
function travelToday(ctx: CommandContext, situation: Situation, to: Destination): Halted {
  const { db } = ctx;
  const { region, country, today, at, believed } = situation;
  const end = endOf(region, to);
  const { route, headway } = routeTo(ctx, situation, end.at);
  const dusk = ctx.now + minutesLeft(ctx, today);
  const due = nextHalt(ctx, dusk);
  const slowness = situation.slownessOn(today.day);
  const pace = { headway, slowness, minutes: (due ?? dusk) - ctx.now };
  const troves = waysideTroves(db, region).map((trove) => trove.at);
  const made = march(ctx, country, { at, isLost: believed !== null, today, troves }, route, pace);

  leavePlace(ctx);
  moveClock(ctx, ctx.now + made.minutes, { onTheMove: false });
  follow(ctx, situation, made);
  const found = stop(ctx, situation, made, end.place?.id ?? null);
  const place = placeOfParty(db);
  const halted = made.halt ?? (ctx.now === due ? 'reminder' : null);
  const { night, halt } = halted ? { night: null, halt: halted } : camp(ctx);
  const { name: weather, foul } = situation.weather(today.day);
  ctx.log({
    type: 'travelled',
    ...made.checks,
    miles: made.done.reduce((sum, step) => sum + step.miles, 0),
    minutes: made.minutes,
    slowed: situation.slowed,
    place: place ? namedPlace(place) : null,
    weather,
    foul,
    night,
  });
  if (made.halt && made.halt !== 'encounter') regainBearings(ctx, situation);
  for (const one of found) ctx.log({ type: 'placeFound', place: namedPlace(one) });
  const met = made.halt === 'encounter' && made.checks.encounter;
  const sight = met && rollEncounter(ctx, met.going);
  return sight ? { halt, sight } : { halt };
}

/** What the GM would want to hear of before another day passes. */
function watchOver(ctx: CommandContext): () => TravelHalt | null {
  const hasFood = () => daysOfFood(ctx, storesOf(ctx, groupInHand(ctx.db))) > 0;
  const [before, hadFood] = [groupInHand(ctx.db), ctx.rules.supplies && hasFood()];
  return () => {
    const hits = new Map(groupInHand(ctx.db).map((one) => [one.id, one.hits]));
    if (before.some((one) => (hits.get(one.id) ?? -Infinity) < one.hits)) return 'hurt';
    return hadFood && !hasFood() ? 'food' : null;
  };
}

/** A party with no hours left sleeps before it sets out. */
function travelADay(ctx: CommandContext, to: Destination): Halted {
  const trouble = watchOver(ctx);
  let situation = situationOf(ctx);
  if (minutesLeft(ctx, situation.today) === 0) {
    const halt = sleepFirst(ctx) ?? trouble();
    if (halt) return { halt };
    situation = situationOf(ctx);
  }
  const day = travelToday(ctx, situation, to);
  return day.halt ? day : { halt: trouble() };
}

function travel(
  ctx: CommandContext,
  situation: Situation,
  to: Destination,
  whole: boolean,
): Halted {
  const { region, at, believed } = situation;
  const end = endOf(region, to);
  const { headway } = routeTo(ctx, situation, end.at);
  const goal = { goal: spotAt(region, end.at), goalPlaceId: end.place?.id ?? null };
  saveJourney(ctx.db, region, at, { ...goal, headway });
  if (believed && isSameSpot(believed, end.at)) {
    regainBearings(ctx, situation);
    return { halt: 'bearings' };
  }
  if (!believed && isSameSpot(at, end.at)) {
    if (!end.place || end.place.id === situation.placeId) refuse('The party is there already.');
    putParty(ctx, { placeId: end.place.id });
    ctx.log({ type: 'placeFound', place: namedPlace(end.place) });
    return { halt: 'arrived' };
  }
  let day = travelADay(ctx, to);
  while (whole && !day.halt) day = travelADay(ctx, to);
  return day;
}

export const goingCommands: Commands<'travel.go'> = {
  'travel.go'(ctx, { to, whole }) {
    const { db } = ctx;
    const situation = situationOf(ctx);
    if (situation.party.length === 0) refuse('There is nobody in the party to travel.');
    if (situation.party.every(({ hits }) => hits <= 0))
      ctx.gate('Nobody in the party is standing.');
    if (isSplit(db)) ctx.gate('The party is split, and the others would be left where they are.');
    gateRest(ctx);
    breakAway(ctx);
    const halted = travel(ctx, situation, to, whole);
    if (halted.halt === 'arrived') journeyRow.update(db, 1, { goal: null, goalPlaceId: null });
    ctx.label = whole ? 'the journey' : 'a day of travel';
    return { ...halted, placeId: placeOfParty(db)?.id ?? null };
  },
};
