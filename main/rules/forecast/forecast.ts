import type { Forecast, Resolve } from '#shared/contract/lab';
import type { Wound } from '#shared/domain/creature';
import type { StatBlock } from '#shared/domain/monster';
import { everyone, type Fight } from '../combat/fight';
import { updateTurns } from '../combat/phase-end';
import { marginOf, samplingDice } from '../dice/sampling';
import { privateCopy } from '../odds/fight-copies';
import { unwatched } from '../outcomes';
import type { Setting } from '../play';
import { isOfTheParty, keepToTheRules, playOut, tacticsOf } from './play-out';
import { summonInto } from './summoning';
import { uncountedIn } from './uncounted';

export interface Scenario {
  setting: Setting;
  fight: Fight;
  resolve: Resolve;
  /** Characters spend their charges, and take their special actions. */
  usesItems: boolean;
  /** The kinds that abilities may summon, by the words that they use. */
  summonable: Map<string, StatBlock>;
}

const RUNS = 10_000;
/** In rounds of one combatant. A vast fight stops early, with a wider margin, to spare the battery. */
const EFFORT = { beforeEachAnswer: 5000, inAll: 3e7 };

const maims = ({ healsAt, abilities }: Wound): boolean => healsAt === null && abilities.length > 0;

class Tally {
  runs = 0;
  private readonly start: Scenario;
  private readonly endings = { win: 0, flee: 0, defeat: 0, stalemate: 0 };
  private readonly runsByRounds: number[] = [];
  private readonly party;
  private readonly uncounted: Forecast['uncounted'];
  private deaths = 0;

  constructor(start: Scenario) {
    this.start = start;
    this.uncounted = uncountedIn(start.setting, start.fight);
    this.party = everyone(start.fight)
      .filter((c) => isOfTheParty(c) && !c.creature.dead)
      .map(({ id, creature }) => ({
        id,
        before: creature,
        down: 0,
        wound: 0,
        maimed: 0,
        death: 0,
      }));
  }

  /** Returns the rounds that it took. */
  count(fight: Fight, ending: keyof Forecast['endings']): number {
    const rounds = fight.round - Math.max(0, this.start.fight.round - 1);
    this.runs++;
    this.endings[ending]++;
    this.runsByRounds[rounds] = (this.runsByRounds[rounds] ?? 0) + 1;
    let someoneDied = false;
    for (const member of this.party) {
      const { hits, dead, wounds } = fight.combatants.get(member.id)?.creature ?? member.before;
      const wounded = wounds.length > member.before.wounds.length;
      if (hits <= 0 || wounded) member.down++;
      if (dead) member.death++;
      else if (wounded) member.wound++;
      if (!dead && wounded && wounds.slice(member.before.wounds.length).some(maims))
        member.maimed++;
      someoneDied ||= dead;
    }
    if (someoneDied) this.deaths++;
    return rounds;
  }

  private roundsWithin(share: number): number {
    let seen = 0;
    return this.runsByRounds.findIndex((runs = 0) => {
      seen += runs;
      return seen >= share * this.runs;
    });
  }

  get forecast(): Forecast {
    const { runs } = this;
    const { win, flee, defeat, stalemate } = this.endings;
    return {
      runs,
      margin: marginOf(runs),
      endings: {
        win: win / runs,
        flee: flee / runs,
        defeat: defeat / runs,
        stalemate: stalemate / runs,
      },
      anyDeath: this.deaths / runs,
      risks: this.party.map(({ id, before, down, wound, maimed, death }) => ({
        id,
        name: before.name,
        downAlready: before.hits <= 0,
        down: down / runs,
        wound: wound / runs,
        maimed: maimed / runs,
        death: death / runs,
      })),
      rounds: {
        low: this.roundsWithin(0.1),
        likely: this.roundsWithin(0.5),
        high: this.roundsWithin(0.9),
      },
      tactics: tacticsOf(this.start.resolve, this.start.usesItems),
      uncounted: this.uncounted,
    };
  }
}

/** Plays the fight out again and again. The seed is fixed, so one fight has one forecast. */
export function* forecast(scenario: Scenario): Generator<Forecast> {
  const { setting, fight, resolve, usesItems, summonable } = scenario;
  const play = unwatched(setting, samplingDice('forecast'));
  const start = privateCopy(fight);
  for (const c of everyone(start)) {
    c.state.hidden = false;
    c.actsAlone ||= usesItems;
    keepToTheRules(setting, start, c);
  }
  const tally = new Tally({ ...scenario, fight: start });

  let effort = 0;
  while (tally.runs < RUNS && effort < EFFORT.inAll) {
    const until = effort + EFFORT.beforeEachAnswer;
    while (tally.runs < RUNS && effort < until) {
      const run = privateCopy(start);
      play.summon = summonInto(play, run, summonable);
      if (run.round > 0) updateTurns(play, run);
      effort += tally.count(run, playOut(play, run, resolve)) * run.combatants.size;
    }
    yield tally.forecast;
  }
}
