// What is done away from the tracker to somebody who is in a fight.
import type { Deed } from '#rules/characters/deeds';
import { aim, type Declaration, declareForAll } from '#rules/combat/declare';
import { combatantFor, isUp } from '#rules/combat/fight';
import { woundAtOnce } from '#rules/combat/phase-end';
import { refuse } from '#shared/refusal';
import type { Subject } from '#shared/subject';
import type { CommandContext } from '../context';
import { editFight } from './editing';
import { fieldOf } from './other-fights';

/** Makes it its user's action. With no targets, the fight guesses them. */
export function declareDeed(ctx: CommandContext, user: Subject, deed: Deed, targets: Subject[]) {
  const field = fieldOf(ctx, user) ?? refuse('They are in no fight.');
  return editFight(ctx, field.fightId, (stored, play) => {
    const { fight } = stored;
    const c = stored.combatant(field.id);
    if (!isUp(c)) refuse(`${c.creature.name} is out of the fight.`);
    if ('power' in deed && !c.powers.all.some(({ key }) => key === deed.power.key))
      refuse(`${c.creature.name} does not have ${deed.power.source} in use.`);
    const ids = targets.map(
      (target) => combatantFor(fight, target)?.id ?? refuse('That target is not in this fight.'),
    );
    const declaration: Declaration =
      'spell' in deed
        ? { action: 'cast', spellId: deed.spell.id }
        : { action: 'use', power: deed.power.key };
    const notice = declareForAll(play, fight, [c], declaration);
    if (ids.length > 0) aim(fight, c, ids);
    return { declaredIn: field.fightId, notice };
  });
}

/** Damage that is typed on a sheet belongs to no phase. */
export function woundFromSheet(ctx: CommandContext, who: Subject): void {
  const field = fieldOf(ctx, who);
  if (field)
    editFight(ctx, field.fightId, (stored, play) => woundAtOnce(play, stored.combatant(field.id)));
}
