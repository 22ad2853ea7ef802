import { groupInHand, type WaitingGroup } from '#records/groups';
import { whoFights } from '#rules/characters/ranks';
import type { Character } from '#shared/domain/character';
import type { CommandContext } from '../context';
import { absorb } from '../groups';
import { joinFight } from './joining';
import { fieldOf } from './other-fights';

/** A group meets the one in hand. If either is in a fight, the other joins in. */
export function rejoin(ctx: CommandContext, group: WaitingGroup, fightId?: number): void {
  const fightOf = (some: Character[]) =>
    some.map(({ subject }) => fieldOf(ctx, subject)?.fightId).find(Boolean);
  const hand = groupInHand(ctx.db);
  const [ours, theirs] = [fightId ?? fightOf(hand), fightOf(group.members)];
  absorb(ctx, group);
  const joined = ours ?? theirs;
  if (!joined || ours === theirs) return;
  for (const { id } of whoFights(ours ? group.members : hand)) joinFight(ctx, joined, id);
}
