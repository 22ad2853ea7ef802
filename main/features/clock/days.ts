import type { CommandContext, Commands, Queries, QueryContext, Under } from '#play/context';
import { mealsUntil, setInTown } from '#play/meals';
import { fallingDue } from '#play/reminders';
import { enterThalers } from '#play/thalers';
import { moveClock } from '#play/time';
import { calendarOf } from '#records/calendar';
import { activeCharacters, livingCharacters, loadCharacter } from '#records/characters';
import { thalersOf } from '#records/ledger';
import {
  describePay,
  earn,
  isPractitioner,
  rankIn,
  upkeepBills,
  weeksIn,
  workOpenTo,
} from '#rules/characters/downtime';
import { type LogEvent, lineOf } from '#rules/log/events';
import { momentOf } from '#shared/calendar';
import { DAY } from '#shared/clock';
import { daysPlan } from '#shared/contract/calendar';
import type { Parsed, QueryName } from '#shared/contract/index';
import { wordsOf } from '#shared/domain/log';
import { refuse } from '#shared/refusal';
import { count } from '#shared/words';
import type { Database } from '#store/database';
import { preference } from '#store/preferences';
import { rest } from './rest';

type Days = Parsed<'clock.days'>;

const lastPlan = preference('daysPlan', daysPlan, daysPlan.parse({}));

const weeksOfWork = ({ spent, days }: Days) => (spent === 'downtime' ? weeksIn(days) : 0);

const billsFor = (db: Database, { days, upkeep, paidBy }: Days) =>
  upkeepBills(activeCharacters(db), days, upkeep, paidBy);

function payEarnings(ctx: CommandContext, plan: Days) {
  const weeks = weeksOfWork(plan);
  if (weeks === 0) return [];
  if (new Set(plan.work.map((work) => work.characterId)).size < plan.work.length)
    refuse('Nobody can work at two tasks at once.');
  return plan.work.map((work) => {
    const earning = earn(ctx, loadCharacter(ctx.db, work.characterId), work, weeks);
    enterThalers(ctx, work.characterId, earning.thalers, `${count(weeks, 'week')} of ${work.task}`);
    return earning;
  });
}

/** The days have passed whether or not they can be paid for, so a short purse goes into debt. */
function payUpkeep(ctx: CommandContext, plan: Days) {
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

export const daysQueries: Queries<Under<'clock', QueryName>> = {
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
      reminders: fallingDue(db, now, until).map(({ id, text, dueAt }) => ({
        id,
        text,
        dueAt,
        afterDays: Math.ceil((dueAt - now) / DAY),
      })),
    };
  },
};

export const daysCommands: Commands<'clock.days'> = {
  'clock.days'(ctx, plan) {
    const { days, spent, where, work, upkeep, paidBy } = plan;
    const until = ctx.now + days * DAY;
    setInTown(ctx, spent === 'downtime');
    const recovered = rest(ctx, days, until);
    moveClock(ctx, until, { onTheMove: false });
    const moment = momentOf(calendarOf(ctx.db), ctx.now);
    const money = { earnings: payEarnings(ctx, plan), upkeep: payUpkeep(ctx, plan) };
    const event: LogEvent = { type: 'daysPassed', days, spent, where, moment, recovered, ...money };
    const { kind, text, working } = lineOf(event);
    const lines = [...working.map((row) => ({ kind, text: row, working: [] })), ...ctx.lines];
    ctx.log(event);
    ctx.label = `${count(days, 'day')} of ${spent}`;
    lastPlan.set(ctx.db, { work, upkeep, paidBy });
    return { title: wordsOf(text), lines };
  },
};
