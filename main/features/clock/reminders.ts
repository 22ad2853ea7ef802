import type { Commands, Queries, Under } from '#play/context';
import { planRemindersBy } from '#play/faction-plans';
import { fallsOn, nextTime, remindersAhead, timesDue } from '#play/reminders';
import { calendarOf, latestDoneReminders, openReminders, reminderRows } from '#records/calendar';
import { dateOf } from '#shared/calendar';
import { DAY, dayOf, HOUR, timeOf } from '#shared/clock';
import type { QueryName } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import { minuteOf } from './dates';

export const reminderQueries: Queries<Under<'reminder', QueryName>> = {
  'reminder.list': ({ db, now }, { done }) =>
    done
      ? latestDoneReminders(db).map((reminder) => ({ ...reminder, due: 0 }))
      : openReminders(db).map((reminder) => ({ ...reminder, due: timesDue(reminder, now) })),

  'reminder.ahead': (ctx, { days }) => remindersAhead(ctx, ctx.now + days * DAY),

  'reminder.onDays'({ db }, { first, days }) {
    const planned = planRemindersBy(db, (first + days) * DAY);
    const all = [...openReminders(db), ...planned.map((step) => ({ ...step, everyDays: null }))];
    return Array.from({ length: days }, (_, at) => first + at).flatMap((day) =>
      all.filter((reminder) => fallsOn(reminder, day)).map(({ text }) => ({ day, text })),
    );
  },
};

export const reminderCommands: Commands<Under<'reminder'>> = {
  'reminder.save'({ db, now, rules }, { id, text, time, everyDays, ...date }) {
    const calendar = calendarOf(db);
    const dueAt = minuteOf(calendar, date, time ?? timeOf(rules.dawnHour * HOUR));
    const isMoved = id === null || reminderRows.get(db, id).dueAt !== dueAt;
    if (isMoved && dayOf(dueAt) < dayOf(now))
      refuse(`That day is past. Today is ${dateOf(calendar, now)}.`, 'day');
    const reminder = { text, dueAt, everyDays, done: false };
    if (id === null) reminderRows.insert(db, reminder);
    else reminderRows.update(db, id, reminder);
  },

  // One that repeats is never done: it moves on to its next time.
  'reminder.setDone'(ctx, { id, done }) {
    const reminder = reminderRows.get(ctx.db, id);
    const repeats = done && reminder.everyDays !== null;
    const dueAt = nextTime(reminder, Math.max(ctx.now, reminder.dueAt));
    reminderRows.update(ctx.db, id, repeats ? { dueAt } : { done });
    if (done) ctx.log({ type: 'reminderDone', text: reminder.text });
  },

  'reminder.remove'({ db }, { id }) {
    reminderRows.remove(db, reminderRows.get(db, id).id);
  },
};
