// Finds how many residents make a generated Holding easy, fair or deadly for the party.
import type { Aim, Aiming, HoldingForecast } from '#shared/contract/holding-forecast';
import type { Garrison } from '#shared/contract/holdings';
import { usualResidents } from '../../holdings/residents';
import { garrisonOf } from '../../holdings/stocking';
import { seededDice } from '../../dice/seeded';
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
const SEARCH_SHARE = 0.7;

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

function* figureOf(
  scenario: HoldingScenario,
  runs: number,
  progressAt: (share: number) => number,
): Generator<Aiming, HoldingForecast> {
  let last: HoldingForecast | undefined;
  for (last of forecastHolding(scenario, runs))
    yield { progress: progressAt(last.runs / runs), reached: null };
  if (!last) throw new Error('A forecast gave no figure.');
  return last;
}

/** More residents are on the whole more dangerous, so each draw is searched by halves. */
function* search(scenario: AimScenario): Generator<Aiming, Garrison> {
  const most = MOST_CROWDED * usualResidents(scenario.setting, scenario.holding.level);
  const trialsAtMost = DRAWS * Math.ceil(Math.log2(most + 1));
  let best = { garrison: { count: 1, draw: 0 }, gap: Number.POSITIVE_INFINITY };
  let trials = 0;
  for (let draw = 0; draw < DRAWS; draw++) {
    for (let [low, high] = [1, most]; low <= high && best.gap > GAPS.near; trials++) {
      const garrison = { count: Math.floor((low + high) / 2), draw };
      const { endings } = yield* figureOf(
        peopled(scenario, garrison),
        TRIAL_RUNS,
        (share) => (SEARCH_SHARE * (trials + share)) / trialsAtMost,
      );
      const ease = endings.success - TARGETS[scenario.aim];
      if (Math.abs(ease) < best.gap) best = { garrison, gap: Math.abs(ease) };
      if (ease > 0) low = garrison.count + 1;
      else high = garrison.count - 1;
    }
  }
  return best.garrison;
}

export function* aimHolding(scenario: AimScenario): Generator<Aiming> {
  const garrison = yield* search(scenario);
  const forecast = yield* figureOf(
    peopled(scenario, garrison),
    RUNS,
    (share) => SEARCH_SHARE + (1 - SEARCH_SHARE) * share,
  );
  const ease = forecast.endings.success - TARGETS[scenario.aim];
  const side = ease > 0 ? 'too easy' : 'too hard';
  const miss = Math.abs(ease) > GAPS.miss ? side : null;
  const recipe = { seed: scenario.holding.seed, garrison };
  yield { progress: 1, reached: { recipe, forecast, miss } };
}
