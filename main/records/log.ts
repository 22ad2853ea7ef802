import { z } from 'zod';
import { missedLetterRow } from '#rules/log/characters';
import { asStored, type LogEvent, lineOf, logEvent } from '#rules/log/events';
import { LOG_KINDS, type LogEntry, type LogKind, type LogLine } from '#shared/domain/log';
import type { Database, Value } from '#store/database';
import { inFull, storedEvent } from '#store/shorthand';
import { json, Table } from '#store/table';

export const logRows = new Table(
  'log',
  'log line',
  z.object({
    id: z.int(),
    night: z.int(),
    minute: z.int(),
    fightId: z.int().nullable(),
    kind: z.enum(LOG_KINDS),
    event: z.string().transform(inFull).pipe(json(logEvent)),
  }),
);
export type LogRow = ReturnType<typeof logRows.get>;

/** A line as it is shown. */
export const inWords = ({ event, ...row }: LogRow) => ({ ...row, ...lineOf(event) });

export const logEntries = (db: Database, clause: string, ...values: Value[]) =>
  logRows.all(db, clause, ...values).map(inWords);

const MOST_JUST_WRITTEN = 200;
/** By their stored events. The index asks for the words of each line before the same commit. */
const justWritten = new Map<string, LogLine>();

export const lineOfStored = (stored: string): LogLine =>
  justWritten.get(stored) ?? lineOf(logEvent.parse(JSON.parse(inFull(stored))));

export function writeLog(
  db: Database,
  event: LogEvent,
  when: Pick<LogRow, 'night' | 'minute' | 'fightId'>,
): LogLine {
  const line = lineOf(event);
  const stored = storedEvent(line.kind, JSON.stringify(asStored(event)));
  const sql = 'INSERT INTO log (night, minute, fightId, kind, event) VALUES (?, ?, ?, ?, ?)';
  db.write('log', sql, when.night, when.minute, when.fightId, line.kind, stored);
  if (justWritten.size >= MOST_JUST_WRITTEN) justWritten.clear();
  justWritten.set(stored, line);
  return line;
}

export const clearLog = (db: Database): void => void db.run('DELETE FROM log');

/** Newest first. */
export const latestLines = (db: Database, limit: number) =>
  logEntries(db, 'ORDER BY id DESC LIMIT ?', limit);

/** The same for reading at the table, where a missed Experience Roll is part of the line before it. */
export function recentLog(db: Database, limit: number) {
  const rows = logRows.all(db, 'ORDER BY id DESC LIMIT ?', limit + 1);
  const entries: LogEntry[] = [];
  for (const row of rows.slice(0, limit).reverse()) {
    if (row.event.type !== 'letterMissed') entries.push(inWords(row));
    else entries.at(-1)?.working.push(missedLetterRow(row.event));
  }
  return { entries: entries.reverse(), more: rows.length > limit };
}

export const linesOfNightFrom = (db: Database, night: number, from: number, count: number) =>
  logEntries(db, 'WHERE night = ? ORDER BY id LIMIT ? OFFSET ?', night, count, from);

export const linesBefore = (db: Database, night: number, lineId: number): number =>
  db.number('SELECT count(*) FROM log WHERE night = ? AND id < ?', night, lineId);

const ofKind = (kinds: LogKind[]): string => `kind IN (${kinds.map((kind) => `'${kind}'`)})`;

/** Those about a character, and every Trove's arrival. */
export const deedsOfNight = (db: Database, night: number, kinds: LogKind[]): LogRow[] =>
  logRows.all(
    db,
    `WHERE night = ? AND +${ofKind(kinds)}
     AND (kind = 'trove' OR event ->> '$.who.subject.type' = 'character')`,
    night,
  );

/** Newest first. A Trove's arrival is about everyone who brought it. */
export function deedsOfCharacter(db: Database, id: number, kinds: LogKind[], limit: number) {
  const subject = JSON.stringify({ type: 'character', id });
  return logRows.all(
    db,
    `WHERE ${ofKind(kinds)} AND instr(event, ?)
     AND (kind = 'trove' OR event -> '$.who.subject' = ?) ORDER BY +id DESC LIMIT ?`,
    subject,
    subject,
    limit,
  );
}

export const lineOfWound = (db: Database, characterId: number, name: string, takenAt: number) =>
  logRows.first(
    db,
    `INDEXED BY log_wounds WHERE kind = 'wound' AND minute = ?
     AND event -> '$.who.subject' = ? AND event ->> 'wound' = ?`,
    takenAt,
    JSON.stringify({ type: 'character', id: characterId }),
    name,
  );

export const lastLineId = (db: Database): number => db.number('SELECT max(id) FROM log');

/** Oldest first. */
export const linesAfter = (db: Database, lineId: number, kinds: LogKind[]): LogRow[] =>
  logRows.all(db, `WHERE id > ? AND +${ofKind(kinds)} ORDER BY id`, lineId);

/** Newest first. */
export const lastLinesOfFight = (
  db: Database,
  fightId: number,
  limit: number,
  kinds: LogKind[] = [...LOG_KINDS],
): LogRow[] =>
  logRows.all(
    db,
    `WHERE fightId = ? AND +${ofKind(kinds)} ORDER BY id DESC LIMIT ?`,
    fightId,
    limit,
  );
