import type { Commands, Queries } from '#play/context';
import { calendarOf, calendarRow } from '#records/calendar';
import { leaveCalendarToEndedNights } from '#records/journal';
import { dateOf } from '#shared/calendar';
import { DAY, dayOf } from '#shared/clock';
import { refuse } from '#shared/refusal';
import { sameName } from '#shared/words';
import { placeDate } from './dates';

export const calendarQueries: Queries<'calendar.get'> = {
  'calendar.get': ({ db }) => calendarOf(db),
};

export const calendarCommands: Commands<'calendar.set'> = {
  'calendar.set'(ctx, { months, era, today }) {
    const { db, now } = ctx;
    const twin = months.find((a, i) => months.slice(0, i).some((b) => sameName(a.name, b.name)));
    if (twin) refuse(`Two months are named ${twin.name}.`, 'months');
    const was = dateOf(calendarOf(db), now);
    leaveCalendarToEndedNights(db);
    calendarRow.remove(db, 1);
    if (months.length > 0) {
      const firstDay = placeDate({ months, era, firstDay: 0 }, today) / DAY - (dayOf(now) - 1);
      calendarRow.insert(db, { months, era, firstDay });
    }
    const date = dateOf(calendarOf(db), now);
    if (date !== was) ctx.log({ type: 'todayNamed', date, was });
  },
};
