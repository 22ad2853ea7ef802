// The name and whereabouts of anything that a link can point at.

import { z } from 'zod';
import type { Destination } from '#shared/contract/journal';
import { refuse } from '#shared/refusal';
import { type Named, type Subject, subject } from '#shared/subject';
import type { Database, Value } from '#store/database';
import { groupRows, monsterRows, roomRows } from './holdings';
import { EVERY_NIGHT } from './journal';

/** Each gives `id`, `name` and `detail`. Where names clash, a link means the earliest here. */
const SOURCES: Record<Subject['type'], string> = {
  character: "SELECT id, name, iif(hireling, 'Hireling', 'Character') AS detail FROM characters",
  note: `
    SELECT id, title AS name,
      iif(kind = 'other', 'Note', upper(substr(kind, 1, 1)) || substr(kind, 2)) AS detail
    FROM notes`,
  holding: `
    SELECT holdings.id, holdings.name, 'Holding at ' || places.name AS detail
    FROM holdings JOIN places ON places.id = placeId`,
  place: "SELECT id, name, iif(town, 'Town', 'Place') AS detail FROM places",
  night: `SELECT id, 'Game night ' || id AS name, title AS detail FROM (${EVERY_NIGHT})`,
  room: `
    SELECT rooms.id, rooms.name, 'Room ' || key || ' of ' || holdings.name AS detail
    FROM rooms JOIN holdings ON holdings.id = holdingId`,
  bestiary: "SELECT id, name, 'Bestiary' AS detail FROM bestiary",
  monster: `
    SELECT monsters.id, (block ->> 'name') || coalesce(' #' || number, '') AS name,
      coalesce('Resident of ' || holdings.name, 'Foe') AS detail
    FROM monsters JOIN monsterGroups ON monsterGroups.id = groupId
    LEFT JOIN holdings ON holdings.id = holdingId`,
  spell: "SELECT id, name, 'Spell' AS detail FROM grimoire",
  item: "SELECT id, name, 'Item' AS detail FROM tableRows WHERE name IS NOT NULL",
  table: "SELECT id, name, 'Table' AS detail FROM randomTables",
  fight: "SELECT id, name, 'Fight on game night ' || night AS detail FROM fights",
  handout: "SELECT id, name, 'Handout' AS detail FROM handouts",
};

const rows = z.array(z.object({ id: z.int(), name: z.string(), detail: z.string() }));

function select(db: Database, type: Subject['type'], clause: string, ...values: Value[]): Named[] {
  return rows
    .parse(db.all(`SELECT * FROM (${SOURCES[type]}) ${clause}`, ...values))
    .map(({ id, name, detail }) => ({ subject: { type, id }, name, detail }));
}

/** Undefined once it has been deleted. */
export const lookUp = (db: Database, { type, id }: Subject): Named | undefined =>
  select(db, type, 'WHERE id = ?', id)[0];

/** One of a band of goblins is too slight to be offered by name. */
const ONE_OF_A_KIND = 'AND id IN (SELECT id FROM monsters WHERE number IS NULL AND NOT gone)';

const EVERY_TYPE = Object.keys(SOURCES).map((type) => subject.shape.type.parse(type));

export const namedLike = (db: Database, pattern: string, types = EVERY_TYPE): Named[] =>
  types.flatMap((type) =>
    select(db, type, `WHERE name LIKE ? ${type === 'monster' ? ONE_OF_A_KIND : ''}`, pattern),
  );

export const everythingNamed = (db: Database, types = EVERY_TYPE): Named[] =>
  namedLike(db, '%', types);

function placeOfMonster(db: Database, id: number): Destination {
  const { roomId, groupId } = monsterRows.get(db, id);
  const { holdingId } = roomId ? roomRows.get(db, roomId) : groupRows.get(db, groupId);
  if (holdingId) return { view: 'holdings', holdingId, roomId };
  const fightId = db.number('SELECT max(fightId) FROM combatants WHERE monsterId = ?', id);
  return fightId ? { view: 'combat', fightId } : refuse('That monster is in no Holding or fight.');
}

const LIBRARY_SECTIONS = {
  bestiary: 'bestiary',
  spell: 'spells',
  item: 'items',
  table: 'tables',
} as const;

export function locate(db: Database, { type, id }: Subject): Destination {
  if (!lookUp(db, { type, id })) refuse('That is no longer in the campaign.');
  switch (type) {
    case 'character':
      return { view: 'party', sheetId: id };
    case 'monster':
      return placeOfMonster(db, id);
    case 'place':
      return { view: 'holdings', placeId: id, placePageId: id, holdingId: null, roomId: null };
    case 'holding':
      return { view: 'holdings', holdingId: id, roomId: null };
    case 'room':
      return { view: 'holdings', holdingId: roomRows.get(db, id).holdingId, roomId: id };
    case 'fight':
      return { view: 'combat', fightId: id };
    case 'handout':
      return refuse('A handout is shown on the players’ screen.');
    case 'night':
    case 'note':
      return { view: 'journal', journal: { page: type, id } };
    default:
      return { view: 'library', library: { section: LIBRARY_SECTIONS[type], id } };
  }
}
