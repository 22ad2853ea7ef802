import { campaignRow } from '#records/campaign';
import { saveCharacter } from '#records/characters';
import { groupInHand } from '#records/groups';
import type { Character } from '#shared/domain/character';
import type { CommandContext } from './context';
import { recount } from './goods';

/** Runs a rule that may use up the torches of the group in hand, and that says when the one alight will end. */
export function tendTorch(ctx: CommandContext, rule: (party: Character[]) => number | null): void {
  const party = groupInHand(ctx.db);
  campaignRow.update(ctx.db, 1, { torchUntil: rule(party) });
  for (const character of party) {
    saveCharacter(ctx.db, character);
    for (const { id } of character.gear) recount(ctx, id, 'Lit');
  }
}
