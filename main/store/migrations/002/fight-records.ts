// Format 1 read an ended night's fights afresh each time. Format 2 writes them into the night.
import { z } from 'zod';
import type { Database } from '../../database';
import type { Upgrade } from '../upgrade';

const [int, text] = [z.int(), z.string()];
const json = <Schema extends z.ZodType>(schema: Schema) =>
  text.transform((stored): unknown => JSON.parse(stored)).pipe(schema);

const fightRow = z.object({
  fightId: int,
  name: text,
  rounds: int,
  summary: json(z.object({ result: text, monsters: z.array(text) })).nullable(),
  holdingId: int.nullable(),
  holdingName: text.nullable(),
  lineId: int,
  minute: int,
  lastNight: int,
});

const combatantRows = z.array(
  z.object({
    characterId: int.nullable(),
    characterName: text.nullable(),
    camp: int,
    state: json(z.object({ standing: text.optional(), hidden: z.boolean().optional() })),
    block: json(z.object({ name: text, plural: text })).nullable(),
  }),
);
type Combatant = z.infer<typeof combatantRows>[number];

const FIGHTS = `
  SELECT fights.id AS fightId, fights.name, round AS rounds, summary,
    holdings.id AS holdingId, holdings.name AS holdingName, min(log.id) AS lineId, log.minute,
    (SELECT night FROM log WHERE fightId = fights.id ORDER BY id DESC LIMIT 1) AS lastNight
  FROM log CROSS JOIN fights ON fights.id = fightId LEFT JOIN holdings ON holdings.id = holdingId
  WHERE log.night = ? AND round > 0 AND fights.night <= log.night GROUP BY +fightId ORDER BY lineId`;

const COMBATANTS = `
  SELECT characterId, characters.name AS characterName, camp, state, block
  FROM combatants JOIN sides ON sides.id = sideId
  LEFT JOIN characters ON characters.id = characterId
  LEFT JOIN monsters ON monsters.id = monsterId
  LEFT JOIN monsterGroups ON monsterGroups.id = groupId
  WHERE combatants.fightId = ? ORDER BY position`;

const WOUNDS = "SELECT id FROM log WHERE fightId = ? AND +kind IN ('wound', 'death', 'status')";
const lineRows = z.array(z.object({ id: int }));

function bandOf(members: Combatant[]) {
  const { block, characterName } = members[0] ?? {};
  const name = block?.name ?? characterName ?? '';
  // The plural of a name with a secret in it may give the secret away unmarked.
  const plural = name.includes('%%') ? `${name}s` : (block?.plural ?? name);
  return { name: members.length > 1 ? plural : name, count: members.length };
}

function recordOf(db: Database, night: number, row: unknown) {
  const { summary, holdingId, holdingName, rounds, lastNight, ...fight } = fightRow.parse(row);
  const enlisted = combatantRows
    .parse(db.all(COMBATANTS, fight.fightId))
    .filter(({ state }) => state.standing !== 'removed');
  const seen = enlisted.filter(({ state }) => !state.hidden);
  const foes = seen.filter(({ camp }) => camp !== 0);
  const left = (standing: string) => foes.filter(({ state }) => state.standing === standing).length;
  return {
    ...fight,
    holding: holdingId === null ? null : { id: holdingId, name: holdingName },
    outcome: summary && lastNight === night ? [summary.result, summary.monsters.join(' · ')] : null,
    result: null,
    characterIds: enlisted.flatMap(({ characterId }) => characterId ?? []),
    lineIds: lineRows.parse(db.all(WOUNDS, fight.fightId)).map(({ id }) => id),
    witnessed: {
      foes: [...Map.groupBy(foes, (c) => c.block?.name ?? c.characterId).values()].map(bandOf),
      rounds,
      fell: left('down'),
      fled: left('fled'),
      surrendered: left('surrendered'),
      withdrew: seen.some((c) => c.characterId !== null && c.state.standing === 'fled'),
    },
  };
}

/** A damaged fight must not cost the night its story. It is left to be read as it stands. */
function recordsOf(db: Database, night: number): string {
  const records = db.all(FIGHTS, night).flatMap((row) => {
    try {
      return recordOf(db, night, row);
    } catch (error) {
      if (error instanceof z.ZodError || error instanceof SyntaxError) return [];
      throw error;
    }
  });
  return JSON.stringify(records);
}

export function recordFights(upgrade: Upgrade): void {
  const { db } = upgrade;
  // A night whose end awaits redo may have more to come, so it is left to be read as it stands.
  const ended = lineRows.parse(db.all('SELECT id FROM nights WHERE endedAt IS NOT NULL'));
  const records = new Map<unknown, string>(ended.map(({ id }) => [id, recordsOf(db, id)]));
  upgrade.rewrite('nights', {
    add: ["fights TEXT NOT NULL DEFAULT '[]'", 'calendar TEXT'],
    row: ({ id, endedAt }) => ({ fights: (endedAt !== null && records.get(id)) || '[]' }),
  });
}
