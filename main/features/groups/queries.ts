import type { Queries, QueryContext } from '#play/context';
import { roomIdAt } from '#play/groups';
import { markOfGroup } from '#play/tokens';
import { groupIdBearing, trovesAtHand } from '#play/troves';
import { carriedTroves } from '#records/bearers';
import { campaignRow } from '#records/campaign';
import { groupsOf, isSplit, spotInHand, waitingRows } from '#records/groups';
import { holdingRows, roomRows } from '#records/holdings';
import { lootAtHand } from '#records/loot';
import { unbeatenIn } from '#records/monsters';
import { canBear } from '#rules/expeditions/bearers';
import { inTurn } from '#rules/expeditions/groups';
import { marchingOrder } from '#rules/expeditions/springing';
import { awaitsRoll, worthOf } from '#rules/holdings/trove';
import { describeLoot } from '#rules/log/groups';
import type { GroupView } from '#shared/contract/groups';

/** None, unless the party has split. */
function groupViews({ db, now }: QueryContext): GroupView[] {
  if (!isSplit(db)) return [];
  const groups = groupsOf(db);
  const bearing = carriedTroves(db).map(({ trove }) => groupIdBearing(db, trove.id));
  return inTurn(groups).map((group) => {
    const { id, members, spot } = group;
    const room = roomRows.find(db, roomIdAt(db, spot) ?? null);
    const isFar = spot && spot.holdingId !== groups[0].spot?.holdingId;
    const within = `${room ? `room ${room.key}` : 'a passage'}${isFar ? ` of ${holdingRows.get(db, spot.holdingId).name}` : ''}`;
    const { torchUntil } = id === null ? campaignRow.get(db, 1) : waitingRows.get(db, id);
    return {
      characterId: members[0]?.id ?? 0,
      mark: markOfGroup(group),
      names: members.map(({ name }) => name),
      inHand: id === null,
      where: spot ? within : 'outside',
      isLit: (torchUntil ?? 0) > now,
      hasTrove: bearing.includes(id),
      hasCompany: room !== undefined && unbeatenIn(db, room.id).length > 0,
    };
  });
}

export const queries: Queries<'groups.view' | 'explore.spoils'> = {
  'groups.view'(ctx) {
    const { db } = ctx;
    const groups = groupsOf(db);
    const able = groups.flatMap(({ members }) => members).filter(canBear);
    return {
      members: marchingOrder(groups[0].members).map((c) => ({
        id: c.id,
        name: c.name,
        canBear: canBear(c),
      })),
      groups: groupViews(ctx),
      troves: carriedTroves(db).map(({ trove: { id, name }, bearerIds }) => {
        const bearers = able.filter((c) => bearerIds.includes(c.id));
        return {
          id,
          name,
          bearers: bearers.map((c) => ({ id: c.id, name: c.name })),
          byAll: bearers.length === 0 || (able.length > 1 && bearers.length === able.length),
          inHand: groupIdBearing(db, id) === null,
        };
      }),
    };
  },

  'explore.spoils'({ db }, { holdingId }) {
    const spot = spotInHand(db);
    if (spot?.holdingId !== holdingId) return { loot: null, troves: [] };
    const roomId = roomIdAt(db, spot);
    const words = describeLoot(lootAtHand(db, roomId ?? null));
    return {
      loot: roomId && words.length > 0 ? { roomId, words } : null,
      troves: trovesAtHand(db)
        .filter((trove) => !awaitsRoll(trove))
        .map((trove) => ({
          id: trove.id,
          name: trove.name,
          value: worthOf(trove),
          isFromElsewhere: trove.holdingId !== holdingId,
        })),
    };
  },
};
