import type { Gear } from '#shared/domain/character';
import { readItem } from '#shared/items';
import { gearFrom } from '../characters/gear';

const LONGEST_GEAR_NAME = 300;

/** Only the item's name says what it is; its powers follow a colon. */
export function gearOfItem(written: string, magic: boolean): Gear {
  const name =
    written.length > LONGEST_GEAR_NAME ? `${written.slice(0, LONGEST_GEAR_NAME - 1)}…` : written;
  return { ...gearFrom(readItem(written).name), name, quantity: 1, magic };
}
