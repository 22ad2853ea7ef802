import type { Commands, Queries, QueryContext, Under } from '#play/context';
import { addPlan, movePlan } from '#play/faction-plans';
import { type FactionPlanRow, factionPlanRows, plansMovingBy } from '#records/faction-plans';
import { noteRows } from '#records/journal';
import { comingReminder, isComplete, isNearlyDue, nextStepAt } from '#rules/faction-plans';
import { dayOf } from '#shared/clock';
import type { FactionPlanView } from '#shared/contract/plots';
import { refuse } from '#shared/refusal';
import { count } from '#shared/words';

function viewOf(ctx: QueryContext, plan: FactionPlanRow): FactionPlanView {
  const daysTo = (minute: number | null) =>
    minute === null ? null : dayOf(minute) - dayOf(ctx.now);
  const coming = comingReminder(plan);
  return {
    ...plan,
    who: noteRows.get(ctx.db, plan.noteId).title,
    complete: isComplete(plan),
    nearlyDue: isNearlyDue(ctx, plan),
    daysToNext: daysTo(plan.nextAt),
    coming: coming && { step: coming.step, text: coming.text, days: daysTo(coming.at) },
  };
}

const byUrgency = (a: FactionPlanView, b: FactionPlanView): number =>
  Number(a.complete) - Number(b.complete) ||
  Number(b.nearlyDue) - Number(a.nearlyDue) ||
  (a.nextAt ?? Number.MAX_VALUE) - (b.nextAt ?? Number.MAX_VALUE);

const MOST_PRESSING = 3;

const inOrder = (ctx: QueryContext, plans: FactionPlanRow[]): FactionPlanView[] =>
  plans.map((plan) => viewOf(ctx, plan)).sort(byUrgency);

export const planQueries: Queries<`factionPlan.${'list' | 'pressing'}`> = {
  'factionPlan.list': (ctx) => inOrder(ctx, factionPlanRows.all(ctx.db)),
  'factionPlan.pressing': (ctx) =>
    inOrder(ctx, plansMovingBy(ctx.db, Number.MAX_SAFE_INTEGER)).slice(0, MOST_PRESSING),
};

export const planCommands: Commands<Under<'factionPlan'>> = {
  'factionPlan.save'(ctx, { id, ...plan }) {
    if (id === null) return addPlan(ctx, { ...plan, taken: 0 });
    const was = factionPlanRows.get(ctx.db, id);
    const { taken } = was;
    noteRows.get(ctx.db, plan.noteId);
    if (plan.steps.length < was.steps.length && plan.steps.length <= taken)
      refuse(`The plan has already taken ${count(taken, 'step')}. Step it back first.`);
    const waited = plan.everyDays === was.everyDays ? was.nextAt : null;
    const nextAt = waited ?? nextStepAt(ctx, { ...plan, taken });
    factionPlanRows.update(ctx.db, id, { ...plan, nextAt });
    return id;
  },

  // A step by hand is an extra one: the next by the clock keeps its day.
  'factionPlan.setTaken'(ctx, { id, taken }) {
    const plan = factionPlanRows.get(ctx.db, id);
    if (taken > plan.steps.length) refuse(`The plan has only ${count(plan.steps.length, 'step')}.`);
    if (taken === plan.taken) return;
    const afresh = nextStepAt(ctx, { ...plan, taken });
    movePlan(ctx, id, taken, afresh === null ? null : (plan.nextAt ?? afresh));
  },

  'factionPlan.remove'({ db }, { id }) {
    factionPlanRows.remove(db, factionPlanRows.get(db, id).id);
  },
};
