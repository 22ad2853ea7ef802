import {
  bringsMonsters,
  checkForWanderers,
  freeToWander,
  monstersIn,
} from '#rules/holdings/explore';
import { lightTorch } from '#rules/holdings/torches';
import {
  entrancesOf,
  hazardsAlong,
  passagesAlong,
  roomNearest,
  routeTo,
} from '#rules/holdings/ways';
import { bad, say, strong, told } from '#rules/telling';
import { momentOf } from '#shared/calendar';
import { squaresAround } from '#shared/map/features';
import { Plan } from '#shared/map/plan';
import { centreOf, type Square, squareAt } from '#shared/map/squares';
import { DOOR_NAMES } from '#shared/map/terms';
import { Refusal, refuse } from '#shared/refusal';
import { listOf } from '#shared/words';
import { moveClock, startScene } from '../calendar/clock';
import { calendarOf } from '../calendar/tables';
import { tendTorch } from '../calendar/torch';
import type { CommandContext, Commands, Under } from '../context';
import { loadMonsters, OF_HOLDING, spawnFromText } from '../holdings/monsters';
import {
  holdingRows,
  IN_AN_UNFINISHED_FIGHT,
  monsterRows,
  roomRows,
  troveOf,
} from '../holdings/tables';
import { tableFinder } from '../library/tables';
import { campaignRow } from '../table/tables';
import { writeLayer } from './layers';
import { featureRows, leaveEveryMap, leaveMap, loadMap, mapRows } from './tables';

/** The players' screen shows the Holding where the party last did anything. */
const partyIsIn = ({ db }: CommandContext, holdingId: number) =>
  campaignRow.update(db, 1, { holdingId: mapRows.get(db, holdingId).id });

/** They come to the party's room, or the nearest to it. */
function callWanderers(ctx: CommandContext, holdingId: number, turn: number): number | null {
  const { db } = ctx;
  const { wanderers, level } = holdingRows.get(db, holdingId);
  const map = loadMap(db, holdingId);
  const roomId = (map.party && roomNearest(new Plan(map), map.party)) ?? map.rooms[0]?.id ?? null;
  const troveRoomId = troveOf(db, holdingId)?.roomId ?? null;
  const residents = loadMonsters(
    db,
    `NOT dead AND NOT gone AND ${OF_HOLDING} AND NOT ${IN_AN_UNFINISHED_FIGHT}`,
    holdingId,
  ).map(({ monster }) => monster);
  const roaming = freeToWander(residents, roomId, troveRoomId);

  const table = wanderers
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const come = checkForWanderers(ctx, turn, table, roaming, tableFinder(db));
  if (come?.from === 'residents') {
    for (const { id } of come.monsters) monsterRows.update(db, id, { roomId });
    return roomId;
  }
  if (!come || !bringsMonsters(come.line)) return null;
  try {
    spawnFromText(ctx, monstersIn(come.line), level, roomId, { holdingId, fightId: null });
    return roomId;
  } catch (error) {
    // Refusing the turn would only meet the same dice, and the same line, again.
    if (!(error instanceof Refusal)) throw error;
    ctx.log(told('note', say`Add these wanderers by hand`, say`${bad(error.message)}`));
    return null;
  }
}

