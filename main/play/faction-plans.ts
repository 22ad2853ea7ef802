import { calendarOf, reminderRows } from '#records/calendar';
import { type FactionPlanRow, factionPlanRows, plansMovingBy } from '#records/faction-plans';
import { noteRows } from '#records/journal';
import { nextStepAt, reminderOf, stepsAhead } from '#rules/faction-plans';
import { momentOf } from '#shared/calendar';
import type { Database } from '#store/database';
import type { CommandContext } from './context';
import type { Schedule } from './happenings';

export function addPlan(ctx: CommandContext, plan: Omit<FactionPlanRow, 'id' | 'nextAt'>): number {
  noteRows.get(ctx.db, plan.noteId);
  return factionPlanRows.insert(ctx.db, { ...plan, nextAt: nextStepAt(ctx, plan) });
}

function reminderFor(db: Database, plan: FactionPlanRow, step: number): string {
  const text = reminderOf(plan, step);
  return text && `${noteRows.get(db, plan.noteId).title}: ${text}`;
}

/** Each step gained raises its reminder. The rest keep their pace from `nextAt`. */
export function movePlan(
  ctx: CommandContext,
  id: number,
  taken: number,
  nextAt: number | null,
): void {
  const { db, now } = ctx;
  const plan = factionPlanRows.get(db, id);
  factionPlanRows.update(db, id, { taken, nextAt });
  const { noteId, goal, steps } = plan;
  const moment = momentOf(calendarOf(db), now);
  const name = noteRows.get(db, noteId).title;
  const who = { subject: { type: 'note' as const, id: noteId }, name };
  ctx.log({ type: 'planMoved', who, goal, step: taken, steps: steps.length, moment });
  for (let step = plan.taken + 1; step <= taken; step++) {
    const text = reminderFor(db, plan, step);
    if (!text) continue;
    reminderRows.insert(db, { text, dueAt: now, everyDays: null, done: false });
    ctx.log({ type: 'reminderDue', text, moment });
  }
}

const stepsBy = (db: Database, to: number) =>
  plansMovingBy(db, to).flatMap((plan) =>
    stepsAhead(plan).flatMap(({ step, at }) => (at <= to ? { plan, step, at } : [])),
  );

/** The reminders that plans will have raised by then. */
export const planRemindersBy = (db: Database, to: number) =>
  stepsBy(db, to)
    .map(({ plan, step, at }) => ({ text: reminderFor(db, plan, step), dueAt: at }))
    .filter(({ text }) => text);

export const planSteps: Schedule = (ctx, to) =>
  stepsBy(ctx.db, to).map(({ plan, step, at }) => ({
    at,
    happen: () => movePlan(ctx, plan.id, step, stepsAhead(plan)[step - plan.taken]?.at ?? null),
  }));
