// Format 1 kept a condition in a combatant's state, with the round in which it would end. Format 2
// gives it a row for as long as the fight lasts, which counts down. So the history of those rows is
// worked out from the history of each combatant and of its fight.
import { z } from 'zod';
import { meaningOf } from '#shared/format-1/abilities';
import type { Database } from '../../database';
import { jsonIn } from '../upgrade';

const [int, text] = [z.int(), z.string()];

const oldCondition = z.object({
  name: text,
  lastRound: int.nullable(),
  stops: z.boolean(),
  modifier: int,
});

const combatant = z.object({
  fightId: int,
  characterId: int.nullable(),
  monsterId: int.nullable(),
  state: text
    .transform(jsonIn)
    .pipe(z.object({ standing: text.optional(), conditions: z.array(oldCondition).default([]) })),
});

const fight = z.object({ round: int, summary: text.nullable() });

/** Undefined where there is no row, and for a damaged one, which a check of the file finds. */
function read<Row>(schema: z.ZodType<Row>, image: string | null): Row | undefined {
  try {
    return image === null ? undefined : schema.safeParse(JSON.parse(image)).data;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** A combatant and its fight at one point of the history. */
interface Point {
  combatant?: z.infer<typeof combatant> | undefined;
  fight?: z.infer<typeof fight> | undefined;
}

/** By name, and without their ids. */
function conditionsAt({ combatant, fight }: Point) {
  const isIn = fight?.summary === null && combatant && combatant.state.standing !== 'removed';
  return new Map(
    (isIn ? combatant.state.conditions : []).map(({ name, lastRound, stops, modifier }) => [
      name,
      {
        characterId: combatant?.characterId ?? null,
        monsterId: combatant?.monsterId ?? null,
        name,
        abilities: JSON.stringify(meaningOf(stops, modifier)),
        rounds: lastRound && Math.max(1, lastRound + 1 - (fight?.round || 1)),
        save: null,
        endsWithFight: 1,
      },
    ]),
  );
}

const AFFLICTED = `
  SELECT id FROM combatants WHERE instr(state, 'conditions') UNION
  SELECT rowId FROM changes WHERE tableName = 'combatants' AND instr(image, 'conditions') ORDER BY 1`;

const changeRows = z.array(
  z.object({ stepId: int, undone: int, tableName: text, rowId: int, image: text.nullable() }),
);
type Change = z.infer<typeof changeRows>[number];

function changesOf(db: Database, table: string, ids: number[]): Map<number, Change[]> {
  const rows = db.all(
    `SELECT changes.*, undone FROM changes CROSS JOIN history ON history.id = stepId
     WHERE tableName = ? AND +changes.rowId IN (SELECT value FROM json_each(?))`,
    table,
    JSON.stringify(ids),
  );
  return Map.groupBy(changeRows.parse(rows), ({ rowId }) => rowId);
}

const presentOf = (db: Database, table: string, id: number): string =>
  JSON.stringify(db.all(`SELECT * FROM ${table} WHERE id = ?`, id)[0] ?? null);

/** Everyone who ever had a condition: how they stand, and the steps that changed that. */
function pastsOf(db: Database) {
  const ids = db.numbers(AFFLICTED);
  const own = changesOf(db, 'combatants', ids);
  const all = ids.map((id) => {
    const changes = own.get(id) ?? [];
    const now = read(combatant, presentOf(db, 'combatants', id));
    const ever = now ?? changes.flatMap(({ image }) => read(combatant, image) ?? [])[0];
    return { id, changes, now, fightId: ever?.fightId ?? 0 };
  });
  const ofFights = changesOf(
    db,
    'fights',
    all.map(({ fightId }) => fightId),
  );
  return all.map(({ id, changes, now, fightId }) => ({
    id,
    present: { combatant: now, fight: read(fight, presentOf(db, 'fights', fightId)) },
    changes: [...changes, ...(ofFights.get(fightId) ?? [])].sort((a, b) => a.stepId - b.stepId),
  }));
}

/** Takes steps away from the present, and tells of each row as it is on the far side of each. */
function* walk(present: Point, changes: Change[]) {
  const point = { ...present };
  let near = conditionsAt(point);
  for (const [stepId, ofStep] of Map.groupBy(changes, (change) => change.stepId)) {
    for (const { tableName, image } of ofStep) {
      if (tableName === 'fights') point.fight = read(fight, image);
      else point.combatant = read(combatant, image);
    }
    const far = conditionsAt(point);
    for (const name of new Set([...near.keys(), ...far.keys()])) {
      const row = far.get(name);
      if (JSON.stringify(row) !== JSON.stringify(near.get(name))) yield { stepId, name, row };
    }
    near = far;
  }
}

export function moveConditionsOutOfFights(db: Database): void {
  const pasts = pastsOf(db);
  const ids = new Map<string, number>();
  function idOf(combatantId: number, name: string): number {
    const key = `${combatantId} ${name}`;
    const id = ids.get(key) ?? ids.size + 1;
    ids.set(key, id);
    return id;
  }

  // These are numbered first, so that an export, which has no history, gives them the same ids.
  const insert = db.sqlite.prepare(`INSERT INTO conditions VALUES (
    :id, :characterId, :monsterId, :name, :abilities, :rounds, :save, :endsWithFight)`);
  for (const { id, present } of pasts)
    for (const [name, row] of conditionsAt(present)) insert.run({ id: idOf(id, name), ...row });

  for (const { id, present, changes } of pasts) {
    const toUndo = changes.filter(({ undone }) => !undone).reverse();
    const toRedo = changes.filter(({ undone }) => undone);
    for (const { stepId, name, row } of [...walk(present, toUndo), ...walk(present, toRedo)]) {
      const rowId = idOf(id, name);
      const image = row ? JSON.stringify({ id: rowId, ...row }) : null;
      db.run("INSERT INTO changes VALUES (?, 'conditions', ?, ?)", stepId, rowId, image);
    }
  }
  // An id that undo may bring back must not be given out again.
  db.run("DELETE FROM sqlite_sequence WHERE name = 'conditions'");
  db.run("INSERT INTO sqlite_sequence VALUES ('conditions', CAST(? AS INTEGER))", ids.size);
}
