import type { CommandContext, Commands, Queries, QueryContext } from '#play/context';
import { mealsUntil, setInTown } from '#play/meals';
import { remindersAhead } from '#play/reminders';
import { enterThalers } from '#play/thalers';
import { duesAhead } from '#play/town/money-ahead';
import { activeCharacters, livingCharacters, loadCharacter } from '#records/characters';
import type { Passing } from '#records/halted-passing';
import { thalersOf } from '#records/ledger';
import {
  describePay,
  earn,
  isPractitioner,
  rankIn,
  upkeepBills,
  upkeepFor,
  weeksIn,
  workOpenTo,
} from '#rules/characters/downtime';
import { type LogEvent, lineOf } from '#rules/log/events';
import { DAY } from '#shared/clock';
import { daysPlan } from '#shared/contract/calendar';
import { wordsOf } from '#shared/domain/log';
import { refuse } from '#shared/refusal';
import { count } from '#shared/words';
import type { Database } from '#store/database';
import { preference } from '#store/preferences';
import { passLeg } from './passing';

type Plan = NonNullable<Passing['plan']>;

const lastPlan = preference('daysPlan', daysPlan, daysPlan.parse({}));

/** Some of the days of a plan, which follow those that passed `before` a halt. */
type Stretch = Plan & { days: number; before?: number };

const weeksOfWork = ({ spent, days, before = 0 }: Stretch) =>
  spent === 'downtime' ? weeksIn(before + days) - weeksIn(before) : 0;

const billsFor = (db: Database, { days, before = 0, upkeep, paidBy }: Stretch) =>
  upkeepBills(
    activeCharacters(db),
    upkeepFor(before + days, upkeep) - upkeepFor(before, upkeep),
    paidBy,
  );

function payEarnings(ctx: CommandContext, plan: Stretch) {
  const weeks = weeksOfWork(plan);
  if (weeks === 0) return [];
  return plan.work.map((work) => {
    const earning = earn(ctx, loadCharacter(ctx.db, work.characterId), work, weeks);
    enterThalers(ctx, work.characterId, earning.thalers, `${count(weeks, 'week')} of ${work.task}`);
    return earning;
  });
}

/** The days have passed whether or not they can be paid for, so a short purse goes into debt. */
function payUpkeep(ctx: CommandContext, plan: Stretch) {
  return billsFor(ctx.db, plan).map(({ payer, thalers }) => {
    const payerId = payer?.id ?? null;
    enterThalers(ctx, payerId, -thalers, `Upkeep for ${count(plan.days, 'day')}`);
    return { payer, thalers, left: thalersOf(ctx.db, payerId) };
  });
}

function foodFor(ctx: QueryContext, until: number) {
  const { rations, hungry } = mealsUntil(ctx, until);
  return { rations, hungryDays: Math.max(0, ...hungry.map(({ days }) => days)) };
}

export const daysQueries: Queries<'clock.plan' | 'clock.preview'> = {
  'clock.plan'({ db }) {
    const last = lastPlan.get(db);
    const practitioners = livingCharacters(db).filter(isPractitioner);
    return {
      ...last,
      work: practitioners.flatMap((character) => {
        const open = workOpenTo(character);
        const usual = last.work.find(
          ({ characterId, task }) =>
            characterId === character.id && open.some((work) => work.task === task),
        );
        const work = usual ?? open[0];
        return work && character.standing === 'active'
          ? { ...work, characterId: character.id }
          : [];
      }),
      practitioners: practitioners.map((character) => ({
        id: character.id,
        name: character.name,
        tasks: workOpenTo(character).map((work) => ({
          ...work,
          rank: rankIn(character, work.task).label,
        })),
      })),
    };
  },

  'clock.preview'(ctx, plan) {
    const { db, now } = ctx;
    const until = now + plan.days * DAY;
    return {
      until,
      weeks: weeksOfWork(plan),
      food: plan.spent === 'travel' && ctx.rules.supplies ? foodFor(ctx, until) : null,
      pay: plan.work.map((work) => ({
        characterId: work.characterId,
        text: describePay(loadCharacter(db, work.characterId), work),
      })),
      upkeep: billsFor(db, plan).reduce((sum, bill) => sum + bill.thalers, 0),
      reminders: remindersAhead(ctx, until),
      money: duesAhead(ctx, until),
    };
  },
};

export function passDays(ctx: CommandContext, passing: Passing & { plan: Plan }, through: boolean) {
  const { spent, where } = passing.plan;
  setInTown(ctx, spent === 'downtime');
  const { halted, nights: days, nightsBefore: before, ...leg } = passLeg(ctx, passing, through);
  const stretch = { ...passing.plan, days, before };
  const money = { earnings: payEarnings(ctx, stretch), upkeep: payUpkeep(ctx, stretch) };
  const event: LogEvent =
    days > 0
      ? { type: 'daysPassed', days, spent, where, ...leg, ...money }
      : { type: 'timePassed', ...leg };
  const { kind, text, working } = lineOf(event);
  const lines = [...working.map((row) => ({ kind, text: row, working: [] })), ...ctx.lines];
  ctx.log(event);
  if (days > 0) ctx.label = `${count(days, 'day')} of ${spent}`;
  return { title: wordsOf(text), lines, halted };
}

export const daysCommands: Commands<'clock.days'> = {
  'clock.days'(ctx, { days, through, ...plan }) {
    const { work, upkeep, paidBy } = plan;
    if (new Set(work.map(({ characterId }) => characterId)).size < work.length)
      refuse('Nobody can work at two tasks at once.');
    const span = { startedAt: ctx.now, endsAt: ctx.now + days * DAY };
    const summary = passDays(ctx, { how: 'days', ...span, plan }, through);
    lastPlan.set(ctx.db, { work, upkeep, paidBy });
    return summary;
  },
};
