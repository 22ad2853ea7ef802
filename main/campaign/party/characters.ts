import { blankCharacter } from '#rules/characters/creation';
import type { Character } from '#shared/domain/character';
import { UNSAVED } from '#shared/domain/creature';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import type { Owner } from '#store/table';
import {
  accomplishmentRows,
  characterRows,
  gearRows,
  levelRows,
  spellRows,
  taskRows,
  woundRows,
} from './tables';

function assemble(db: Database, row: ReturnType<typeof characterRows.get>): Character {
  const { physique, craft, spirit, ...fields } = row;
  const owner: Owner = ['characterId', row.id];
  return {
    ...blankCharacter({ ...fields, stats: { physique, craft, spirit } }),
    levels: levelRows.of(db, owner),
    accomplishments: accomplishmentRows.of(db, owner),
    tasks: taskRows.of(db, owner),
    gear: gearRows.of(db, owner),
    spells: spellRows.of(db, owner),
    wounds: woundRows.of(db, owner),
    ...fields,
  };
}

const where = (condition: string) => (db: Database) =>
  characterRows.all(db, `WHERE ${condition} ORDER BY hireling, id`).map((row) => assemble(db, row));

export const allCharacters = where('true');
/** Active or benched. */
export const livingCharacters = where("NOT dead AND standing <> 'retired'");
export const activeCharacters = where("NOT dead AND standing = 'active'");

export const loadCharacter = (db: Database, id: number): Character =>
  assemble(db, characterRows.get(db, id));

export function saveCharacter(db: Database, character: Character): void {
  const owner: Owner = ['characterId', character.id];
  characterRows.update(db, character.id, { ...character, ...character.stats });
  levelRows.sync(db, owner, character.levels);
  accomplishmentRows.sync(db, owner, character.accomplishments);
  taskRows.sync(db, owner, character.tasks);
  gearRows.sync(db, owner, character.gear);
  spellRows.sync(db, owner, character.spells);
  woundRows.sync(db, owner, character.wounds);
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
