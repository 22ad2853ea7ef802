import { droppedRows } from '#records/bearers';
import { activeCharacters } from '#records/characters';
import { unfinishedFightIn } from '#records/fights';
import { holdingRows, placeRows, roomsOf, type Trove, troveOf } from '#records/holdings';
import { waysideRows } from '#records/journey';
import { loadMapWith, mapRows } from '#records/maps';
import type { Resident } from '#records/monsters';
import { linkedTo } from '#records/places';
import { residentsOf } from '#records/residents';
import { isUnopened } from '#records/unopened';
import { defeatOf, describeBlock } from '#rules/characters/monsters';
import { attitudeOf } from '#rules/expeditions/meetings';
import { turnsUntilCheck } from '#rules/expeditions/wanderers';
import { joinsExpeditions, judge, partyLevel } from '#rules/growth/plunder';
import { exitsOf } from '#rules/holdings/exits';
import { crowding, type Holding } from '#rules/holdings/holding';
import { isBare } from '#rules/holdings/rooms';
import { awaitsRoll, liesInHolding, worthOf } from '#rules/holdings/trove';
import { roomDistances } from '#rules/holdings/ways';
import type { ExitView, ResidentGroup, TroveView } from '#shared/contract/holdings';
import type { Output } from '#shared/contract/index';
import type { Character } from '#shared/domain/character';
import { doorName, squaresAround } from '#shared/map/features';
import type { Feature, MapModel } from '#shared/map/model';
import { isUnwalledPicture, Plan } from '#shared/map/plan';
import { DOOR_NAMES } from '#shared/map/terms';
import { capitalised, listOf } from '#shared/words';
import type { Database } from '#store/database';
import type { QueryContext } from './context';
import { lootViews } from './loot-views';
import { meetingView } from './meetings';
import { tokensOn } from './tokens';

function grouped({ rules }: QueryContext, residents: Resident[]): ResidentGroup[] {
  const groups = new Map<number, ResidentGroup>();
  for (const { monster, block } of residents) {
    const { id, name, hits, maxHits, dead, hidden, number, groupId, conditions } = monster;
    const group = groups.get(groupId) ?? {
      id: groupId,
      block,
      detail: describeBlock(rules, block),
      attitude: attitudeOf(
        residents.map((one) => one.monster).filter((one) => one.groupId === groupId && !one.dead),
      ),
      members: [],
    };
    const defeat = defeatOf(monster);
    group.members.push({ id, name, number, hits, maxHits, dead, hidden, defeat, conditions });
    groups.set(groupId, group);
  }
  return [...groups.values()];
}

function whereDropped(db: Database, troveId: number): string | null {
  const dropped = droppedRows.find(db, troveId);
  if (dropped) return holdingRows.get(db, dropped.holdingId).name;
  return waysideRows.find(db, troveId) ? 'the region' : null;
}

function troveView(db: Database, trove: Trove, party: Character[]): TroveView {
  const rising = party
    .filter((c) => joinsExpeditions(c) && judge(c, trove).risesTo)
    .map((c) => c.name);
  const prospect = rising.length > 0 ? `Would level ${listOf(rising)}` : 'Would level nobody';
  return {
    ...trove,
    value: worthOf(trove),
    awaitsRoll: awaitsRoll(trove),
    droppedIn: whereDropped(db, trove.id),
    prospect: trove.state === 'safe' ? 'Plundered' : prospect,
  };
}

/** Finding them is most of the work of a view, and most steps move only the token and the fog. */
let lastFound: { on: string; exits: ReturnType<typeof exitsOf> } | undefined;

function exitsOn(map: MapModel, plan: Plan) {
  const on = JSON.stringify({ ...map, party: null, revealed: null });
  if (lastFound?.on !== on) lastFound = { on, exits: exitsOf(map, plan) };
  return lastFound.exits;
}

