// Reading a large fight costs more than a turn in it, so the last one is kept from call to call.

import { StoredFight } from '#records/stored-fight';
import { everyone } from '#rules/combat/fight';
import { applyOutsideEdits, updateTurns } from '#rules/combat/phase-end';
import type { Play } from '#rules/play';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import type { CommandContext, QueryContext } from '../context';
import { noteUsedUp } from '../goods';
import { summonInto } from './summoning';

/** Every turn writes these, and no fight is read from them. Any other write discards the fight. */
const UNRELATED_TABLES = ['log', 'dice', 'recording', 'changes', 'packs', 'history'];

interface Kept {
  stored: StoredFight;
  tables: string[];
  revision: number;
}

const kept = new WeakMap<Database, Kept>();

const revisionOf = (db: Database) => db.revisionApartFrom(UNRELATED_TABLES);

/** The time and the conditions are read even for a kept fight, so that a query follows them. */
function fetch({ db, now, conditions }: QueryContext, id: number): Kept {
  const revision = revisionOf(db);
  const last = kept.get(db);
  if (last?.stored.row.id !== id || last.revision !== revision) {
    const [stored, tables] = db.reading(() => new StoredFight({ db, now, conditions }, id));
    return { stored, tables, revision };
  }
  db.noteRead(last.tables);
  return last;
}

/** Only to be looked at. */
export function fightAtHand(ctx: QueryContext, id: number): StoredFight {
  const fetched = fetch(ctx, id);
  kept.set(ctx.db, fetched);
  return fetched.stored;
}

const stacksIn = ({ fight }: StoredFight) => everyone(fight).flatMap((c) => c.creature.gear);

/** Runs a change under the fight's own rules, and stores whatever it altered. */
export function editFight<T>(
  ctx: CommandContext,
  id: number,
  edit: (stored: StoredFight, play: Play) => T,
): T {
  const { db } = ctx;
  const { stored, tables, revision } = fetch(ctx, id);
  kept.delete(db);
  if (stored.row.summary) refuse('This fight is over. Undo its end to go on with it.');
  const play: Play = { ...ctx, ...stored.setting, log: (line) => ctx.log(line, id) };
  play.summon = summonInto(ctx, stored);
  const hadGear = stacksIn(stored);
  const result = edit(stored, play);
  applyOutsideEdits(play, stored.fight);
  updateTurns(play, stored.fight);
  const wroteNothingItself = revisionOf(db) === revision;
  stored.save();
  const usedUp = noteUsedUp(ctx, hadGear, stacksIn(stored));
  if (wroteNothingItself && !usedUp) kept.set(db, { stored, tables, revision: revisionOf(db) });
  return result;
}
