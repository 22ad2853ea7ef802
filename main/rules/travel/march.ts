// One stretch of a day's travel, as far as the first thing that needs the GM.
import type { Roll } from '#shared/domain/dice';
import type { HouseRules } from '#shared/domain/house-rules';
import type { Point } from '#shared/map/squares';
import type { Going, TravelHalt } from '#shared/travel-terms';
import { byGm, pick } from '../dice/dice';
import type { Play } from '../play';
import { type Country, isSameSpot, rowFor, type Stride } from './country';
import { type Pace, progressBy, type Timed, type Today, timed } from './day';
import { shifted } from './sight';

export type Risk = 'encounter' | 'lost';

export interface Traveller {
  at: Point;
  isLost: boolean;
  today: Today;
  /** Where Troves lie, which it would not walk past. */
  troves: Point[];
}

interface Step extends Stride {
  /** Where the party takes it to lead, while it is lost. */
  believed: Point | null;
  halt: TravelHalt | null;
}

interface Check {
  roll: Roll;
  upTo: number;
  going: Going;
}

export interface March {
  done: Step[];
  minutes: number;
  headway: number;
  halt: TravelHalt | null;
  checks: Record<Risk, Check | null>;
  wentAstray: boolean;
}

const chanceOn = (rules: HouseRules, risk: Risk, { going, isDownARiver }: Stride): number =>
  risk === 'lost' && isDownARiver ? 0 : rowFor(rules, going)[risk];

/** The first of the worst, with its chance in 6. Null if there is no risk at all. */
export function worstOf<One extends Stride>(rules: HouseRules, risk: Risk, strides: One[]) {
  const upTo = Math.max(0, ...strides.map((stride) => chanceOn(rules, risk, stride)));
  const stride = strides.find((one) => chanceOn(rules, risk, one) === upTo);
  return stride && upTo > 0 ? { stride, upTo } : null;
}

const ASKED: Record<Risk, [why: string, bad: string, good: string]> = {
  encounter: ['an encounter', 'an encounter', 'none'],
  lost: ['losing the way', 'lost', 'on course'],
};

/** A later stretch of the same day reads the same die again, against its own terrain. */
function risk<One extends Stride>(play: Play, today: Today, kind: Risk, strides: One[]) {
  const worst = worstOf(play.rules, kind, strides);
  if (!worst || today[kind]?.isSpent) return { check: null, befalls: null };
  const { stride, upTo } = worst;
  const [why, bad, good] = ASKED[kind];
  const roll =
    today[kind]?.roll ?? play.dice.roll('d6', byGm(why), (face) => (face <= upTo ? bad : good));
  today[kind] = { roll, isSpent: false };
  return {
    check: { roll, upTo, going: stride.going },
    befalls: roll.value <= upTo ? stride : null,
  };
}

function spend(today: Today, kind: Risk): void {
  today[kind] &&= { ...today[kind], isSpent: true };
}

/** A neighbouring hex instead, to the left or the right. It takes the time that they expect. */
function veer(play: Play, country: Country, meant: Stride): Stride | null {
  const { from, to, minutes } = meant;
  const [x, y] = [to.x - from.x, to.y - from.y];
  const sides = [-1, 1].flatMap((side) => {
    const [cos, sin] = [0.5, (side * Math.sqrt(3)) / 2];
    const aside = { x: from.x + x * cos - y * sin, y: from.y + x * sin + y * cos };
    return country.stride(from, aside) ?? [];
  });
  return sides.length > 0 ? { ...pick(play.dice, sides), minutes } : null;
}

/**
 * Where the route truly takes the party, up to the first halt. The lost find their bearings on a
 * road, at a place, where the way is barred, or where they thought the journey would end.
 */
function courseOf(country: Country, party: Traveller, route: Stride[], wrong: Stride | null) {
  const steps: Step[] = [];
  const end = route.at(-1);
  let { at, isLost } = party;
  for (const meant of route) {
    const strays = wrong !== null && isSameSpot(wrong.from, meant.from) && !isLost;
    const stride = isLost ? country.stride(at, shifted(at, meant.from, meant.to)) : meant;
    const taken = strays ? wrong : stride;
    if (!taken) return steps.map((step) => (step === steps.at(-1) ? withBearings(step) : step));
    at = taken.to;
    isLost ||= strays;
    const places = country.placesAt(at);
    let halt: Step['halt'] = null;
    if (isLost && (meant === end || places.length > 0 || country.isOnARoad(at))) halt = 'bearings';
    const isAtATrove = party.troves.some((trove) => isSameSpot(trove, taken.to));
    if (isAtATrove || places.some(({ known }) => !known)) halt = 'found';
    if (end && isSameSpot(at, end.to)) halt = 'arrived';
    steps.push({ ...taken, believed: isLost ? meant.to : null, halt });
    if (halt) break;
  }
  return steps;
}

const withBearings = (step: Step): Step => ({ ...step, halt: 'bearings' });

/** On entering the hex, or halfway there if the party would stop in it for something else. */
function whenMet(country: Country, step: Timed<Step>, { minutes }: Pace): number {
  const [from, to] = [Math.max(0, step.startsAfter), Math.min(step.endsAfter, minutes)];
  const stops = step.halt !== null || country.placesAt(step.to).length > 0;
  return stops || step.endsAfter > minutes ? Math.floor((from + to) / 2) : to;
}

/** `route` is from where the party believes itself to be. Its `today` is changed. */
export function march(
  play: Play,
  country: Country,
  party: Traveller,
  route: Stride[],
  pace: Pace,
): March {
  const { today } = party;
  const meant = party.isLost ? [] : timed(courseOf(country, party, route, null), pace);
  const lost = risk(play, today, 'lost', progressBy(meant, pace.minutes).done);
  const wrong = lost.befalls && veer(play, country, lost.befalls);
  const steps = timed(courseOf(country, party, route, wrong), pace);
  // A hex that yesterday's hours have already paid for is no part of today's risk.
  const ahead = steps.filter(({ endsAfter }) => endsAfter > 0);
  const met = risk(play, today, 'encounter', ahead);

  const toTheEnd = Math.max(0, Math.min(pace.minutes, steps.at(-1)?.endsAfter ?? 0));
  const minutes = met.befalls ? whenMet(country, met.befalls, pace) : toTheEnd;
  const { done, headway } = progressBy(steps, minutes);
  const wentAstray = !party.isLost && done.some(({ believed }) => believed);
  today.spent += minutes;
  if (wentAstray) spend(today, 'lost');
  if (met.befalls) spend(today, 'encounter');
  const stop = steps.length === 0 ? 'bearings' : (done.at(-1)?.halt ?? null);
  return {
    done,
    minutes,
    headway,
    halt: met.befalls ? 'encounter' : stop,
    checks: { encounter: met.check, lost: lost.befalls && !wentAstray ? null : lost.check },
    wentAstray,
  };
}
