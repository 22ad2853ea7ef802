// The fights of a game night. Tonight's are read as they stand. When the night ends each is written
// into it, so that nothing done later to a fight, a Holding or a foe changes what happened.

import { z } from 'zod';
import { describeSummary } from '#rules/log/fight-summary';
import type { Database } from '#store/database';
import { type FightRow, fightRows } from './fights';
import { holdingRows } from './holdings';
import { type FightRecord, fightRecord, nightOf, type Witnessed } from './journal';
import { type LogRow, logRows } from './log';

/** `witnessed` is null until the night has ended. */
export type Fought = Omit<FightRecord, 'witnessed'> & {
  night: number;
  witnessed: Witnessed | null;
};

const TOOK_PART = "state ->> 'standing' IS NOT 'removed'";

function resultOf(db: Database, fightId: number): FightRecord['result'] {
  const ending = `WHERE fightId = ? AND +kind = 'fight' AND event ->> 'type' = 'fightEnded'
    ORDER BY id DESC`;
  const event = logRows.first(db, ending, fightId)?.event;
  return event?.type === 'fightEnded' ? event.result.kind : null;
}

function asItStands(db: Database, fight: FightRow, first: LogRow, ended: boolean): Fought {
  const { id, name, holdingId } = fight;
  const summary = fight.summary && describeSummary(fight.summary);
  return {
    fightId: id,
    name,
    holding: holdingId ? { id: holdingId, name: holdingRows.get(db, holdingId).name } : null,
    night: first.night,
    lineId: first.id,
    minute: first.minute,
    outcome: ended && summary ? [summary.result, summary.monsters.join(' · ')] : null,
    result: ended && summary ? resultOf(db, id) : null,
    characterIds: db.numbers(
      `SELECT characterId FROM combatants WHERE fightId = ? AND characterId AND ${TOOK_PART}`,
      id,
    ),
    lineIds: db.numbers(
      "SELECT id FROM log WHERE fightId = ? AND +kind IN ('wound', 'death', 'status')",
      id,
    ),
    witnessed: null,
  };
}

/** A fight that spans two nights is in both. One that was only prepared on this night is not in it. */
export function fightsOfNight(db: Database, night: number): Fought[] {
  const recorded = nightOf(db, night).fights.map((record) => ({ ...record, night }));
  const others = logRows
    .all(
      db,
      `WHERE id IN (
         SELECT min(log.id) FROM log CROSS JOIN fights ON fights.id = fightId
         WHERE log.night = ? AND round > 0 AND fights.night <= log.night GROUP BY +fightId)`,
      night,
    )
    .filter((line) => recorded.every(({ fightId }) => fightId !== line.fightId))
    .map((line) => {
      const fight = fightRows.get(db, line.fightId ?? 0);
      const last = logRows.first(db, 'WHERE fightId = ? ORDER BY id DESC', fight.id);
      return asItStands(db, fight, line, last?.night === night);
    });
  return [...recorded, ...others];
}

const recordRows = z.array(z.object({ night: z.int(), record: z.string() }));

/** A character's latest fights, each once: where it began, and how it ended. */
export function fightsOf(db: Database, characterId: number, limit: number): Fought[] {
  const standing = db
    .numbers(
      `SELECT fightId FROM combatants JOIN fights ON fights.id = fightId
         WHERE characterId = ? AND round > 0 AND ${TOOK_PART}
         ORDER BY night DESC, fightId DESC LIMIT ?`,
      characterId,
      limit,
    )
    .flatMap((id) => {
      const fight = fightRows.get(db, id);
      const first = logRows.first(
        db,
        'WHERE fightId = ? AND +night >= ? ORDER BY id',
        id,
        fight.night,
      );
      return first ? asItStands(db, fight, first, true) : [];
    });
  const recorded = recordRows
    .parse(
      db.all(
        `SELECT nights.id AS night, record.value AS record
         FROM nights, json_each(nights.fights) AS record, json_each(record.value, '$.characterIds') AS who
         WHERE who.value = ? ORDER BY nights.id DESC, record.key DESC LIMIT ?`,
        characterId,
        // Room for those that span two nights.
        2 * limit,
      ),
    )
    .map(({ night, record }) => ({ ...fightRecord.parse(JSON.parse(record)), night }));
  const byFight = Map.groupBy([...standing, ...recorded], ({ fightId }) => fightId);
  return [...byFight.values()].map((accounts) =>
    accounts.reduce((later, earlier) => ({
      ...earlier,
      outcome: later.outcome ?? earlier.outcome,
    })),
  );
}