/** Returns a warning of anything on the way that the GM should stop them for. */
function moveParty(ctx: CommandContext, holdingId: number, to: Square): string | null {
  const map = loadMap(ctx.db, holdingId);
  const plan = new Plan(map);
  const { x, y } = centreOf(to);
  leaveEveryMap(ctx.db);
  mapRows.update(ctx.db, holdingId, { partyX: x, partyY: y });
  partyIsIn(ctx, holdingId);

  const roomId = plan.roomAt.get(to);
  const route = routeTo(map, plan, to);
  // A picture does not say where a passage ends, so there only rooms reveal themselves.
  const sight = map.picture
    ? roomId
      ? plan.areaAround(to)
      : []
    : [...plan.areaAround(to), ...passagesAlong(plan, route)];
  writeLayer(ctx.db, holdingId, 'revealed', sight, true);

  const entered =
    roomId !== undefined && (!map.party || plan.roomAt.get(squareAt(map.party)) !== roomId);
  if (entered) {
    const { key, name } = roomRows.get(ctx.db, roomId);
    startScene(ctx);
    ctx.log(told('note', say`The party enters room ${key}, ${strong(name)}`));
  }
  const met = hazardsAlong(map, plan, route, entered ? plan.areaAround(to) : []);
  // Having got through a door, they know what kind it is. A trap stays the GM's to spring.
  for (const { id, kind } of met)
    if (kind === 'door') featureRows.update(ctx.db, id, { known: true });
  const hazards = met.map((item) =>
    item.kind === 'door' ? `a ${DOOR_NAMES[item.door]}` : `a trap${item.text && ` (${item.text})`}`,
  );
  if (hazards.length === 0) return null;
  const warning = `The party meets ${listOf([...new Set(hazards)])}.`;
  ctx.log(told('note', say`${bad(warning)}`));
  return warning;
}

export const exploreCommands: Commands<Under<'explore'>> = {
  'explore.reveal'(ctx, { holdingId, squares, shown, area }) {
    const map = loadMap(ctx.db, holdingId);
    const plan = new Plan(map);
    // Revealed rock would show whatever is drawn there later.
    const chosen = (
      area ? [...squares, ...squares.flatMap((square) => plan.areaAround(square))] : squares
    ).filter((square) => !shown || map.picture || plan.floor.has(square));
    writeLayer(ctx.db, holdingId, 'revealed', chosen, shown);
    partyIsIn(ctx, holdingId);
    ctx.label = shown ? 'revealing' : 'hiding';
  },

  'explore.moveParty': (ctx, { holdingId, to }) => moveParty(ctx, holdingId, squareAt(to)),

  'explore.leave'(ctx, { holdingId }) {
    const { name } = holdingRows.get(ctx.db, holdingId);
    if (mapRows.get(ctx.db, holdingId).partyX === null) refuse(`The party is not in ${name}.`);
    leaveMap(ctx.db, holdingId);
    ctx.log(told('note', say`The party leaves ${strong(name)}`));
  },

  // The party arrives at the way back if one is drawn, and otherwise at the entrance.
  'explore.follow'(ctx, { featureId }) {
    const { holdingId: fromId, linkId } = featureRows.get(ctx.db, featureId);
    if (linkId === null) refuse('That leads to no other Holding.');
    leaveEveryMap(ctx.db);
    partyIsIn(ctx, linkId);
    ctx.log(
      told('note', say`The party goes on to ${strong(holdingRows.get(ctx.db, linkId).name)}`),
    );

    const map = loadMap(ctx.db, linkId);
    const plan = new Plan(map);
    const wayBack = map.features.find((item) => item.linkId === fromId);
    const arrival = (wayBack ? squaresAround(wayBack) : entrancesOf(map, plan)).find(
      (square) => map.picture || plan.floor.has(square),
    );
    if (arrival === undefined) return;
    mapRows.update(ctx.db, linkId, { partyX: centreOf(arrival).x, partyY: centreOf(arrival).y });
    writeLayer(ctx.db, linkId, 'revealed', plan.areaAround(arrival), true);
  },

  'explore.turn'(ctx, { holdingId }) {
    const turn = mapRows.get(ctx.db, holdingId).turns + 1;
    mapRows.update(ctx.db, holdingId, { turns: turn });
    partyIsIn(ctx, holdingId);
    moveClock(ctx, ctx.now + ctx.rules.turnMinutes);
    ctx.log(
      told('note', say`Exploration turn ${turn}`, say`${momentOf(calendarOf(ctx.db), ctx.now)}`),
    );
    const roomId = callWanderers(ctx, holdingId, turn);
    ctx.label = 'exploration turn';
    return roomId;
  },

  'explore.lightTorch': (ctx) => tendTorch(ctx, (party) => lightTorch(ctx, party)),

  'explore.douseTorch': ({ db }) => campaignRow.update(db, 1, { torchUntil: null }),
};
