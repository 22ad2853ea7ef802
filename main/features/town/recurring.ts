import type { Commands, Queries, Under } from '#play/context';
import { holder, nameOf } from '#play/holders';
import { nextTime } from '#play/reminders';
import { hasLapsed, recur } from '#play/town/dues';
import { recurringRows } from '#records/dues';
import { DAY } from '#shared/clock';
import type { QueryName } from '#shared/contract/index';
import { refuse } from '#shared/refusal';

const daysUntil = (at: number, now: number) => Math.ceil((at - now) / DAY);

export const recurringQueries: Queries<Under<'recurring', QueryName>> = {
  'recurring.list': ({ db, now }) =>
    recurringRows.all(db).map(({ dueAt, ...entry }) => {
      const at = nextTime({ ...entry, dueAt }, now);
      const due = hasLapsed(db, entry) ? null : { at, inDays: daysUntil(at, now) };
      return { ...entry, holder: nameOf(holder(db, entry.characterId)), due };
    }),
};

export const recurringCommands: Commands<Under<'recurring'>> = {
  'recurring.save'(ctx, { id, income, thalers, inDays, ...details }) {
    const { db, now } = ctx;
    const { name } = holder(db, details.characterId);
    if (hasLapsed(db, details)) refuse(`${name} is dead.`, 'characterId');
    const days = inDays || details.everyDays;
    // An entry whose day is left as it was keeps its hour too.
    const was = id === null ? null : nextTime(recurringRows.get(db, id), now);
    const dueAt = was !== null && daysUntil(was, now) === inDays ? was : now + days * DAY;
    const entry = { ...details, thalers: income ? thalers : -thalers, dueAt };
    if (id !== null) recurringRows.update(db, id, entry);
    const savedId = id ?? recurringRows.insert(db, entry);
    if (inDays === 0) recur(ctx, savedId, 1, dueAt);
  },

  'recurring.remove'(ctx, { id }) {
    ctx.label = `ending ${recurringRows.get(ctx.db, id).reason}`;
    recurringRows.remove(ctx.db, id);
  },
};
