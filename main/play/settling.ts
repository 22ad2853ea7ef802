// Almost any command can move, fell or bench somebody, so what follows from that comes after each.

import { runningFights } from '#records/fights';
import { dropFormerMembers, groupsOf, isSplit, waitingRows } from '#records/groups';
import type { CommandContext } from './context';
import { rejoin } from './fights/reinforcing';
import { follow, together } from './groups';
import { settleHardships } from './hardships';
import { settleMeetings } from './meetings';
import { settleLodging } from './town/visits';
import { settleTroves } from './troves';

/** A group with nobody present is no more. One that fell in a fight stays in hand until that ends. */
function dissolveEmptyGroups(ctx: CommandContext): void {
  const { db } = ctx;
  const [hand, ...waiting] = groupsOf(db);
  const next = waiting.find(({ members }) => members.length > 0);
  if (next && hand.members.length === 0 && runningFights(db).length === 0) follow(ctx, next);
  const [, ...others] = groupsOf(db);
  for (const { id, members } of others) if (members.length === 0) waitingRows.remove(db, id);
}

function rejoinThoseMet(ctx: CommandContext): void {
  const { db } = ctx;
  const [hand, ...waiting] = groupsOf(db);
  for (const group of waiting) {
    const [isHere, { parted }] = [
      together(db, hand.spot, group.spot),
      waitingRows.get(db, group.id),
    ];
    if (isHere && parted) rejoin(ctx, group);
    else if (!isHere && !parted) waitingRows.update(db, group.id, { parted: true });
  }
}

export function settleParty(ctx: CommandContext): void {
  // First, while a fallen bearer's group is still known.
  settleTroves(ctx);
  settleMeetings(ctx);
  if (isSplit(ctx.db)) {
    dropFormerMembers(ctx.db);
    dissolveEmptyGroups(ctx);
    rejoinThoseMet(ctx);
  }
  settleHardships(ctx);
  settleLodging(ctx);
}
