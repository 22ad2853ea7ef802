// A duel with abilities, in which Hits can rise and what happens next can depend on them. Blows do
// not, so they are worked out once for any Hits, and only a phase's end is played for each.
import { STARTER_CONDITIONS } from '#resources/conditions';
import { readAbility } from '#shared/abilities/read';
import type { Ability } from '#shared/domain/ability';
import { refuse } from '#shared/refusal';
import { outcomesIn } from '../abilities/aims';
import { meaningOf } from '../abilities/conditions';
import { type Combatant, type Fight, isUp } from '../combat/fight';
import { areSpearsWaiting, queue } from '../combat/order';
import { updateTurns } from '../combat/phase-end';
import { beginFight, endPhase } from '../combat/rounds';
import { act } from '../combat/turn';
import { add, limitSteps } from '../dice/arithmetic';
import { everyOutcome } from '../outcomes';
import type { Play, Setting } from '../play';
import { type DuelOdds, ENDLESS } from './duel';
import { pairOff } from './fight-copies';

type Pair = [Fight, Combatant, Combatant];

const MAX_POSITIONS = 400_000;
const MAX_STEPS = 1e9;
const SETTLED = 1e-13;

const CONDITIONS = { conditions: STARTER_CONDITIONS };

function whyNot(ability: Ability): string | null {
  if (ability.type === 'reminder') return 'it is only a reminder';
  for (const outcome of outcomesIn([ability])) {
    if (outcome.type === 'summons') return 'a duel has only two fighters';
    if (outcome.type !== 'condition') continue;
    if (meaningOf(CONDITIONS, outcome).some(({ type }) => type === 'reminder'))
      return `being ${outcome.condition} is only a reminder`;
  }
  return null;
}

export function readForDuel(line: string): Ability {
  const ability = readAbility(line, { conditions: STARTER_CONDITIONS.map(({ name }) => name) });
  const reason = whyNot(ability);
  return reason ? refuse(`A duel cannot count “${line.slice(0, 200)}”: ${reason}.`) : ability;
}

const areFirstBlowsOver = (setting: Setting, fight: Fight): boolean =>
  fight.meleeStep === 'spears' && !areSpearsWaiting(setting, fight);

const nextToAct = (setting: Setting, fight: Fight): Combatant | undefined =>
  areFirstBlowsOver(setting, fight) ? undefined : queue(setting, fight)[0];

function exchangeBlows(play: Play, fight: Fight): void {
  for (let c = nextToAct(play, fight); c; c = nextToAct(play, fight)) {
    act(play, fight, c);
    if (!areFirstBlowsOver(play, fight)) updateTurns(play, fight);
  }
}

function moveOn(play: Play, fight: Fight): void {
  if (areFirstBlowsOver(play, fight)) updateTurns(play, fight);
  else endPhase(play, fight);
}

const [WIN, LOSS, DRAW] = [0, 1, 2];

