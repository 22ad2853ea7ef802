// What is in front of the party, and what it can try there.
import type { Queries, QueryContext } from '#play/context';
import { trovesInHand } from '#play/troves';
import { groupInHand } from '#records/groups';
import { holdingRows, roomRows, troveOf } from '#records/holdings';
import { featureRows, loadMap, mapRows, partysHolding } from '#records/maps';
import { linkedTo } from '#records/places';
import type { Attempt } from '#rules/characters/attempts';
import { roomBehind } from '#rules/expeditions/doors';
import { haltOf, inFront } from '#rules/expeditions/halts';
import { likelyGoal, wayAhead } from '#rules/expeditions/onward';
import { caughtBy, marchingOrder } from '#rules/expeditions/springing';
import { isLockedIn } from '#rules/expeditions/stops';
import {
  attemptAt,
  DISARMING,
  SEARCHING,
  triesAt,
  type Volunteers,
  whoTries,
} from '#rules/expeditions/tries';
import { liesInHolding } from '#rules/holdings/trove';
import type { DoorView, TrapView, Try } from '#shared/contract/exploring';
import { trapState } from '#shared/map/features';
import type { Goal } from '#shared/map/halt';
import type { Feature, MapModel } from '#shared/map/model';
import { Plan } from '#shared/map/plan';
import type { Database } from '#store/database';
import { companyIn } from './company';

function tryOf(ctx: QueryContext, volunteers: Volunteers, attempt: Attempt): Try | null {
  const best = whoTries(ctx, volunteers, attempt);
  return best ? { name: best.who.name, chance: best.chance } : null;
}

function doorView(
  ctx: QueryContext,
  volunteers: Volunteers,
  map: MapModel,
  plan: Plan,
  door: Feature,
): DoorView {
  return {
    ...door,
    behindId: roomBehind(map, plan, door) ?? null,
    leadsTo: door.linkId ? holdingRows.get(ctx.db, door.linkId).name : null,
    tries: triesAt(door).flatMap((how) => {
      const best = tryOf(ctx, volunteers, attemptAt(door, how));
      return best ? { ...best, how } : [];
    }),
  };
}

function trapViews(ctx: QueryContext, volunteers: Volunteers, things: Feature[]): TrapView[] {
  const party = volunteers.party.map(({ subject, name }) => ({ subject, name }));
  const chosen = party.find(({ subject }) => subject.id === volunteers.characterId);
  return things.flatMap((trap) => {
    const state = trapState(trap);
    if (!state) return [];
    const caught = caughtBy(trap, party);
    const instead = caught.length === 1 ? chosen : undefined;
    return {
      ...trap,
      state,
      party,
      caught: instead ? [instead] : caught,
      isLockedIn: isLockedIn(trap, things),
      disarm: tryOf(ctx, volunteers, DISARMING),
    };
  });
}

/** Null if it has been deleted since. */
function nameOf(db: Database, goal: Goal): string | null {
  if (goal.type === 'spot') return 'on';
  if (goal.type === 'out') return 'out';
  if (goal.type === 'room') {
    const room = roomRows.find(db, goal.roomId);
    return room?.shape ? `to room ${room.key}` : null;
  }
  const linkId = featureRows.find(db, goal.featureId)?.linkId;
  return linkId ? `to ${holdingRows.get(db, linkId).name}` : null;
}

const volunteersOf = ({ db }: QueryContext, characterId: number | null): Volunteers => ({
  party: marchingOrder(groupInHand(db)),
  characterId,
});

export const frontQueries: Queries<'explore.front' | 'explore.thing'> = {
  'explore.front'(ctx, { holdingId, characterId, roomId }) {
    const { db } = ctx;
    const map = { ...loadMap(db, holdingId), halt: mapRows.get(db, holdingId).halt };
    const plan = new Plan(map);
    const volunteers = volunteersOf(ctx, characterId);
    const things = roomId === null ? inFront(map) : [];
    const door = things.find(({ kind }) => kind === 'door');

    const trove = troveOf(db, holdingId);
    const nearby = [holdingId, ...linkedTo(db, holdingId).map(({ id }) => id)];
    const carried = trovesInHand(db).find((one) => nearby.some((id) => id === one.holdingId));
    const isCarried = carried !== undefined;
    const company = companyIn(ctx, map, plan);
    const stoppedFrom = roomId === null ? haltOf(map)?.goal : null;
    const resumes = Boolean(stoppedFrom && nameOf(db, stoppedFrom));
    const goal: Goal | null =
      roomId === null
        ? (resumes && stoppedFrom) ||
          likelyGoal(
            map,
            plan,
            { isCarried, roomId: liesInHolding(trove) ? trove.roomId : null },
            company,
          )
        : { type: 'room', roomId };
    const ahead =
      !door && goal?.type === 'room' ? wayAhead(map, plan, goal.roomId, company) : undefined;
    const name = goal && nameOf(db, goal);
    const where = name && ahead?.meetsFoes ? `${name}, past foes` : name;
    return {
      traps: trapViews(ctx, volunteers, things),
      door: door ? doorView(ctx, volunteers, map, plan, door) : null,
      doorAhead: ahead?.door ? doorView(ctx, volunteers, map, plan, ahead.door) : null,
      search: map.party ? tryOf(ctx, volunteers, SEARCHING) : null,
      onward: where ? { goal: resumes ? null : goal, where } : null,
      carriedOutId: carried && !partysHolding(db) ? carried.id : null,
    };
  },

  'explore.thing'(ctx, { id, characterId }) {
    const map = loadMap(ctx.db, featureRows.get(ctx.db, id).holdingId);
    const things = map.features.filter((item) => item.id === id);
    const door = things.find(({ kind }) => kind === 'door');
    const volunteers = volunteersOf(ctx, characterId);
    return {
      door: door ? doorView(ctx, volunteers, map, new Plan(map), door) : null,
      traps: trapViews(ctx, volunteers, things),
    };
  },
};
