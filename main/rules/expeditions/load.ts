import type { Load } from '#shared/contract/supplies';
import type { Character } from '#shared/domain/character';
import type { Gear } from '#shared/domain/gear';
import type { Setting } from '../play';
import { statModifier } from '../tasks/five-more';

/** What somebody owns, or what a Trove holds. */
interface Belongings {
  gear: Gear[];
  thalers: number;
}

function thingsIn({ rules }: Setting, stack: Gear): number {
  if (stack.bulk === 'bundle') return Math.ceil(stack.quantity / rules.bundleSize);
  if (stack.bulk === 'goods') return Math.ceil((stack.quantity * stack.worth) / rules.goodsAThing);
  return stack.bulk === 'thing' ? stack.quantity : 0;
}

const weigh = (setting: Setting, { gear, thalers }: Belongings) => ({
  gear: gear.reduce((sum, stack) => sum + thingsIn(setting, stack), 0),
  coins: Math.floor(Math.max(0, thalers) / setting.rules.coinsAThing),
});

function limitOf({ rules }: Setting, { stats, gear }: Character): number {
  const own = rules.loadLimit + rules.loadForPhysique * statModifier(stats.physique);
  const mules = gear.reduce((sum, { bulk, quantity }) => sum + (bulk === 'mule' ? quantity : 0), 0);
  return Math.max(0, own) + rules.muleLoad * mules;
}

/** Whoever has most room takes the next of it, so that nobody is slowed while another has room. */
function shareOut(things: number, loads: Load[]): void {
  for (let left = things; left > 0; ) {
    const [roomiest] = loads.toSorted((a, b) => b.limit - b.things - (a.limit - a.things));
    if (!roomiest) return;
    const lot = Math.max(1, Math.floor(left / (2 * loads.length)));
    roomiest.trove += lot;
    roomiest.things += lot;
    left -= lot;
  }
}

/** By character id. */
export function loadsOf(
  setting: Setting,
  party: { character: Character; thalers: number }[],
  troves: (Belongings & { bearerIds: number[] })[],
): Map<number, Load> {
  const loads = new Map<number, Load>();
  for (const { character, thalers } of party) {
    const { gear, coins } = weigh(setting, { gear: character.gear, thalers });
    const limit = limitOf(setting, character);
    loads.set(character.id, { gear, coins, trove: 0, things: gear + coins, limit });
  }
  for (const trove of troves) {
    const { gear, coins } = weigh(setting, trove);
    shareOut(
      gear + coins,
      trove.bearerIds.flatMap((id) => loads.get(id) ?? []),
    );
  }
  return loads;
}

export const isOverloaded = ({ things, limit }: Load): boolean => things > limit;
