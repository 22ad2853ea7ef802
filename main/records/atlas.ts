// Holdings at a glance, in two statements however many there are.
import { z } from 'zod';
import { TROVE_STATES } from '#shared/terms';
import type { Database } from '#store/database';
import { remembered } from '#store/remembered';
import { flag } from '#store/table';
import { UNBEATEN } from './holdings';

const glances = z.array(
  z.object({
    id: z.int(),
    placeId: z.int(),
    name: z.string(),
    level: z.int(),
    living: z.int(),
    unopened: flag,
    hasParty: flag,
    trove: z.enum(TROVE_STATES).nullable(),
  }),
);

const GLANCES = `
  SELECT id, placeId, name, level,
    (SELECT count(*) FROM monsterGroups CROSS JOIN monsters ON groupId = monsterGroups.id
     WHERE holdingId = holdings.id AND ${UNBEATEN}) AS living,
    id IN (SELECT id FROM unopenedHoldings) AS unopened,
    id IN (SELECT id FROM maps WHERE partyX IS NOT NULL) AS hasParty,
    (SELECT state FROM troves WHERE holdingId = holdings.id) AS trove
  FROM holdings WHERE placeId IN (SELECT value FROM json_each(?)) ORDER BY id`;

const links = z.array(z.object({ id: z.int(), name: z.string() }));

const LINKS = `
  WITH ways AS (SELECT holdingId, linkId FROM mapFeatures WHERE linkId > 0)
  SELECT holdingId AS id, name
  FROM (SELECT * FROM ways UNION SELECT linkId, holdingId FROM ways)
  JOIN holdings ON holdings.id = linkId ORDER BY linkId`;

const everyLink = remembered((db) => links.parse(db.all(LINKS)));

export const idsInAtlas = (db: Database) => ({
  holdingIds: db.numbers('SELECT id FROM holdings'),
  placeIds: db.numbers('SELECT id FROM places'),
});

export function holdingsAtAGlance(db: Database, places: { id: number }[]) {
  const linksOf = Map.groupBy(everyLink(db), ({ id }) => id);
  const placeIds = JSON.stringify(places.map(({ id }) => id));
  return glances.parse(db.all(GLANCES, placeIds)).map((holding) => ({
    ...holding,
    links: linksOf.get(holding.id)?.map(({ name }) => name) ?? [],
  }));
}
