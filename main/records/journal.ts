import { z } from 'zod';
import type { Calendar } from '#shared/calendar';
import { ATTITUDES } from '#shared/domain/meeting';
import { refuse } from '#shared/refusal';
import type { Subject } from '#shared/subject';
import { subject } from '#shared/subject';
import { NOTE_KINDS } from '#shared/terms';
import type { Database } from '#store/database';
import { flag, json, type Patch, Table } from '#store/table';
import { calendarOf, storedCalendar } from './calendar';
import { campaignRow } from './campaign';

const [int, text] = [z.int(), z.string()];

/** What the players saw of a fight. A band's name is singular for one, and plural for more. */
const witnessed = z.object({
  foes: z.array(z.object({ name: text, count: int })),
  rounds: int,
  fell: int,
  fled: int,
  surrendered: int,
  withdrew: z.boolean(),
});
export type Witnessed = z.infer<typeof witnessed>;

/** A fight as it stood when a game night ended. Any of its ids may since have been deleted. */
export const fightRecord = z.object({
  fightId: int,
  name: text,
  holding: z.object({ id: int, name: text }).nullable(),
  /** Its first line in the night's log, whose place it takes in the recap. */
  lineId: int,
  minute: int,
  /** Null if it was unfinished. */
  outcome: z.array(text).nullable(),
  /** Null too if it ended under format 1, which kept only a sentence. */
  result: z.enum(['won', 'lost', 'withdrawn', 'nobody', 'stalemate', 'broken off']).nullable(),
  characterIds: z.array(int),
  /** The log's lines of its wounds and deaths. */
  lineIds: z.array(int),
  witnessed,
});
export type FightRecord = z.infer<typeof fightRecord>;

export const nightRows = new Table(
  'nights',
  'game night',
  z.object({
    id: int,
    title: text,
    date: text,
    startedAt: int.nullable(),
    endedAt: int.nullable(),
    text,
    secrets: text,
    fights: json(z.array(fightRecord)),
    /** The one that it ended under, once the campaign has changed to another. */
    calendar: json(storedCalendar).nullable(),
  }),
);
export type Night = ReturnType<typeof nightRows.get>;

const BLANK_NIGHT = { title: '', date: '', startedAt: null, endedAt: null, text: '', secrets: '' };

export function nightOf(db: Database, id: number): Night {
  const row = nightRows.find(db, id);
  if (row) return row;
  return id === campaignRow.get(db, 1).night
    ? { id, ...BLANK_NIGHT, fights: [], calendar: null }
    : refuse(`There is no game night ${id} in the campaign.`);
}

export function writeNight(db: Database, id: number, patch: Patch<Night>): void {
  if (!nightRows.find(db, id)) nightRows.insert(db, nightOf(db, id), ['id', id]);
  nightRows.update(db, id, patch);
}

export const calendarOfNight = (db: Database, id: number): Calendar =>
  nightRows.find(db, id)?.calendar ?? storedCalendar.parse(calendarOf(db));

/** Call this before the calendar changes, so that ended nights keep their dates. */
export function leaveCalendarToEndedNights(db: Database): void {
  const calendar = storedCalendar.parse(calendarOf(db));
  for (const { id } of nightRows.all(db, 'WHERE endedAt IS NOT NULL AND calendar IS NULL'))
    nightRows.update(db, id, { calendar });
}

/** The character is named as on that night, and may since have been renamed or deleted. */
export const attendanceRows = new Table(
  'attendance',
  'record',
  z.object({
    id: int,
    nightId: int,
    characterId: int,
    present: flag,
    name: text,
    player: text,
    hireling: flag,
  }),
);

export const noteRows = new Table(
  'notes',
  'note',
  z.object({
    id: int,
    kind: z.enum(NOTE_KINDS),
    title: text,
    text,
    /** Where a person or a faction is found, and how they regard the party. */
    placeId: int.nullable(),
    attitude: z.enum(ATTITUDES).nullable(),
  }),
);

export const planRows = new Table(
  'plans',
  'plan',
  z.object({ id: int, accomplishmentId: int, subjectType: subject.shape.type, subjectId: int }),
);

export const isFirstNight = (db: Database): boolean =>
  db.number('SELECT 1 FROM nights WHERE endedAt IS NOT NULL') === 0;

export const nightBefore = (db: Database, night: number): number =>
  db.number('SELECT max(id) FROM nights WHERE id < ?', night);

export const hadAFight = (db: Database, night: number): boolean =>
  db.number('SELECT 1 FROM fights WHERE night = ? AND round > 0', night) > 0;

/** The coming night has no row until something is written of it. */
export const EVERY_NIGHT = `
  SELECT id, title FROM nights
  UNION ALL SELECT night, '' FROM campaign WHERE night NOT IN (SELECT id FROM nights)`;

const titled = z.object({ id: int, title: text });
const [nightTitles, noteTitles] = [
  titled.array(),
  titled.extend({ kind: z.enum(NOTE_KINDS) }).array(),
];

/** Newest first. */
export const titlesOfNights = (db: Database) =>
  nightTitles.parse(db.all(`${EVERY_NIGHT} ORDER BY 1 DESC`));

/** In alphabetical order. */
export const titlesOfNotes = (db: Database, kind: string | null, limit: number | null) =>
  noteTitles.parse(
    db.all(
      `SELECT id, title, kind FROM notes WHERE kind = coalesce(?, kind)
       ORDER BY title COLLATE NOCASE LIMIT ?`,
      kind,
      limit ?? -1,
    ),
  );

export const findPlan = (db: Database, accomplishmentId: number, { type, id }: Subject) =>
  planRows.findWith(db, { accomplishmentId, subjectType: type, subjectId: id });

/** The people and factions of a place. */
export const notesAt = (db: Database, placeId: number) =>
  noteRows.all(db, 'WHERE placeId = ? ORDER BY title COLLATE NOCASE', placeId);
