// Whom a guess passes over, for as long as there is anybody else.
import { shrugsOff } from '../abilities/defences';
import { isAttack, kindsOfBlow, weaponWithId } from './arms';
import type { Combatant } from './fight';
import { effectsOfIntent, isDeed } from './order';
import { howOf, wouldMatter, wouldWake } from './victims';

const [SOUND, WOKEN, UNHARMED] = [0, 1, 2];

/** How much is wrong with this foe as the target of the harm that `c` intends. */
export function drawbackOf(c: Combatant, foe: Combatant): number {
  if (foe.powers.defences.length + foe.creature.conditions.length === 0) return SOUND;
  const { action, weaponId } = c.state.intent;
  if (isAttack(action)) {
    if (shrugsOff(foe, kindsOfBlow(c, weaponWithId(c, weaponId)))) return UNHARMED;
  } else {
    const outcomes = isDeed(action) ? effectsOfIntent(c).flatMap((one) => one.outcomes) : [];
    if (outcomes.length === 0) return SOUND;
    if (!outcomes.some((one) => wouldMatter(one, foe, howOf(c)))) return UNHARMED;
    if (!outcomes.some(({ type }) => type === 'harm')) return SOUND;
  }
  return wouldWake(foe) ? WOKEN : SOUND;
}
