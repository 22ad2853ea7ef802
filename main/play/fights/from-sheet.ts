import { declare } from '#rules/combat/declare';
import { isUp } from '#rules/combat/fight';
import { refuse } from '#shared/refusal';
import type { CommandContext } from '../context';
import { editFight } from './editing';
import { fieldOf } from './other-fights';

/** Makes a spell its caster's action. Returns the fight, or null if they are in none. */
export function declareSpell(ctx: CommandContext, characterId: number, spellId: number) {
  const field = fieldOf(ctx, { type: 'character', id: characterId });
  if (!field) return null;
  editFight(ctx, field.fightId, (stored, play) => {
    const c = stored.combatant(field.id);
    if (!isUp(c)) refuse(`${c.creature.name} is out of the fight.`);
    declare(play, stored.fight, c, { action: 'cast', spellId });
  });
  return field.fightId;
}
