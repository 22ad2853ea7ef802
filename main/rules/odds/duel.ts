import { add, limitSteps } from '../dice/arithmetic';

export interface DuelOdds {
  win: number;
  draw: number;
  loss: number;
}

/** One way that a round can go. */
export interface Round {
  chance: number;
  /** Hits lost by each fighter. */
  lost: [a: number, b: number];
  /** Whose blow lands first, so that if it fells the other, theirs never does. */
  first?: 'a' | 'b' | null;
  /** Numbers, from 0, all that carries into the next round besides Hits, such as a smashed shield. */
  next?: number;
}

/** More Hits than any round can take, so that one round's losses hold for any Hits. */
export const ENDLESS = 1e6;

const MAX_STEPS = 3e8;
const SETTLED = 1e-14;

type Step = Round & { to: number };

/** Every situation that can follow from the first. Rounds that differ only in their dice count as one. */
function explore(roundsFrom: (situation: number) => Round[]) {
  const all: Step[][] = [];
  for (let last = 0; all.length <= last; ) {
    const alike = new Map<string, Step>();
    for (const { lost, first, chance, next: to = 0 } of roundsFrom(all.length)) {
      const key = `${lost[0]} ${lost[1]} ${first} ${to}`;
      const known = alike.get(key);
      if (known) known.chance += chance;
      else alike.set(key, { lost, first, chance, to });
      last = Math.max(last, to);
    }
    all.push([...alike.values()]);
  }
  return all.map((rounds) => {
    const idle = new Map<number, number>();
    for (const { lost, to, chance } of rounds) if (lost[0] + lost[1] === 0) add(idle, to, chance);
    return { idle, harmful: rounds.filter(({ lost }) => lost[0] + lost[1] > 0) };
  });
}

type Situations = ReturnType<typeof explore>;

/** Divides out the rounds in which nobody is hurt. Those that go in circles, as reloading does, are iterated. */
function throughIdleRounds(situations: Situations, direct: number[]): number[] {
  const chances = direct.map(() => 0);
  for (let change = 1; change > SETTLED; ) {
    change = 0;
    for (const [i, { idle }] of situations.entries()) {
      let onward = direct[i] ?? 0;
      for (const [to, chance] of idle) if (to !== i) onward += chance * (chances[to] ?? 0);
      const leaves = 1 - (idle.get(i) ?? 0);
      const chance = leaves > SETTLED ? onward / leaves : 0;
      change = Math.max(change, Math.abs(chance - (chances[i] ?? 0)));
      chances[i] = chance;
    }
  }
  return chances;
}

/** The exact result of fighting to the finish. A fight that can never end is a draw. */
export function solveDuel(
  [hitsA, hitsB]: [number, number],
  roundsFrom: (situation: number) => Round[],
): DuelOdds {
  const situations = explore(roundsFrom);
  limitSteps(
    hitsA * hitsB * situations.reduce((sum, { harmful }) => sum + harmful.length, 0),
    MAX_STEPS,
  );
  const cell = (a: number, b: number) => ((a - 1) * hitsB + b - 1) * situations.length;

  function chanceOfVictory(winner: 'a' | 'b'): number {
    const table = new Float64Array(cell(hitsA, hitsB) + situations.length);
    const after = (a: number, b: number, { lost, first, to }: Step): number => {
      const [aFalls, bFalls] = [lost[0] >= a, lost[1] >= b];
      if (aFalls && bFalls) return Number(first === winner);
      if (aFalls || bFalls) return Number(bFalls === (winner === 'a'));
      return table[cell(a - lost[0], b - lost[1]) + to] ?? 0;
    };
    for (let a = 1; a <= hitsA; a++) {
      for (let b = 1; b <= hitsB; b++) {
        const direct = situations.map(({ harmful }) =>
          harmful.reduce((sum, round) => sum + round.chance * after(a, b, round), 0),
        );
        table.set(throughIdleRounds(situations, direct), cell(a, b));
      }
    }
    return table[cell(hitsA, hitsB)] ?? 0;
  }

  const [win, loss] = [chanceOfVictory('a'), chanceOfVictory('b')];
  const draw = 1 - win - loss;
  return { win, draw: draw < 1e-12 ? 0 : draw, loss };
}
