import { asCreature, blankCharacter } from '#rules/characters/blank';
import type { Character } from '#shared/domain/character';
import { UNSAVED } from '#shared/domain/creature';
import { refuse } from '#shared/refusal';
import type { Database, Value } from '#store/database';
import type { Owner, Table } from '#store/table';
import {
  accomplishmentRows,
  characterRows,
  conditionRows,
  gearRows,
  levelRows,
  spellRows,
  taskRows,
  woundRows,
} from './character-rows';

export function loadCharacters(db: Database, condition: string, ...values: Value[]): Character[] {
  const rows = characterRows.all(db, `WHERE ${condition} ORDER BY hireling, id`, ...values);
  const parts = <Row extends { id: number }>(table: Table<Row>) =>
    table.ofEach(db, 'characterId', rows);
  const [levels, deeds, tasks] = [parts(levelRows), parts(accomplishmentRows), parts(taskRows)];
  const [gear, spells, wounds] = [parts(gearRows), parts(spellRows), parts(woundRows)];
  const conditions = parts(conditionRows);
  return rows.map(({ physique, craft, spirit, ...fields }) => ({
    ...fields,
    ...asCreature(fields),
    stats: { physique, craft, spirit },
    levels: levels(fields.id),
    accomplishments: deeds(fields.id),
    tasks: tasks(fields.id),
    gear: gear(fields.id),
    spells: spells(fields.id),
    wounds: wounds(fields.id),
    conditions: conditions(fields.id),
  }));
}

const where = (condition: string) => (db: Database) => loadCharacters(db, condition);

/** Active or benched. */
export const livingCharacters = where("NOT dead AND standing IN ('active', 'benched')");
export const ACTIVE = "NOT dead AND standing = 'active'";
export const activeCharacters = where(ACTIVE);

/** The active characters who are no hirelings. */
export const playedIds = (db: Database): number[] =>
  db.numbers(`SELECT id FROM characters WHERE ${ACTIVE} AND NOT hireling ORDER BY id`);

export const outOfFights = (column: string) => `id NOT IN (
  SELECT ${column} FROM fights CROSS JOIN combatants ON fightId = fights.id
  WHERE summary IS NULL AND round > 0 AND ${column} IS NOT NULL)`;

/** Those on whom the clock can tell. In a fight, time is counted in rounds. */
export const charactersUnderTheClock = where(`NOT dead AND ${outOfFights('characterId')} AND (
  id IN (SELECT characterId FROM conditions) OR standing IN ('active', 'benched') AND (
    abilities LIKE '%"each %' OR id IN (
      SELECT characterId FROM gear WHERE abilities LIKE '%"each %'
      UNION ALL SELECT characterId FROM wounds WHERE abilities LIKE '%"each %')))`);

export const anyoneUnmourned = (db: Database): boolean =>
  db.number('SELECT 1 FROM characters WHERE dead AND NOT mourned') > 0;

const FORMER = "iif(dead, mourned, standing = 'retired')";

/** Of the retired and the mourned dead, only the latest `former` (null is all), and `alsoId`. */
export function rosterOf(db: Database, former: number | null, alsoId: number | null) {
  const latest = `SELECT id FROM characters WHERE ${FORMER} ORDER BY id DESC LIMIT ?`;
  const condition = `id = ? OR NOT ${FORMER} OR id IN (${latest})`;
  const listed = loadCharacters(db, condition, alsoId, former ?? -1);
  return { listed, unlisted: db.number('SELECT count(*) FROM characters') - listed.length };
}

/** Only their levels and Accomplishments, for the sidebar, which asks after every blow. */
export function activeTracks(db: Database) {
  const rows = characterRows.all(db, `WHERE ${ACTIVE}`);
  const levels = levelRows.ofEach(db, 'characterId', rows);
  const deeds = accomplishmentRows.ofEach(db, 'characterId', rows);
  return rows.map(({ id }) => ({ levels: levels(id), accomplishments: deeds(id) }));
}

export const loadCharacter = (db: Database, id: number): Character =>
  loadCharacters(db, 'id = ?', id)[0] ?? characterRows.refuseMissing();

/** Given the character `asStored`, it passes over the parts that are the same. */
export function saveCharacter(db: Database, character: Character, asStored?: Character): void {
  const owner: Owner = ['characterId', character.id];
  const stored = asStored && { ...asStored, ...asStored.stats };
  characterRows.update(db, character.id, { ...character, ...character.stats }, stored);
  levelRows.sync(db, owner, character.levels, asStored?.levels);
  accomplishmentRows.sync(db, owner, character.accomplishments, asStored?.accomplishments);
  taskRows.sync(db, owner, character.tasks, asStored?.tasks);
  gearRows.sync(db, owner, character.gear, asStored?.gear);
  spellRows.sync(db, owner, character.spells, asStored?.spells);
  woundRows.sync(db, owner, character.wounds, asStored?.wounds);
  conditionRows.sync(db, owner, character.conditions, asStored?.conditions);
}

/** Runs a rule on characters who are as stored, and saves those whom it changes. */
export function changeCharacters<T>(db: Database, characters: Character[], rule: () => T): T {
  const images = characters.map((character) => JSON.stringify(character));
  const result = rule();
  for (const [i, character] of characters.entries()) {
    const image = images[i];
    if (image && image !== JSON.stringify(character))
      saveCharacter(db, character, JSON.parse(image));
  }
  return result;
}

export function editCharacter<T>(
  { db }: { db: Database },
  id: number,
  edit: (character: Character) => T,
): T {
  const character = loadCharacter(db, id);
  const result = edit(character);
  saveCharacter(db, character);
  return result;
}

/** The row comes first, so that whatever `fill` logs can link to it. */
export function createCharacter(
  ctx: { db: Database },
  identity: Pick<Character, 'name' | 'player' | 'hireling' | 'stats'>,
  fill: (character: Character) => void,
): number {
  const blank = blankCharacter({ ...identity, id: UNSAVED });
  const id = characterRows.insert(ctx.db, { ...blank, ...blank.stats });
  editCharacter(ctx, id, fill);
  return id;
}

/** One of a character's tasks, spells, wounds or Accomplishments. */
export function partOf<T extends { id: number }>(parts: T[], id: number): T {
  return parts.find((part) => part.id === id) ?? refuse('That is no longer on the sheet.');
}

/** As the clock goes back from `was` to `now`, a spell still spent returns at `dawn`, and no other is spent again. */
export function rewindSpells(db: Database, was: number, now: number, dawn: number): void {
  db.run('UPDATE spells SET readyAt = iif(readyAt > ?, ?, 0) WHERE readyAt > ?', was, dawn, now);
}
