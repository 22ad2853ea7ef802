// Finds how many residents make a generated Holding easy, fair or deadly for the party.
import type { Aim, Aiming, HoldingForecast } from '#shared/contract/holding-forecast';
import type { Garrison } from '#shared/contract/holdings';
import { seededDice } from '../../dice/seeded';
import { usualResidents } from '../../holdings/residents';
import { garrisonOf } from '../../holdings/stocking';
import { unwatched } from '../../outcomes';
import { supposedSource } from '../summoning';
import { forecastHolding, RUNS } from './forecast';
import type { HoldingScenario } from './scenario';

/** Its Holding has a map and a Trove, and nobody in it yet. */
export interface AimScenario extends HoldingScenario {
  aim: Aim;
  kindId: number | null;
}

/** The chance of bringing the Trove out. */
const TARGETS: Record<Aim, number> = { easy: 0.9, fair: 0.65, deadly: 0.3 };
/** A trial this near ends the search, and a full forecast this far off is owned up to. */
const GAPS = { near: 0.04, miss: 0.1 };
const TRIAL_RUNS = 400;
/** Each has its own kinds of monster, in its own rooms. */
const DRAWS = 4;
/** As a multiple of the number that the dice would bring. */
const MOST_CROWDED = 6;
const SEARCH_SHARE = 0.5;

function peopled(scenario: AimScenario, garrison: Garrison): HoldingScenario {
  const { setting, holding, bestiary, kindId } = scenario;
  const play = unwatched(setting, seededDice(holding.seed));
  const lookups = { bestiary: () => bestiary, lastNumber: () => 0 };
  let id = 0;
  const residents = garrisonOf(play, holding, lookups, { kindId, garrison }).flatMap(
    ({ block, members }, group) =>
      members.map(({ hits, ...member }) =>
        supposedSource(block, { ...member, id: ++id, groupId: group + 1 }, hits),
      ),
  );
  return { ...scenario, residents };
}

/** By how much it is easier than the aim. A trial that is plainly far off is cut short. */
function* trial(
  scenario: AimScenario,
  garrison: Garrison,
  progress: number,
): Generator<Aiming, number> {
  let ease = 0;
  for (const { endings, margin } of forecastHolding(peopled(scenario, garrison), TRIAL_RUNS)) {
    ease = endings.success - TARGETS[scenario.aim];
    yield { progress, reached: null };
    if (Math.abs(ease) > GAPS.miss + 1.5 * margin) break;
  }
  return ease;
}

/** More residents are on the whole more dangerous, so each draw is searched by bisection. */
function* search(scenario: AimScenario): Generator<Aiming, Garrison> {
  const most = MOST_CROWDED * usualResidents(scenario.setting, scenario.holding.level);
  let best = { garrison: { count: 1, draw: 0 }, gap: Number.POSITIVE_INFINITY };
  for (let draw = 0; draw < DRAWS; draw++) {
    for (let [low, high] = [1, most]; low <= high && best.gap > GAPS.near; ) {
      const garrison = { count: Math.round(Math.sqrt(low * high)), draw };
      const searched = draw + 1 - Math.log(high - low + 1) / Math.log(most);
      const ease = yield* trial(scenario, garrison, (SEARCH_SHARE * searched) / DRAWS);
      if (Math.abs(ease) < best.gap) best = { garrison, gap: Math.abs(ease) };
      if (ease > 0) low = garrison.count + 1;
      else high = garrison.count - 1;
    }
  }
  return best.garrison;
}

export function* aimHolding(scenario: AimScenario): Generator<Aiming> {
  const garrison = yield* search(scenario);
  let forecast: HoldingForecast | undefined;
  for (forecast of forecastHolding(peopled(scenario, garrison)))
    yield { progress: SEARCH_SHARE + ((1 - SEARCH_SHARE) * forecast.runs) / RUNS, reached: null };
  if (!forecast) return;
  const ease = forecast.endings.success - TARGETS[scenario.aim];
  const side = ease > 0 ? 'too easy' : 'too hard';
  const miss = Math.abs(ease) > GAPS.miss ? side : null;
  const recipe = { seed: scenario.holding.seed, garrison };
  yield { progress: 1, reached: { recipe, forecast, miss } };
}
