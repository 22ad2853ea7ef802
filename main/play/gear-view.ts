import { isAtWork } from '#rules/abilities/powers';
import { slotOf } from '#rules/characters/gear';
import { gearPowers } from '#rules/characters/gear-uses';
import type { Setting } from '#rules/play';
import type { GearView } from '#shared/contract/party';
import type { Gear } from '#shared/domain/gear';

/** What the party itself holds is in nobody's hands, and so does nothing. */
export const gearView = (setting: Setting, gear: Gear, holderId: number | null): GearView => ({
  ...gear,
  slot: holderId === null ? null : slotOf(gear),
  atWork: holderId !== null && isAtWork(gear),
  powers: gearPowers(setting, gear),
});
