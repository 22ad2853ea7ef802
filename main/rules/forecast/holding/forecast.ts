import type { HoldingForecast } from '#shared/contract/holding-forecast';
import { nameKey } from '#shared/words';
import { whoFights } from '../../characters/ranks';
import { marginOf, samplingDice } from '../../dice/sampling';
import { marchingOrder } from '../../expeditions/springing';
import type { Holding } from '../../holdings/holding';
import { liesInHolding } from '../../holdings/trove';
import { unwatched } from '../../outcomes';
import { playOut, tacticsOf } from '../play-out';
import { summonInto } from '../summoning';
import { assumptionsOf, uncountedOn } from './assumptions';
import { courseThrough } from './course';
import { Expedition, type Peril, type Undertaking } from './expedition';
import { Roster } from './roster';
import type { HoldingScenario } from './scenario';

export const RUNS = 2500;
/** In rounds of one combatant. It follows every edit, so it does less in all than a fight's forecast. */
const EFFORT = { beforeEachAnswer: 2500, eachRun: 800 };

function troveIn({ trove, party, rooms }: Holding): Undertaking['trove'] {
  if (trove?.state === 'carried' && party) return 'carried';
  return (liesInHolding(trove) && rooms.find(({ id }) => id === trove.roomId)?.id) || null;
}

export function undertake(given: HoldingScenario): Undertaking {
  const scenario = { ...given, party: whoFights(given.party) };
  const { holding, conduct, residents, party } = scenario;
  const roster = new Roster(scenario);
  const trove = troveIn(holding);
  const held = new Set(residents.map(({ monster }) => monster.roomId));
  const goesEverywhere = conduct.everyRoom || trove === null;
  const isWanted = (roomId: number, isSeen: boolean) =>
    roomId === trove || (goesEverywhere && (!isSeen || held.has(roomId)));
  const tables = new Map(scenario.tables.map((table) => [nameKey(table.name), table]));
  return {
    ...scenario,
    bystanders: given.party.filter((one) => !party.includes(one)).map(({ name }) => name),
    roster,
    trove,
    course: courseThrough(scenario.setting, holding, isWanted),
    marchingOrder: marchingOrder(party).map(({ id }) => id),
    findTable: (name) => tables.get(nameKey(name)),
    fightOut(play, fight) {
      play.summon = summonInto(play, fight, roster.summonable);
      const ending = playOut(play, fight, conduct.resolve);
      play.summon = undefined;
      return ending;
    },
  };
}

class Tally {
  runs = 0;
  private readonly plan: Undertaking;
  private readonly endings = { success: 0, turnedBack: 0, allLost: 0 };
  private readonly tolls = new Map<Peril, { met: number; hits: number; deaths: number }>();
  private deaths = 0;

  constructor(plan: Undertaking) {
    this.plan = plan;
  }

  count(expedition: Expedition): void {
    this.runs++;
    this.endings[expedition.run()]++;
    if (expedition.someoneDied) this.deaths++;
    for (const [peril, { hits, death }] of expedition.tolls) {
      const sum = this.tolls.get(peril) ?? { met: 0, hits: 0, deaths: 0 };
      sum.met++;
      sum.hits += hits;
      if (death) sum.deaths++;
      this.tolls.set(peril, sum);
    }
  }

  private tollOf(peril: Peril): HoldingForecast['wanderers'] {
    const sum = this.tolls.get(peril);
    if (!sum) return { met: 0, hits: 0, death: 0 };
    return { met: sum.met / this.runs, hits: sum.hits / sum.met, death: sum.deaths / sum.met };
  }

  get forecast(): HoldingForecast {
    const { runs, plan } = this;
    const { success, turnedBack, allLost } = this.endings;
    return {
      runs,
      margin: marginOf(runs),
      goal: plan.trove === null ? 'rooms' : 'trove',
      endings: { success: success / runs, turnedBack: turnedBack / runs, allLost: allLost / runs },
      anyDeath: this.deaths / runs,
      rooms: plan.holding.rooms
        .map(({ id, key, name }) => ({ roomId: id, key, name, ...this.tollOf(id) }))
        .filter(({ hits }) => hits > 0),
      wanderers: this.tollOf('wanderers'),
      assumptions: assumptionsOf(plan),
      tactics: tacticsOf(plan.conduct.resolve, plan.conduct.usesItems),
      uncounted: uncountedOn(plan),
    };
  }
}

/** Plays the expedition again and again. The seed is fixed, so one Holding has one forecast. */
export function* forecastHolding(
  scenario: HoldingScenario,
  runs = RUNS,
): Generator<HoldingForecast> {
  const play = unwatched(scenario.setting, samplingDice('forecast'));
  const { fightOut, ...rest } = undertake(scenario);
  let effort = 0;
  const plan: Undertaking = {
    ...rest,
    fightOut(during, fight) {
      const ending = fightOut(during, fight);
      // Lining up costs about as much as a round.
      effort += (fight.round + 1) * fight.combatants.size;
      return ending;
    },
  };
  const tally = new Tally(plan);
  while (tally.runs < runs && effort < runs * EFFORT.eachRun) {
    const until = effort + EFFORT.beforeEachAnswer;
    while (tally.runs < runs && effort < until) {
      tally.count(new Expedition(play, plan));
      effort += plan.course.legs.length;
    }
    yield tally.forecast;
  }
}