/** Every position that can arise, each with the chance of going to each other one. */
function positionsFrom(setting: Setting, start: Pair): Map<number, number>[] {
  const situations: Pair[] = [];
  const situationNumbers = new Map<string, number>();
  const positions: [situation: number, a: number, b: number][] = [];
  const positionNumbers = new Map<string, number>();
  const FIRST = DRAW + 2;

  /** All of a fight but its Hits and its count of rounds. */
  function situationOf(pair: Pair): number {
    const [fight, ...fighters] = pair;
    Object.assign(fight, { round: 1, lastHarmRound: 1 });
    for (const side of fight.sides) side.moraleChecks = 0;
    const key = JSON.stringify([
      fight.phase,
      fight.meleeStep,
      fighters.map(({ creature, shield, state }) => [
        { ...creature, hits: 0, abilities: [] },
        shield,
        state,
      ]),
    ]);
    const number = situationNumbers.get(key) ?? situations.push(pair) - 1;
    situationNumbers.set(key, number);
    return number;
  }

  function positionOf(...position: (typeof positions)[number]): number {
    const key = `${position}`;
    const number = positionNumbers.get(key) ?? FIRST + positions.push(position) - 1;
    positionNumbers.set(key, number);
    limitSteps(number, MAX_POSITIONS);
    return number;
  }

  function played(from: Pair, hits: [number, number], step: typeof moveOn) {
    return everyOutcome(setting, (play) => {
      const pair = pairOff(...from);
      [pair[1].creature.hits, pair[2].creature.hits] = hits;
      step(play, pair[0]);
      return pair;
    });
  }

  function onward(from: Pair, hits: [number, number], step: typeof moveOn) {
    const next = new Map<number, number>();
    for (const { result: pair, chance } of played(from, hits, step)) {
      const [, a, b] = pair;
      const goesOn = (isUp(a) && isUp(b)) || isUnsettled(pair);
      const ending = isUp(a) ? WIN : isUp(b) ? LOSS : DRAW;
      add(
        next,
        goesOn ? positionOf(situationOf(pair), a.creature.hits, b.creature.hits) : ending,
        chance,
      );
    }
    return next;
  }

  const blows = new Map<number, { lost: [number, number]; to: number; chance: number }[]>();
  function blowsIn(situation: number, from: Pair) {
    const known = blows.get(situation);
    if (known) return known;
    const alike = Map.groupBy(played(from, [ENDLESS, ENDLESS], exchangeBlows), ({ result }) => {
      const [, a, b] = result;
      return `${ENDLESS - a.creature.hits} ${ENDLESS - b.creature.hits} ${situationOf(result)}`;
    });
    const found = [...alike].map(([key, same]) => {
      const [a = 0, b = 0, to = 0] = key.split(' ').map(Number);
      const lost: [number, number] = [a, b];
      return { lost, to, chance: same.reduce((sum, { chance }) => sum + chance, 0) };
    });
    blows.set(situation, found);
    return found;
  }

  const opening = onward(start, [start[1].creature.hits, start[2].creature.hits], beginFight);
  const moves = [new Map(), new Map(), new Map(), opening];
  for (const [situation, a, b] of positions) {
    const from = situations[situation] ?? start;
    if (!nextToAct(setting, from[0])) {
      moves.push(onward(from, [a, b], moveOn));
      continue;
    }
    const next = new Map<number, number>();
    // How far below 0 anyone has gone changes nothing.
    for (const { lost, to, chance } of blowsIn(situation, from))
      add(next, positionOf(to, Math.max(0, a - lost[0]), Math.max(0, b - lost[1])), chance);
    moves.push(next);
  }
  return moves;
}

/** One has fallen to a first blow, and the phase has yet to end for the other. */
const isUnsettled = ([, ...fighters]: Pair): boolean =>
  fighters.some(({ state }) => state.phase.lostHits);

/** The chance of reaching each ending, by sweeping the positions until nothing changes. */
function chanceOfReaching(ending: number, moves: Map<number, number>[]): number {
  const chances = new Float64Array(moves.length);
  chances[ending] = 1;
  const lists = moves.map((next) => ({
    to: Int32Array.from(next.keys()),
    by: Float64Array.from(next.values()),
  }));
  let steps = 0;
  for (let change = 1; change > SETTLED; limitSteps(steps, MAX_STEPS)) {
    change = 0;
    for (let at = moves.length - 1; at > DRAW; at--) {
      const { to, by } = lists[at] ?? { to: [], by: [] };
      let chance = 0;
      for (let i = 0; i < to.length; i++) chance += (by[i] ?? 0) * (chances[to[i] ?? 0] ?? 0);
      change = Math.max(change, chance - (chances[at] ?? 0));
      chances[at] = chance;
      steps += to.length;
    }
  }
  return chances[DRAW + 1] ?? 0;
}

/** A fight that can never end is a draw. */
export function followDuel(setting: Setting, start: Pair): DuelOdds {
  const moves = positionsFrom(setting, start);
  const [win, loss] = [chanceOfReaching(WIN, moves), chanceOfReaching(LOSS, moves)];
  const draw = 1 - win - loss;
  return { win, draw: draw < 1e-9 ? 0 : draw, loss };
}
