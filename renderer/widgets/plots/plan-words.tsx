import type { FactionPlanView } from '#shared/contract/plots';
import { count } from '#shared/words';
import styles from './plots.module.css';

export function Steps({ plan: { steps, taken } }: { plan: FactionPlanView }) {
  return (
    <span className={styles.steps} role="img" aria-label={`${taken} of ${steps.length} steps`}>
      {[...steps.keys()].map((step) => (
        <i key={step} className={step < taken ? styles.taken : undefined} />
      ))}
    </span>
  );
}

export const inDays = (days: number): string =>
  ['today', 'tomorrow'][days] ?? `in ${count(days, 'day')}`;

export const asSentence = (text: string): string => (/[.!?…]$/.test(text) ? text : `${text}.`);

export function paceOf({ complete, daysToNext, taken, steps }: FactionPlanView): string {
  if (complete) return 'Complete.';
  if (daysToNext === null) return 'Moves by hand.';
  return `${taken + 1 === steps.length ? 'Last' : 'Next'} step ${inDays(daysToNext)}.`;
}
