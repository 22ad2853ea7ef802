import { z } from 'zod';
import type { Calendar } from '../calendar';
import { id, line, prose, required } from '../domain/fields';
import type { LogEntry } from '../domain/log';
import { ATTITUDES, type Attitude } from '../domain/meeting';
import { type Named, subject } from '../subject';
import { NOTE_KINDS, type NoteKind, THREADS } from '../terms';
import { firstDay, nightNumber, type Position } from './campaign';
import { command, nothing, query, returns } from './define';

export type Destination = Partial<Position>;

export interface Note {
  id: number;
  kind: NoteKind;
  title: string;
  text: string;
  placeId: number | null;
  attitude: Attitude | null;
}

export interface Attendee {
  id: number;
  name: string;
  player: string;
  hireling: boolean;
  present: boolean;
}

export interface NightView {
  id: number;
  title: string;
  date: string;
  state: 'coming' | 'playing' | 'over';
  /** Its real date and the days that it covers in the world, as far as they are known. */
  when: string;
  /** An ended night keeps the one that it was played under. */
  calendar: Calendar;
  text: string;
  secrets: string;
  attendees: Attendee[];
  events: LogEntry[];
}

export interface JournalIndex {
  nights: { id: number; title: string }[];
  notes: Pick<Note, 'id' | 'kind' | 'title'>[];
  moreNights: boolean;
  moreNotes: boolean;
}

export interface Backlink extends Named {
  /** The words around the link, or what happened. */
  context: string;
}

export interface OpenMatter {
  id: number;
  name: string;
  text: string;
}

export interface Prep {
  rising: OpenMatter[];
  stuck: OpenMatter[];
  /** The unfulfilled ones. `name` is the character's. */
  accomplishments: (OpenMatter & { planned: boolean })[];
  fights: OpenMatter[];
  /** Debts, and then what falls due within a week. */
  money: OpenMatter[];
  troves: (OpenMatter & { holdingId: number | null; roomId: number | null; inHand: boolean })[];
}

const one = z.object({ id });
const limit = z.int().min(1).max(1_000_000);
const words = z.string().max(400);
const title = required('The title', 120);
const date = z.union([z.iso.date(), z.literal('')], 'Give the date as a day, month and year.');
const [placeId, attitude] = [id.nullable(), z.enum(ATTITUDES).nullable()];
const plan = z.object({ accomplishmentId: id, subject });

/** A field in which the GM can write links. */
const page = z.object({
  type: z.enum(['note', 'night', 'secrets', 'character', 'holding', 'place', 'room']),
  id,
});
export type Page = z.infer<typeof page>;

export const journalQueries = {
  'links.locate': query(() => subject, returns<Destination>()),
  /** What each link points at today, by its address; null where that is gone, or was never there. */
  'links.resolve': query(
    () => z.object({ links: z.array(z.object({ name: z.string(), subject: subject.nullable() })) }),
    returns<Record<string, Named | null>>(),
  ),
  'links.suggest': query(() => z.object({ words }), returns<Named[]>()),
  'links.back': query(
    () => z.object({ subject, limit }),
    returns<{ links: Backlink[]; more: boolean }>(),
  ),
  'journal.index': query(
    () => z.object({ words, kind: z.enum(NOTE_KINDS).nullable(), nights: limit, notes: limit }),
    returns<JournalIndex>(),
  ),
  'journal.prep': query(() => nothing, returns<Prep>()),
  /** Newest first. */
  'journal.timeline': query(
    () => z.object({ characterId: id, thread: z.enum(THREADS).nullable(), limit }),
    returns<{ events: LogEntry[]; more: boolean }>(),
  ),
  'night.next': query(() => nothing, returns<{ number: number; party: Attendee[] }>()),
  'night.view': query(() => one, returns<NightView>()),
  'night.log': query(
    () =>
      one.extend({
        /** A line that must be on the page; null for the first page. */
        lineId: id.nullable(),
      }),
    returns<{
      calendar: Calendar;
      entries: LogEntry[];
      earlierId: number | null;
      laterId: number | null;
    }>(),
  ),
  'note.view': query(() => one, returns<Note>()),
  'plan.choices': query(() => nothing, returns<Named[]>()),
  'plan.list': query(() => nothing, returns<(Named & { accomplishmentId: number })[]>()),
};

export const journalCommands = {
  'night.start': command(
    'starting the game night',
    () =>
      z.object({
        number: nightNumber.optional(),
        day: firstDay.optional(),
        date: date.default(''),
        absentIds: z.array(id).default([]),
      }),
    returns<number>(),
  ),
  'night.end': command('ending the game night', () => nothing, returns<number>()),
  'night.update': command('change to the game night', () =>
    one.extend({ title: line('The title', 120).optional(), date: date.optional() }),
  ),
  'night.attend': command('attendance', () =>
    one.extend({ characterId: id, present: z.boolean() }),
  ),
  'note.create': command(
    'new note',
    () =>
      z.object({
        title,
        kind: z.enum(NOTE_KINDS).default('other'),
        text: prose.default(''),
        placeId: placeId.default(null),
        attitude: attitude.default(null),
      }),
    returns<number>(),
  ),
  'note.update': command('change to a note', () =>
    one.extend({
      title: title.optional(),
      kind: z.enum(NOTE_KINDS).optional(),
      placeId: placeId.optional(),
      attitude: attitude.optional(),
    }),
  ),
  'note.remove': command('deleting a note', () => one),
  'text.write': command('typing', () => z.object({ page, text: prose })),
  /** Returns the hash by which a text can show it. */
  'text.keepPicture': command(
    '',
    () => z.object({ bytes: z.instanceof(Uint8Array) }),
    returns<string>(),
  ),
  'plan.add': command('plan', () => plan),
  'plan.remove': command('removing a plan', () => plan),
};
