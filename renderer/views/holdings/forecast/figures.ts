import { create } from 'zustand';
import type { Conduct, HoldingForecast } from '#shared/contract/holding-forecast';
import type { Output } from '#shared/contract/index';
import { percent } from '#shared/words';
import type { Job } from '../../../data/jobs';
import { useData } from '../../../data/queries';

/** The chip runs the job and leaves its answers here, so that the page is not drawn again for each. */
export const useShownForecast = create<{ job: Job<HoldingForecast> | null }>(() => ({ job: null }));

export const conductOf = (
  { shown: _, ...tactics }: Output<'forecast.settings'>,
  course: Output<'course.settings'>,
): Conduct => ({ ...tactics, ...course });

/**
 * The window hands these to the job. One that read them itself would start again whenever the GM
 * looked at another room, which is kept in the same table.
 */
export function useConduct(): { shown: boolean; conduct: Conduct | null } {
  const fights = useData('forecast.settings', {}).data;
  const course = useData('course.settings', {}).data;
  if (!fights || !course) return { shown: false, conduct: null };
  return { shown: fights.shown, conduct: conductOf(fights, course) };
}

export const successOf = ({ goal, endings }: HoldingForecast): string =>
  `${goal === 'trove' ? 'Trove out' : 'Gets through'} ${percent(endings.success)}`;

/** Whichever is the likelier. */
export const dangerOf = ({ anyDeath, endings: { allLost } }: HoldingForecast): string =>
  allLost > anyDeath ? `all lost ${percent(allLost)}` : `a death ${percent(anyDeath)}`;
