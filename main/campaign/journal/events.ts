// What is worth remembering of play. It is read from the log, so it follows undo by itself.
import { z } from 'zod';
import { say } from '#rules/telling';
import type { LogEntry, Span } from '#shared/domain/log';
import type { Thread } from '#shared/terms';
import type { Database } from '#store/database';
import { type FightRow, fightRows } from '../combat/tables';
import { logRows } from '../table/tables';
import { lookUp } from './subjects';

export type Event = ReturnType<typeof logRows.get>;

const KINDS: Record<Exclude<Thread, 'fights'>, LogEntry['kind'][]> = {
  wounds: ['wound', 'death', 'status'],
  levels: ['level'],
  letters: ['letter'],
  troves: ['trove'],
  deeds: ['accomplishment'],
};
const EVERY_KIND = Object.values(KINDS).flat();

const ofKind = (kinds: string[]): string => `kind IN (${kinds.map((kind) => `'${kind}'`)})`;

const namesACharacter = (spans: Span[]): boolean =>
  spans.some((s) => typeof s === 'object' && 'subject' in s && s.subject.type === 'character');

function linkTo(db: Database, type: 'fight' | 'holding', id: number | null): Span[] {
  const named = id !== null && lookUp(db, { type, id });
  return named ? say`${named}` : [];
}

const isMending = ({ text }: Event): boolean =>
  text.some((s) => typeof s === 'object' && 'tone' in s && s.text === 'mended');

/** The dice stay in the log. So does a mending's date, since the journal dates every event. */
function withoutDice(line: Event): Event {
  const working = line.working.filter(
    (row) => !row.some((s) => typeof s === 'object' && 'roll' in s),
  );
  return { ...line, working: line.kind === 'level' || isMending(line) ? [] : working };
}

export const endedOn = (db: Database, fight: FightRow, night: number): boolean =>
  fight.summary !== null &&
  logRows.first(db, 'WHERE fightId = ? ORDER BY id DESC', fight.id)?.night === night;

/** A whole fight, told in the place of one of its lines. */
function fightAt(db: Database, line: Event, fight: FightRow, ended: boolean): Event {
  const holding = linkTo(db, 'holding', fight.holdingId);
  const { summary } = fight;
  const outcome =
    ended && summary ? [summary.result, summary.monsters.join(' · ')] : ['Unfinished'];
  return {
    ...line,
    kind: 'fight',
    text: say`A fight: ${linkTo(db, 'fight', fight.id)}${holding.length > 0 ? ', in ' : ''}${holding}`,
    working: outcome.filter(Boolean).map((row) => [row]),
  };
}

/** In the order they happened. A fight that spans two nights is in both. */
export function eventsOfNight(db: Database, night: number): Event[] {
  const fights = logRows
    .all(
      db,
      `WHERE id IN (
         SELECT min(log.id) FROM log CROSS JOIN fights ON fights.id = fightId
         WHERE log.night = ? AND round > 0 GROUP BY +fightId)`,
      night,
    )
    .map((line) => {
      const fight = fightRows.get(db, line.fightId ?? 0);
      return fightAt(db, line, fight, endedOn(db, fight, night));
    });
  const lines = logRows
    .all(db, `WHERE night = ? AND +${ofKind(EVERY_KIND)}`, night)
    .filter(({ kind, text }) => kind === 'trove' || namesACharacter(text));
  return [...fights, ...lines.map(withoutDice)].sort((a, b) => a.id - b.id);
}

const ids = z.array(z.object({ fightId: z.int() }));

function fightsOf(db: Database, characterId: number, limit: number): Event[] {
  const fought = db.all(
    `SELECT fightId FROM combatants JOIN fights ON fights.id = fightId
     WHERE characterId = ? AND round > 0 AND state ->> 'standing' IS NOT 'removed'
     ORDER BY night DESC, fightId DESC LIMIT ?`,
    characterId,
    limit,
  );
  return ids.parse(fought).flatMap(({ fightId }) => {
    const fight = fightRows.get(db, fightId);
    const first = logRows.first(
      db,
      'WHERE fightId = ? AND +night >= ? ORDER BY id',
      fightId,
      fight.night,
    );
    return first ? fightAt(db, first, fight, true) : [];
  });
}

function linesOf(db: Database, characterId: number, kinds: string[], limit: number): Event[] {
  const mention = JSON.stringify({ type: 'character', id: characterId });
  return logRows
    .all(
      db,
      `WHERE ${ofKind(kinds)} AND instr(iif(kind = 'trove', working, text), ?)
       ORDER BY +id DESC LIMIT ?`,
      mention,
      limit,
    )
    .map(withoutDice)
    .map((line) => {
      if (line.kind === 'trove')
        return {
          ...line,
          working: line.working.filter((row) => JSON.stringify(row).includes(mention)),
        };
      const fight = KINDS.wounds.includes(line.kind) ? linkTo(db, 'fight', line.fightId) : [];
      return fight.length > 0 ? { ...line, working: [...line.working, say`In ${fight}`] } : line;
    });
}

export function timelineOf(
  db: Database,
  characterId: number,
  thread: Thread | null,
  limit: number,
) {
  const kinds = thread === null ? EVERY_KIND : thread === 'fights' ? [] : KINDS[thread];
  const events = [
    ...(thread === null || thread === 'fights' ? fightsOf(db, characterId, limit + 1) : []),
    ...linesOf(db, characterId, kinds, limit + 1),
  ].sort((a, b) => b.id - a.id);
  return { events: events.slice(0, limit), more: events.length > limit };
}
