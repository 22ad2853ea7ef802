// The tracker remakes its own guesses freely, but never replaces a chosen target without a word.

import { has } from '../abilities/powers';
import type { LostTarget } from '../log/fights';
import type { Play } from '../play';
import { type Combatant, everyone, type Fight, isUp, namedGroups, sameGroup } from './fight';
import { isInTheLine } from './reach';

function fateOf(gone: Combatant): LostTarget['fate'] {
  const {
    creature,
    state: { standing, hidden },
  } = gone;
  if (creature.dead) return 'dead';
  if (standing !== 'up' && standing !== 'down') return standing;
  if (hidden) return 'hidden';
  if (creature.hits <= 0) return 'down';
  if (standing === 'up' && !isInTheLine(gone)) return 'screened';
  return standing === 'up' && has(gone, 'flies') ? 'flying' : standing;
}

export function lostTarget(fight: Fight, c: Combatant): LostTarget | null {
  const { turnedFrom } = c.state.intent;
  if (turnedFrom === null) return null;
  const gone = fight.combatants.get(turnedFrom);
  return gone ? { name: gone.creature.name, fate: fateOf(gone) } : { fate: 'removed' };
}

/** Once for all of a group who lost the same target. */
export function tellOfLostTarget(play: Play, fight: Fight, c: Combatant): void {
  const lost = lostTarget(fight, c);
  if (!lost) return;
  const { turnedFrom, targetIds } = c.state.intent;
  const alike = everyone(fight).filter(
    (other) => sameGroup(c, other) && isUp(other) && other.state.intent.turnedFrom === turnedFrom,
  );
  for (const { state } of alike) state.intent.turnedFrom = null;
  if (targetIds.length > 0)
    play.log?.({ type: 'targetReplaced', lost, groups: namedGroups(alike) });
}
