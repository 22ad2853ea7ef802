import type { CommandContext, Commands, Under } from '#play/context';
import { rejoin } from '#play/fights/reinforcing';
import { follow } from '#play/groups';
import { light } from '#play/light';
import { storesOf } from '#play/stores';
import { trovesInHand } from '#play/troves';
import { bearerIdsOf, setBearers } from '#records/bearers';
import { campaignRow } from '#records/campaign';
import { characterRows } from '#records/character-rows';
import { fightRows, statusOf } from '#records/fights';
import {
  asGroup,
  groupIdIn,
  groupInHand,
  groupsOf,
  lightOfGroup,
  rowInHand,
  setGroup,
  takeInHand,
  type WaitingGroup,
  waitingRows,
} from '#records/groups';
import { canBear } from '#rules/expeditions/bearers';
import { divide, type Group, inTurn } from '#rules/expeditions/groups';
import { lightToHand } from '#rules/expeditions/light';
import { stacksOf } from '#rules/expeditions/stores';
import type { Character } from '#shared/domain/character';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';

const idsOf = (some: Character[]) => some.map(({ id }) => id);

function groupWith<Some extends Group>(db: Database, groups: Some[], characterId: number): Some {
  const { name } = characterRows.get(db, characterId);
  const group = groups.find(({ members }) => idsOf(members).includes(characterId));
  return group ?? refuse(`${name} is not with another group.`);
}

function waitingWith(db: Database, characterId: number): WaitingGroup {
  const [, ...waiting] = groupsOf(db);
  return groupWith(db, waiting, characterId);
}

function nextGroup(db: Database): Group {
  const groups = inTurn(groupsOf(db));
  const next = groups[(groups.findIndex(({ id }) => id === null) + 1) % groups.length];
  return next?.id ? next : refuse('The party has not split.');
}

/** One half keeps the light that is burning, and the other lights its own if it can. */
function shareLight(ctx: CommandContext, id: number, going: Character[], waiting: Character[]) {
  const { db } = ctx;
  const flame = lightOfGroup(db);
  if (flame.torchUntil === null) return;
  const canStrike = (half: Character[]) => lightToHand(ctx, storesOf(ctx, half)) !== undefined;
  const staysBehind =
    flame.light === 'lantern'
      ? !going.some(({ gear }) => stacksOf(gear, 'lantern').length > 0)
      : !canStrike(waiting) && canStrike(going);
  function strikeAnother(): void {
    campaignRow.update(db, 1, { torchUntil: null });
    if (canStrike(groupInHand(db))) light(ctx);
  }
  if (staysBehind) strikeAnother();
  else asGroup(db, id, strikeAnother);
}

export const splittingCommands: Commands<Under<'groups'>> = {
  'groups.split'(ctx, { characterIds, go }) {
    const { db } = ctx;
    const members = groupInHand(db);
    const { going, waiting } = divide(members, characterIds, go);
    // A Trove that the whole party was carrying can go with only one half of it.
    for (const { id } of trovesInHand(db))
      if (bearerIdsOf(db, id).length === 0) setBearers(db, id, idsOf(members.filter(canBear)));
    const id = waitingRows.insert(db, { ...rowInHand(db), parted: false });
    setGroup(db, idsOf(waiting), id);
    ctx.log({ type: 'partySplit', going, waiting });
    shareLight(ctx, id, going, waiting);
  },

  'groups.take'(ctx, { characterId }) {
    const { db } = ctx;
    const group = characterId ? groupWith(db, groupsOf(db), characterId) : nextGroup(db);
    follow(ctx, group);
    return group.spot?.holdingId ?? null;
  },

  'groups.gather': (ctx, { characterId }) => rejoin(ctx, waitingWith(ctx.db, characterId)),

  'groups.reinforce'(ctx, { fightId, characterId }) {
    const { db } = ctx;
    if (statusOf(fightRows.get(db, fightId)) !== 'running') refuse('That fight is not under way.');
    takeInHand(db, groupIdIn(db, fightId));
    rejoin(ctx, waitingWith(db, characterId), fightId);
  },
};
