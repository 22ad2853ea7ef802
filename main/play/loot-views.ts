import { lootOfHolding } from '#records/loot';
import type { Resident } from '#records/monsters';
import { defeatOf } from '#rules/characters/monsters';
import { describeFind } from '#rules/log/groups';
import type { LootView } from '#shared/contract/groups';
import { count } from '#shared/words';
import type { Database } from '#store/database';

/** By the room that it lies in, or that its carrier is in. */
export function lootViews(db: Database, holdingId: number, residents: Resident[]) {
  const views = lootOfHolding(db, holdingId).map((loot) => {
    const { id, hidden, gear } = loot;
    const carrier = residents.find(({ monster }) => monster.id === loot.monsterId)?.monster;
    const worth = gear?.worth ? `, worth ${count(gear.worth, 'thaler')}` : '';
    const text = describeFind(loot) + worth + (worth && gear?.quantity !== 1 ? ' each' : '');
    const view: LootView = {
      id,
      hidden,
      text,
      inFull: `${text}${hidden ? ' (hidden)' : ''}${carrier ? ` (on ${carrier.name})` : ''}`,
      carrier: carrier?.name ?? null,
      atHand: carrier ? defeatOf(carrier) !== null : !hidden,
    };
    return { view, roomId: carrier?.roomId ?? loot.roomId };
  });
  return (roomId: number) => views.filter((one) => one.roomId === roomId).map(({ view }) => view);
}
