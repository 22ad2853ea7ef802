// How long an expedition's light lasts, and what comes after it.
import type { Character } from '#shared/domain/character';
import { DARKNESS } from '#shared/supply-terms';
import { giveCondition, hasCondition } from '../../abilities/conditions';
import { refreshPowers } from '../../combat/arms';
import type { Combatant } from '../../combat/fight';
import { listsLight, sightless, thoseNeedingLight } from '../../expeditions/darkness';
import { conditionOf } from '../../expeditions/hardships';
import { type Light, minutesLeft, minutesOfFuel } from '../../expeditions/light';
import { gearOf, type Stores } from '../../expeditions/stores';
import type { Setting } from '../../play';

export interface LightLeft {
  minutes: number;
  /** The characters whose blindness the GM has lifted. */
  spared: number[];
}

const isSpared = (who: Character): boolean =>
  who.hardships.includes(DARKNESS) && !hasCondition(who, DARKNESS);

/** Null if the dark will never trouble them. A light that the GM has put out stays out. */
export function lightLeft(setting: Setting, stores: Stores, flame: Light | null): LightLeft | null {
  const { members } = stores;
  if (!setting.rules.supplies || thoseNeedingLight(setting, members).length === 0) return null;
  const spared = members.filter(isSpared).map(({ id }) => id);
  if (flame && flame.dousedWith !== null) return { minutes: 0, spared };
  if (!listsLight(gearOf(stores)) && !members.some(({ hardships }) => hardships.includes(DARKNESS)))
    return null;
  const burning = flame ? minutesLeft(setting, flame) : 0;
  return { minutes: burning + minutesOfFuel(setting, stores), spared };
}

export function leaveInTheDark(setting: Setting, party: Combatant[], spared: number[]): void {
  for (const c of sightless(party)) {
    if (spared.includes(c.creature.subject.id) || hasCondition(c.creature, DARKNESS)) continue;
    giveCondition(c.creature, conditionOf(setting, DARKNESS));
    refreshPowers(setting, c);
  }
}
