// A plan is a clock of a few steps. Those that time takes fall at dawn.
import { DAY } from '#shared/clock';
import type { FactionPlan } from '#shared/domain/plots';
import { nextDawn } from './dawn';
import type { Setting } from './play';

type Pace = Omit<FactionPlan, 'nextAt'>;

export const isComplete = ({ taken, steps }: Pace): boolean => taken >= steps.length;

const dawnAfter = (setting: Setting, days: number): number => nextDawn(setting) + (days - 1) * DAY;

/** When its next step comes, if the wait for it begins now. */
export const nextStepAt = (setting: Setting, plan: Pace): number | null =>
  plan.everyDays === null || isComplete(plan) ? null : dawnAfter(setting, plan.everyDays);

/** Steps count from 1. The last always has a reminder, since the GM must hear of the end. */
export const reminderOf = ({ goal, steps }: Pace, step: number): string =>
  steps[step - 1] || (step === steps.length ? goal : '');

/** Those that the clock will take, and when. */
export function stepsAhead({ steps, taken, everyDays, nextAt }: FactionPlan) {
  if (nextAt === null || everyDays === null) return [];
  return steps
    .slice(taken)
    .map((_, ahead) => ({ step: taken + ahead + 1, at: nextAt + ahead * everyDays * DAY }));
}

/** The next step that has a reminder. `at` is null in a plan that moves by hand. */
export function comingReminder(plan: FactionPlan) {
  for (let step = plan.taken + 1; step <= plan.steps.length; step++) {
    const text = reminderOf(plan, step);
    if (text) return { step, text, at: stepsAhead(plan)[step - plan.taken - 1]?.at ?? null };
  }
  return null;
}

const SOON_DAYS = 7;

/** It has one step left, or will call for the GM within a week. */
export function isNearlyDue(setting: Setting, plan: FactionPlan): boolean {
  const at = comingReminder(plan)?.at ?? Number.POSITIVE_INFINITY;
  return plan.taken === plan.steps.length - 1 || at <= dawnAfter(setting, SOON_DAYS);
}
