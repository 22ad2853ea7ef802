import type { Queries, Under } from '#play/context';
import { timelineOf } from '#play/nights/events';
import { nightView } from '#play/nights/night-view';
import { expectedAt } from '#records/attendance';
import { calendarOfNight, noteRows, titlesOfNights, titlesOfNotes } from '#records/journal';
import { resolver, suggest } from '#records/links';
import { linesBefore, linesOfNightFrom } from '#records/log';
import { backlinksOf } from '#records/pages';
import { everythingNamed, locate } from '#records/subjects';
import type { QueryName } from '#shared/contract/index';
import { matcher } from '#shared/folding';
import { addressOf } from '#shared/markup';
import { nextNumber } from './night-commands';
import { livePlans, prepOf } from './prep';

const LOG_PAGE = 200;

type Names = Exclude<
  Under<'links' | 'journal' | 'night' | 'note' | 'plan', QueryName>,
  'night.forPlayers'
>;

export const journalQueries: Queries<Names> = {
  'links.locate': ({ db }, subject) => locate(db, subject),

  'links.resolve'({ db }, { links }) {
    const resolve = resolver(db);
    return Object.fromEntries(links.map((link) => [addressOf(link), resolve(link) ?? null]));
  },

  'links.suggest': ({ db }, { words }) => suggest(db, words),

  'links.back': ({ db }, { subject, limit }) => backlinksOf(db, subject, limit),

  'journal.index'({ db }, { words, kind, ...most }) {
    const fits = matcher(words);
    const nights = titlesOfNights(db).filter(({ id, title }) => fits(`Game night ${id} ${title}`));
    const limit = words.trim() ? null : most.notes + 1;
    const notes = titlesOfNotes(db, kind, limit).filter(({ title }) => fits(title));
    return {
      nights: nights.slice(0, most.nights),
      notes: notes.slice(0, most.notes),
      moreNights: nights.length > most.nights,
      moreNotes: notes.length > most.notes,
    };
  },

  'journal.prep': prepOf,

  'journal.timeline': ({ db }, { characterId, thread, limit }) =>
    timelineOf(db, characterId, thread, limit),

  'night.next'(ctx) {
    const number = nextNumber(ctx);
    return { number, party: expectedAt(ctx.db, number) };
  },

  'night.view': (ctx, { id }) => nightView(ctx, id),

  'night.log'({ db }, { id, lineId }) {
    const before = linesBefore(db, id, lineId ?? 0);
    const start = before - (before % LOG_PAGE);
    const lines = (count: number, from: number) =>
      from < 0 ? [] : linesOfNightFrom(db, id, from, count);
    return {
      calendar: calendarOfNight(db, id),
      entries: lines(LOG_PAGE, start),
      earlierId: lines(1, start - 1)[0]?.id ?? null,
      laterId: lines(1, start + LOG_PAGE)[0]?.id ?? null,
    };
  },

  'note.view': ({ db }, { id }) => noteRows.get(db, id),

  'plan.choices': ({ db }) =>
    everythingNamed(db, ['note', 'holding', 'place', 'character', 'room', 'monster', 'item']),

  'plan.list': ({ db }) => livePlans(db),
};
