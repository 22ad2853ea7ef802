import { listAbilities } from '#shared/abilities/write';
import type { Character } from '#shared/domain/character';
import type { Gear } from '#shared/domain/gear';
import { AMMUNITION, type Supply } from '#shared/supply-terms';
import { ARMOURS, isOneOf } from '#shared/terms';
import { armourOf, slotOf, takeUp } from '../characters/gear';
import { maxMana } from '../characters/levels';
import { armourBarsCasting } from '../characters/spells';
import { shotsLeft } from '../combat/ammunition';
import { type Stores, stacksOf, stockOf } from '../expeditions/stores';
import type { Setting } from '../play';

/** A Trove's goods are valued at what they fetch. */
export const offerFor = ({ rules }: Setting, { worth, bulk }: Gear, quantity: number): number =>
  Math.floor((worth * quantity * (bulk === 'goods' ? 100 : rules.sellPercent)) / 100);

/** Whether what is bought goes on a stack that its buyer has already. */
export function joins(bought: Gear, stack: Gear): boolean {
  const isUsedUp = bought.supply !== null && bought.supply !== 'lantern';
  return (
    [bought, stack].every(({ kind, broken }) => kind === 'item' && !broken) &&
    bought.supply === stack.supply &&
    bought.magic === stack.magic &&
    bought.worth === stack.worth &&
    (isUsedUp ? bought.abilities.length === 0 : bought.name === stack.name) &&
    listAbilities(bought.abilities) === listAbilities(stack.abilities) &&
    // An emptied flask that is still on the sheet must not lie on top of a full one.
    (isUsedUp || stack.quantity > 0)
  );
}

/** Heavier armour replaces what is worn, unless that is magic or the change would cost them their spells. */
export function wearIfBetter(setting: Setting, who: Character, bought: Gear): void {
  const worn = who.gear.find((gear) => gear.inUse && slotOf(gear) === 'armour');
  if (!worn || slotOf(bought) !== 'armour' || (worn.magic && !worn.broken)) return;
  const changed = { ...who, gear: [{ ...bought, inUse: true }] };
  const isBetter = ARMOURS.indexOf(armourOf(changed)) > ARMOURS.indexOf(armourOf(who));
  const losesSpells = maxMana(who) > 0 && armourBarsCasting(setting, changed) !== null;
  if (isBetter && !losesSpells) takeUp(who, bought);
}

const TOPPED_UP = ['ration', 'torch', 'oil', ...AMMUNITION] as const;

function wantedBy(setting: Setting, who: Character, supply: Supply): number {
  const { rules } = setting;
  if (supply === 'ration') return rules.topUpDays * rules.rationsADay;
  if (isOneOf(AMMUNITION, supply))
    return shotsLeft(setting, who).some(({ kind }) => kind === supply) ? rules.topUpShots : 0;
  const burns = stacksOf(who.gear, 'lantern').length > 0 ? 'oil' : 'torch';
  return supply === burns ? rules.topUpLights : 0;
}

export interface Want {
  supply: Supply;
  amount: number;
  /** Those who use it. */
  users: Character[];
}

/** What a group lacks as a whole, since it shares. Nobody shoots from the party's own goods. */
export function wantsOf(setting: Setting, stores: Stores): Want[] {
  return TOPPED_UP.flatMap((supply) => {
    const users = stores.members.filter((who) => wantedBy(setting, who, supply) > 0);
    const wanted = users.reduce((sum, who) => sum + wantedBy(setting, who, supply), 0);
    const has = stockOf(isOneOf(AMMUNITION, supply) ? { ...stores, common: [] } : stores, supply);
    return wanted > has ? { supply, amount: wanted - has, users } : [];
  });
}

/** One at a time, to whoever has fewest. */
export function dealOut({ supply, users }: Want, amount: number) {
  const hands = users.map((who) => ({
    who,
    has: stockOf({ members: [who], common: [] }, supply),
    gets: 0,
  }));
  for (let n = 0; n < amount; n++)
    hands.reduce((least, hand) => (hand.has + hand.gets < least.has + least.gets ? hand : least))
      .gets++;
  return hands.filter(({ gets }) => gets > 0);
}
