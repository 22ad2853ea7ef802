import type { Commands } from '#play/context';
import { leaveEncounter, rollEncounter } from '#play/travel/encounters';
import { findBearings, putParty, saveJourney } from '#play/travel/position';
import { calendarOf } from '#records/calendar';
import { weatherRows } from '#records/journey';
import { encounterAhead } from '#records/meetings';
import { loadRegion } from '#records/region';
import { placeOfParty } from '#records/visits';
import { dateOf } from '#shared/calendar';
import { DAY } from '#shared/clock';
import { refuse } from '#shared/refusal';
import { breakAway, namedPlace } from './going';
import { endOf, goingAt, situationOf, weatherFor } from './setting-out';

type ByHand = 'place' | 'findWay' | 'setMeans' | 'setWeather' | 'encounter' | 'moveOn';

export const handCommands: Commands<`travel.${ByHand}`> = {
  'travel.place'(ctx, { to }) {
    const { at, place } = endOf(loadRegion(ctx.db), to);
    if (!place || place.id !== placeOfParty(ctx.db)?.id) breakAway(ctx);
    putParty(ctx, place ? { placeId: place.id } : { at });
    const going = goingAt(situationOf(ctx), at);
    ctx.log({ type: 'partyPut', place: place && namedPlace(place), going });
  },

  'travel.findWay'(ctx) {
    const { region, believed } = situationOf(ctx);
    if (!believed) refuse('The party is not lost.');
    findBearings(ctx.db, region);
    ctx.log({ type: 'bearingsFound', byHand: true });
  },

  'travel.setMeans'(ctx, change) {
    const { region, at, means } = situationOf(ctx);
    const { mounted = means.mounted, boat = means.boat } = change;
    saveJourney(ctx.db, region, at, { mounted, boat });
    ctx.log({ type: 'meansSet', mounted, boat });
  },

  'travel.setWeather'(ctx, { day, name }) {
    const { db, rules } = ctx;
    const kind = rules.weatherTable.find((row) => row.name === name);
    if (name !== null && !kind) refuse(`The house rules have no weather called “${name}”.`, 'name');
    const old = weatherRows.findWith(db, { day });
    if (old) weatherRows.remove(db, old.id);
    if (kind) weatherRows.insert(db, { ...kind, day });
    const date = dateOf(calendarOf(db), (day - 1) * DAY);
    ctx.log({ type: 'weatherRuled', date, weather: weatherFor(ctx)(day).name });
  },

  'travel.encounter'(ctx) {
    const situation = situationOf(ctx);
    leaveEncounter(ctx);
    return rollEncounter(ctx, goingAt(situation, situation.at));
  },

  'travel.moveOn'(ctx) {
    if (!encounterAhead(ctx.db)) refuse('The party is not meeting anyone on the road.');
    leaveEncounter(ctx);
  },
};
