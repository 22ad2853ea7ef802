import { refuse } from '#shared/refusal';
import type { Play } from '../play';
import { bad, say, strong, told } from '../telling';
import { type Combatant, everyone, type Fight, isUp, membersOf, type Side, stepOut } from './fight';
import { settle } from './settle';

export interface Burden {
  carrier: Combatant;
  /** A fallen comrade, or the name of the Trove. */
  load: Combatant | string;
}

/** A whole side leaves at once. The fallen whom nobody carries are left behind. */
export function withdraw(play: Play, fight: Fight, side: Side, burdens: Burden[]): void {
  settle(play, fight);
  const members = membersOf(fight, side);
  if (!members.some(isUp)) refuse(`Nobody of ${side.name} is able to withdraw.`);
  for (const { carrier } of burdens) {
    if (!isUp(carrier) || carrier.side !== side)
      refuse(`${carrier.creature.name} cannot carry anything.`);
  }
  for (const c of members) {
    if (isUp(c) || burdens.some(({ load }) => load === c)) stepOut(fight, c, 'fled');
  }
  const left = members.filter((c) => c.state.standing === 'down' && c.creature.named);
  play.log?.(
    told(
      'fight',
      say`${strong(side.name)}: a withdrawal from the fight`,
      ...burdens.map(
        ({ carrier, load }) =>
          say`${carrier.creature} carries ${typeof load === 'string' ? load : load.creature}`,
      ),
      ...left.map((c) => say`${c.creature} is ${bad('left behind')}`),
    ),
  );
}

/** The fallen can be tended if they were carried off, or if a friend still holds the field. */
export function canBeTended(fight: Fight, c: Combatant): boolean {
  if (c.state.standing === 'fled') return true;
  return everyone(fight).some(
    (other) => other.side.camp === c.side.camp && isUp(other) && other.creature.hits > 0,
  );
}
