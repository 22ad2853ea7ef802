import { count, listOf } from './words';

const PARTS: Record<number, string> = {
  25: 'a quarter share',
  50: 'a half share',
  100: 'a full share',
};

/** Such as "2 thalers a week and a half share". */
export const describeTerms = ({ wage, share }: { wage: number; share: number }): string =>
  listOf([
    ...(wage > 0 ? [`${count(wage, 'thaler')} a week`] : []),
    ...(share > 0 ? [PARTS[share] ?? `${share}% of a share`] : []),
  ]) || 'no pay';