function exitViews(
  db: Database,
  map: Omit<MapModel, 'rooms'> & Pick<Holding, 'rooms'>,
  plan: Plan,
): Map<number, ExitView[]> {
  const roomsById = new Map(map.rooms.map((room) => [room.id, room]));
  const holdingOf = (item: Feature | null) =>
    item?.linkId ? { id: item.linkId, name: holdingRows.get(db, item.linkId).name } : null;
  const exits = [...exitsOn(map, plan)].map(([id, ways]): [number, ExitView[]] => {
    const doors = ways.map(({ door }) => door?.id);
    const inside = (item: Feature) =>
      squaresAround(item).some((square) => plan.roomAt.get(square) === id);
    const others = map.features.filter(
      (item) => (item.kind === 'stairs' || item.linkId) && !doors.includes(item.id) && inside(item),
    );
    return [
      id,
      [
        ...ways.map(({ direction, door, rooms, more, leadsOut }) => ({
          more,
          leadsOut,
          way: `${direction}, ${door ? doorName(door) : 'open'}`,
          rooms: rooms.map(({ id, past }) => {
            const { key = 0, name = '' } = roomsById.get(id) ?? {};
            return { id, key, label: `${key} ${name}`, past: past && DOOR_NAMES[past] };
          }),
          holding: holdingOf(door),
        })),
        ...others.map((item) => ({
          way: capitalised(item.kind === 'door' ? doorName(item) : item.kind),
          rooms: [],
          more: 0,
          leadsOut: false,
          holding: holdingOf(item),
        })),
      ],
    ];
  });
  return new Map(exits);
}

/** A picture without walls does not say where one can walk, so nothing is claimed of it. */
function troveWarning(map: MapModel, plan: Plan, trove: Trove | undefined): string | null {
  if (!liesInHolding(trove)) return null;
  const room = map.rooms.find(({ id }) => id === trove.roomId);
  if (!room) return map.rooms.length > 0 ? 'The Trove is in no room.' : null;
  if (plan.floor.size === 0 || isUnwalledPicture(map)) return null;
  return roomDistances(map, plan).has(room.id)
    ? null
    : `The Trove cannot be reached: no way leads to room ${room.key}.`;
}

export function holdingView(ctx: QueryContext, id: number): Output<'holding.view'> {
  const { db } = ctx;
  const { placeId, ...holding } = holdingRows.get(db, id);
  const siblings = holdingRows.of(db, ['placeId', placeId]);
  const everyone = residentsOf(db, id);
  const residents = Map.groupBy(everyone, (r) => r.monster.roomId);
  const lootIn = lootViews(db, id, everyone);
  const party = activeCharacters(db);
  const trove = troveOf(db, id);
  const isBelow = holding.level < partyLevel(party) && trove?.state !== 'safe';
  const map = loadMapWith(db, id, roomsOf(db, id));
  const plan = new Plan(map);
  const exits = exitViews(db, map, plan);
  const { style, seed, turns } = mapRows.get(db, id);
  return {
    ...holding,
    style,
    seed,
    links: linkedTo(db, id),
    unopened: isUnopened(db, id),
    unstocked: awaitsRoll(trove) || residents.size === 0 || map.rooms.some(isBare),
    turn: { minutes: ctx.rules.turnMinutes, checksIn: turnsUntilCheck(ctx, turns) },
    place: {
      ...placeRows.get(db, placeId),
      position: siblings.findIndex((h) => h.id === id) + 1,
      of: siblings.length,
    },
    warnings: [
      isBelow ? `This Holding is below the party’s level of ${partyLevel(party)}.` : null,
      trove && whereDropped(db, trove.id) ? null : troveWarning(map, plan, trove),
      crowding(siblings.length),
    ].filter((warning) => warning !== null),
    rooms: map.rooms.map(({ shape, ...room }) => {
      const here = residents.get(room.id) ?? [];
      const living = here.filter(({ monster }) => !defeatOf(monster)).length;
      const fightId = unfinishedFightIn(db, room.id)?.id ?? null;
      return {
        ...room,
        drawn: shape !== null,
        exits: exits.get(room.id) ?? [],
        residents: grouped(ctx, here),
        living,
        fightId,
        canFight: living > 0 || fightId !== null,
        meeting: meetingView(
          ctx,
          room.id,
          here.map(({ monster }) => monster),
        ),
        hasTrove: liesInHolding(trove) && trove.roomId === room.id,
        loot: lootIn(room.id),
      };
    }),
    wandering: grouped(ctx, residents.get(null)?.filter(({ monster }) => !monster.dead) ?? []),
    trove: trove ? troveView(db, trove, party) : null,
    tokens: tokensOn(db, id),
  };
}
