// What a group has to eat and burn, which all its members share.
import type { Character } from '#shared/domain/character';
import type { Gear } from '#shared/domain/gear';
import type { Supply } from '#shared/supply-terms';

export interface Stores {
  members: Character[];
  /** The supplies among the party's own goods. */
  common: Gear[];
}

export const stacksOf = (gear: Gear[], supply: Supply): Gear[] =>
  gear.filter((stack) => stack.supply === supply && stack.quantity > 0 && !stack.broken);

export const gearOf = ({ members, common }: Stores): Gear[] => [
  ...members.flatMap(({ gear }) => gear),
  ...common,
];

export const stockOf = (stores: Stores, supply: Supply): number =>
  stacksOf(gearOf(stores), supply).reduce((sum, { quantity }) => sum + quantity, 0);

/** Of those on their feet, the first who has some, or else the first of all. */
export function keeperOf({ members }: Stores, supply: Supply): Character | undefined {
  const standing = members.filter(({ hits }) => hits > 0);
  const able = standing.length > 0 ? standing : members;
  return able.find(({ gear }) => stacksOf(gear, supply).length > 0) ?? able[0];
}
