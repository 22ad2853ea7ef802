import { z } from 'zod';
import type { Library } from '#rules/growth/creation';
import { storedAbilities } from '#shared/domain/ability';
import { type BestiaryEntry, bestiaryEntry } from '#shared/domain/monster';
import type { Database } from '#store/database';
import { json, Table } from '#store/table';
import { storedBlock, storedSpell } from './stat-blocks';
import { tablesByRole } from './tables';

export const spellColumns = {
  id: z.int(),
  ...storedSpell.shape,
  abilities: json(storedAbilities),
};

export const grimoire = new Table('grimoire', 'spell', z.object(spellColumns));

export const conditionKinds = new Table(
  'conditionKinds',
  'condition',
  z.object({ id: z.int(), name: z.string(), abilities: json(storedAbilities) }),
);

const otherStats = storedBlock.omit({ name: true, level: true });

export const bestiaryRows = new Table(
  'bestiary',
  'monster',
  z.object({
    id: z.int(),
    name: z.string(),
    level: z.int(),
    leader: z.string(),
    haunt: bestiaryEntry.shape.haunt,
    source: z.string(),
    block: json(otherStats),
  }),
);

export const monsterRow = (entry: BestiaryEntry) => ({ ...entry, block: otherStats.parse(entry) });

const entryOf = ({
  block,
  ...row
}: ReturnType<typeof bestiaryRows.get>): BestiaryEntry & { id: number } => ({ ...block, ...row });

export const bestiaryOf = (db: Database) => bestiaryRows.all(db).map(entryOf);

export const bestiaryEntryOf = (db: Database, id: number) => entryOf(bestiaryRows.get(db, id));

export const bestiaryNamed = (db: Database, name: string) =>
  bestiaryRows.all(db, 'WHERE name = ? COLLATE NOCASE', name).map(entryOf);

/** Those whose names begin alike, among which are all that could clash with this one. */
export const namedLike = <Row extends { id: number }>(
  db: Database,
  rows: Table<Row>,
  name: string,
) => rows.all(db, 'WHERE name LIKE ? ORDER BY id', `${name.slice(0, 3)}%`);

/** SQL for the GM's own words in a list of abilities, for a search to look through. */
export const wordsIn = (abilities: string): string => `(
  SELECT group_concat(atom, ' ') FROM json_tree(${abilities})
  WHERE type = 'text' AND atom <> '' AND (path LIKE '%.words' OR path LIKE '%.tasks'
    OR key IN ('text', 'name', 'quality', 'condition', 'kind', 'monsters')))`;

const monsterListings = z.array(
  z.object({ id: z.int(), name: z.string(), level: z.int(), text: z.string() }),
);

/** Without reading their blocks. `text` is what else a search looks through. */
export const bestiaryByLevel = (db: Database) =>
  monsterListings.parse(
    db.all(`
      SELECT id, name, level, concat_ws(' ', block ->> 'plural', haunt, block ->> 'description',
        ${wordsIn("block -> 'abilities'")}) AS text
      FROM bestiary ORDER BY level, name COLLATE NOCASE`),
  );

export const spellsByLevelAndName = (db: Database) =>
  grimoire.all(db, 'ORDER BY level, name COLLATE NOCASE');

export const conditionsByName = (db: Database) =>
  conditionKinds.all(db, 'ORDER BY name COLLATE NOCASE');

export const spellsByLevel = (db: Database) => grimoire.all(db, 'ORDER BY level, id');

const casters = z.array(z.object({ id: z.int(), name: z.string() }));

/** The living characters who know it. */
export const castersOf = (db: Database, spellName: string) =>
  casters.parse(
    db.all(
      `SELECT characters.id, characters.name FROM spells JOIN characters ON characters.id = characterId
       WHERE spells.name = ? COLLATE NOCASE AND NOT dead`,
      spellName,
    ),
  );

export const sectionSizes = (db: Database) => ({
  bestiary: db.number('SELECT count(*) FROM bestiary'),
  spells: db.number('SELECT count(*) FROM grimoire'),
  items: db.number('SELECT count(*) FROM tableRows WHERE name IS NOT NULL'),
  conditions: db.number('SELECT count(*) FROM conditionKinds'),
  tables: db.number('SELECT count(*) FROM randomTables'),
});

export const libraryOf = (db: Database): Library => ({
  spells: grimoire.all(db),
  tables: tablesByRole(db),
});
