// A day's food is reckoned as the day ends, at dawn.
import { DAY } from '#shared/clock';
import type { Character } from '#shared/domain/character';
import type { Gear } from '#shared/domain/gear';
import { nextDawn } from '../dawn';
import type { Setting } from '../play';
import { gearOf, type Stores, stacksOf, stockOf } from './stores';

export interface Meals {
  rations: number;
  /** Those who went without, for how many of the days, and the Hits that it cost. */
  hungry: { who: Character; days: number; hits: number }[];
}

export const dawnsUntil = (setting: Setting, until: number): number =>
  (nextDawn({ ...setting, now: until }) - nextDawn(setting)) / DAY;

/** The whole days for which all of them can eat. */
export const daysOfFood = ({ rules }: Setting, stores: Stores): number =>
  Math.floor(stockOf(stores, 'ration') / (rules.rationsADay * Math.max(1, stores.members.length)));

const fullestOf = (gear: Gear[]): Gear | undefined =>
  stacksOf(gear, 'ration').sort((a, b) => b.quantity - a.quantity)[0];

export function dropRation(stores: Stores): void {
  const stack = fullestOf(gearOf(stores));
  if (stack) stack.quantity--;
}

/** Each eats their own, then the party's, then a companion's. The hungriest eat first. */
function eatOnce({ rules }: Setting, stores: Stores): Character[] {
  const meals = Math.floor(stockOf(stores, 'ration') / rules.rationsADay);
  const fed = stores.members.toSorted((a, b) => b.daysUnfed - a.daysUnfed).slice(0, meals);
  let lacking = 0;
  for (const { gear } of fed) {
    for (let n = 0; n < rules.rationsADay; n++) {
      const own = fullestOf(gear);
      if (own) own.quantity--;
      else lacking++;
    }
  }
  for (; lacking > 0; lacking--) {
    const shared = fullestOf(stores.common) ?? fullestOf(gearOf(stores));
    if (shared) shared.quantity--;
  }
  return fed;
}

/** Returns the Hits that it costs, which are never the last. */
function goHungry({ rules }: Setting, who: Character): number {
  if (++who.daysUnfed <= rules.daysBeforeStarving) return 0;
  const hits = Math.max(0, Math.min(rules.starvingHits, who.hits - 1));
  who.hits -= hits;
  return hits;
}

/** Day by day, since all the groups eat from the party's goods. */
export function eatFor(setting: Setting, groups: Stores[], days: number): Meals {
  const hungry = new Map<Character, Meals['hungry'][number]>();
  let rations = 0;
  for (let day = 0; day < days; day++) {
    for (const stores of groups) {
      const fed = eatOnce(setting, stores);
      rations += fed.length * setting.rules.rationsADay;
      for (const who of fed) who.daysUnfed = 0;
      for (const who of stores.members.filter((member) => !fed.includes(member))) {
        const { days: before = 0, hits = 0 } = hungry.get(who) ?? {};
        hungry.set(who, { who, days: before + 1, hits: hits + goHungry(setting, who) });
      }
    }
  }
  return { rations, hungry: [...hungry.values()] };
}
