// What time does to a Holding that has been left, if the GM asks.
import { DAY } from '#shared/clock';
import type { Monster } from '#shared/domain/monster';
import { defeatOf } from '../characters/monsters';
import type { Setting } from '../play';

/**
 * For each whole period since `from`, a share of the dead are replaced, and the survivors heal.
 * Nobody replaces a named monster. `until` is when the last of those periods ended.
 */
export function planRestocking<T extends { monster: Monster }>(
  { rules, now }: Setting,
  from: number,
  lookUp: () => T[],
) {
  const period = rules.restockDays * DAY;
  const periods = Math.floor((now - from) / period);
  if (periods < 1) return { replaced: [], healed: [], until: from };
  const residents = lookUp();
  const dead = residents.filter(({ monster }) => monster.dead && !monster.named);
  const isHurt = ({ monster }: T) => !defeatOf(monster) && monster.hits < monster.maxHits;
  return {
    replaced: dead.slice(0, Math.ceil((dead.length * periods * rules.restockPercent) / 100)),
    healed: residents.filter(isHurt),
    until: from + periods * period,
  };
}
