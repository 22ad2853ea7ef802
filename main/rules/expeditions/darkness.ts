// Who cannot see in a Holding where nothing is alight.
import { sameCondition } from '#shared/abilities/words';
import type { Character } from '#shared/domain/character';
import { isPartySide } from '#shared/domain/fight';
import type { Gear } from '#shared/domain/gear';
import { DARKNESS, type Supply } from '#shared/supply-terms';
import { endConditions } from '../abilities/conditions';
import { type Bearer, has } from '../abilities/powers';
import { asBearer } from '../characters/effects';
import { refreshPowers } from '../combat/arms';
import { enlisted, type Fight } from '../combat/fight';
import type { Setting } from '../play';

export const BLINDED = 'blinded';

const needsLight = (bearer: Bearer): boolean =>
  !has(bearer, 'sees in the dark') &&
  !bearer.powers.words['immune to'].some((word) => sameCondition(word, BLINDED));

/** None of them, if one of them gives light. */
export const sightless = <T extends Bearer>(group: T[]): T[] =>
  group.some((bearer) => has(bearer, 'gives light')) ? [] : group.filter(needsLight);

export const thoseNeedingLight = (setting: Setting, members: Character[]): Character[] =>
  sightless(members.map((member) => ({ ...asBearer(setting, member), member }))).map(
    ({ member }) => member,
  );

/** Foes who cannot see in the dark have lights of their own, by which everyone sees. */
export const hasItsOwnLight = (fight: Fight): boolean =>
  enlisted(fight).some(
    (c) => !c.state.hidden && (has(c, 'gives light') || (!isPartySide(c.side) && needsLight(c))),
  );

/** For a fight that is only supposed. In one that is fought, this follows from each command. */
export function seeByItsLight(setting: Setting, fight: Fight): void {
  if (!hasItsOwnLight(fight)) return;
  for (const c of fight.combatants.values())
    if (endConditions(c.creature, ({ name }) => name === DARKNESS).length > 0)
      refreshPowers(setting, c);
}

/** A table that has never written down a torch, or a lantern and its oil, is not counting light. */
export function listsLight(gear: Gear[]): boolean {
  const lists = (wanted: Supply) => gear.some(({ supply }) => supply === wanted);
  return lists('torch') || (lists('lantern') && lists('oil'));
}
