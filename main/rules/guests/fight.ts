// A fight's verdict and odds, which follow from its round and from knowing who is out.
import type { GuestOdds } from '#shared/domain/guests';
import { listOf, number } from '#shared/words';
import { limitSteps, TooLarge } from '../dice/arithmetic';
import { marginOf, samplingDice } from '../dice/sampling';
import type { DuelOdds } from '../odds/duel';
import type { Bout, Design } from './guest';
import { everyResult } from './play';

export interface Fight<Rules, Fighter> {
  round: Design<Rules, Fighter>['round'];
  isOut(fighter: Fighter, rules: Rules): boolean;
  /** All that a round can change in a fighter and that matters to the next. */
  stateOf(fighter: Fighter, bout: Bout<Rules, Fighter>): unknown[];
}

const MAX_BRANCHES = 60_000;
const SETTLED = 1e-13;
const MAX_SWEEPS = 20_000;
const SAMPLES = 10_000;
const BATCH = 20;
const MAX_SAMPLED_ROUNDS = 1_000_000;
const STALEMATE = 10_000;

function endOf<R, F>({ isOut }: Fight<R, F>, { rules, fighters: [hero, ...foes] }: Bout<R, F>) {
  const won = foes.every((foe) => isOut(foe, rules));
  if (isOut(hero, rules)) return won ? 'draw' : 'loss';
  return won ? 'win' : null;
}

function copyOf<R, F>({ rules, fighters: [hero, ...foes] }: Bout<R, F>): Bout<R, F> {
  return { rules, fighters: [{ ...hero }, ...foes.map((foe) => ({ ...foe }))] };
}

interface State {
  win: number;
  loss: number;
  /** The chance that a round changes nothing. */
  stays: number;
  next: { to: State; chance: number }[];
}

/** Every state that the fight can reach, in the order first reached. */
function statesOf<R, F>(fight: Fight<R, F>, start: Bout<R, F>): State[] {
  const keyOf = (bout: Bout<R, F>) =>
    endOf(fight, bout) ?? bout.fighters.map((one) => fight.stateOf(one, bout)).join();
  const states = new Map<string, State & { bout: Bout<R, F> }>();
  function reach(bout: Bout<R, F>): State {
    const key = keyOf(bout);
    const state = states.get(key) ?? {
      bout,
      win: Number(key === 'win'),
      loss: Number(key === 'loss'),
      stays: 0,
      next: [],
    };
    states.set(key, state);
    return state;
  }

  let branches = 0;
  reach(start);
  for (const state of states.values()) {
    if (endOf(fight, state.bout)) continue;
    const results = everyResult((play) => {
      limitSteps(++branches, MAX_BRANCHES);
      const bout = copyOf(state.bout);
      fight.round(play, bout);
      return bout;
    }, keyOf);
    for (const { result, chance } of results) {
      const to = reach(result);
      if (to === state) state.stays = chance;
      else state.next.push({ to, chance });
    }
  }
  return [...states.values()];
}

/** Exact to the finish. A fight that can never end is a draw. */
export function solveFight<R, F>(fight: Fight<R, F>, start: Bout<R, F>): DuelOdds {
  const states = statesOf(fight, start);
  const open = states.filter(({ next }) => next.length > 0).reverse();
  for (let change = 1, sweeps = 0; change > SETTLED; limitSteps(++sweeps, MAX_SWEEPS)) {
    change = 0;
    for (const state of open) {
      for (const end of ['win', 'loss'] as const) {
        const onward = state.next.reduce((sum, { to, chance }) => sum + chance * to[end], 0);
        const chance = onward / (1 - state.stays);
        change = Math.max(change, Math.abs(chance - state[end]));
        state[end] = chance;
      }
    }
  }
  const { win = 0, loss = 0 } = states[0] ?? {};
  const draw = 1 - win - loss;
  return { win, draw: draw < 1e-9 ? 0 : draw, loss };
}

function* estimates<R, F>(fight: Fight<R, F>, start: Bout<R, F>) {
  const dice = samplingDice('odds');
  const ends = { win: 0, draw: 0, loss: 0 };
  for (let bouts = 1, rounds = 0; bouts <= SAMPLES && rounds < MAX_SAMPLED_ROUNDS; bouts++) {
    const bout = copyOf(start);
    for (const last = rounds + STALEMATE; rounds < last && !endOf(fight, bout); rounds++)
      fight.round(dice, bout);
    ends[endOf(fight, bout) ?? 'draw']++;
    if (bouts % BATCH > 0) continue;
    yield {
      odds: { win: ends.win / bouts, draw: ends.draw / bouts, loss: ends.loss / bouts },
      how: `Estimated from ${number(bouts)} bouts, ±${Math.ceil(marginOf(bouts) * 100)}%`,
    };
  }
}

function weigh<R, F>(fight: Fight<R, F>, bout: Bout<R, F>) {
  try {
    return [{ odds: solveFight(fight, bout), how: 'Exact' }];
  } catch (error) {
    if (error instanceof TooLarge) return estimates(fight, bout);
    throw error;
  }
}

function endings({ fighters: [hero, ...foes] }: Bout<unknown, unknown>) {
  const loss = `${listOf(foes.map(({ name }) => name))} ${foes.length > 1 ? 'win' : 'wins'}`;
  return { win: `${hero.name} wins`, draw: 'Draw', loss };
}

/** The parts of a design that make it a fight. `assumes` finishes the odds' note. */
export function toTheFinish<R, F>(fight: Fight<R, F>, assumes: (bout: Bout<R, F>) => string) {
  return {
    round: fight.round,
    verdict(bout: Bout<R, F>): string | null {
      const end = endOf(fight, bout);
      return end && endings(bout)[end];
    },
    *odds(bout: Bout<R, F>): Iterable<GuestOdds> {
      const labels = endings(bout);
      for (const { odds, how } of weigh(fight, bout))
        yield {
          chances: [
            { label: labels.win, chance: odds.win, tone: 'good' },
            { label: labels.draw, chance: odds.draw, tone: 'even' },
            { label: labels.loss, chance: odds.loss, tone: 'bad' },
          ],
          note: `${how}, from here to the finish, ${assumes(bout)}.`,
        };
    },
  };
}
