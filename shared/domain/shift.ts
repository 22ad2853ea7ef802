import { percent } from '../words';

interface Estimate {
  chance: number;
  runs: number;
}

const variance = ({ chance, runs }: Estimate): number => (chance * (1 - chance)) / runs;

/**
 * How a chance differs between two forecasts, if by more than sampling would explain nineteen times
 * in twenty. A rare event is known far more closely than a forecast's stated margin, which is the worst.
 */
export function shiftOf(from: Estimate, to: Estimate): string {
  const gap = to.chance - from.chance;
  if (Math.abs(gap) <= 1.96 * Math.sqrt(variance(from) + variance(to))) return 'no clear change';
  const [before, after] = [percent(from.chance), percent(to.chance)];
  const way = gap > 0 ? 'up' : 'down';
  return before === after ? `${way} a little` : `${way} from ${before} to ${after}`;
}
