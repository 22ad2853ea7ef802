import type { Character } from '#shared/domain/character';
import type { Gear } from '#shared/domain/gear';
import { ARMOURS, type Armour, isOneOf, WEAPONS } from '#shared/terms';
import { levelsIn } from './levels';

const gradeOf = (gear: Gear): Armour | undefined =>
  ARMOURS.find((grade) => gear.kind === `${grade} armour`);

/** Only one thing of each slot is in use at a time. */
export function slotOf(gear: Gear): 'weapon' | 'armour' | 'shield' | null {
  if (isOneOf(WEAPONS, gear.kind)) return 'weapon';
  if (gear.kind === 'shield') return 'shield';
  return gradeOf(gear) ? 'armour' : null;
}

export function takeUp(character: Character, gear: Gear): void {
  const slot = slotOf(gear);
  for (const other of character.gear) if (slot && slotOf(other) === slot) other.inUse = false;
  gear.inUse = true;
}

/** New gear is worn or wielded at once when nothing else is in its place. */
export function receive(character: Character, gear: Gear): void {
  const slot = slotOf(gear);
  gear.inUse = slot !== null && !character.gear.some((g) => g.inUse && slotOf(g) === slot);
  character.gear.push(gear);
}

export function armourOf(character: Character): Armour {
  const worn = character.gear.find((gear) => gear.inUse && !gear.broken && gradeOf(gear));
  return (worn && gradeOf(worn)) ?? 'none';
}

export const shieldOf = (character: Character): Gear | undefined =>
  character.gear.find((gear) => gear.inUse && gear.kind === 'shield');

export function armourWarning(character: Character): string | null {
  const armour = armourOf(character);
  if (ARMOURS.indexOf(armour) <= 1 || levelsIn(character, 'steel') > 0) return null;
  return `Only the Way of Steel trains for ${armour} armour.`;
}
