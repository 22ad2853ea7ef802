// The copies of library entries that are still in play, each with where it is.
import { z } from 'zod';
import { RENEWAL_STATUSES } from '#shared/contract/renewal';
import type { Database } from '#store/database';
import { preference } from '#store/preferences';
import type { Table } from '#store/table';
import { gearRows, spellRows } from './character-rows';
import { groupRows } from './holdings';

/** The migration from format 1 sets it. */
export const renewalStatus = preference('renewal', z.enum(RENEWAL_STATUSES), 'none');

const whereabouts = z.array(z.object({ id: z.int(), place: z.string() }));

const placed =
  <Row extends { id: number }>(rows: Table<Row>, sql: string) =>
  (db: Database) =>
    whereabouts.parse(db.all(sql)).map(({ id, place }) => ({ ...rows.get(db, id), place }));

/** The dead, and those who were only ever in a fight that is over, stay as they were. */
export const groupsInPlay = placed(
  groupRows,
  `SELECT groupId AS id, min(place) AS place FROM (
     SELECT groupId, holdings.name AS place FROM monsters
     JOIN monsterGroups ON monsterGroups.id = groupId JOIN holdings ON holdings.id = holdingId
     WHERE NOT dead AND NOT gone
     UNION ALL
     SELECT groupId, fights.name FROM fights CROSS JOIN combatants ON fightId = fights.id
     JOIN monsters ON monsters.id = monsterId WHERE summary IS NULL AND NOT dead AND NOT gone)
   GROUP BY groupId`,
);

export const knownSpells = placed(
  spellRows,
  `SELECT spells.id, characters.name AS place
   FROM characters JOIN spells ON characterId = characters.id WHERE NOT dead ORDER BY spells.id`,
);

export const gearWithNotes = placed(
  gearRows,
  `SELECT gear.id, coalesce(characters.name, 'The party') AS place
   FROM gear LEFT JOIN characters ON characters.id = characterId
   WHERE gear.notes <> '' ORDER BY gear.id`,
);
