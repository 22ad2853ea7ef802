// Where those who flee from a room can go.
import type { Creature } from '#shared/domain/creature';
import { isShut } from '#shared/map/features';
import type { MapModel } from '#shared/map/model';
import type { Plan } from '#shared/map/plan';
import { conditionFrom, giveCondition } from '../abilities/conditions';
import { entrancesOf, roomDistances } from '../holdings/ways';
import type { Setting } from '../play';

export interface Surroundings {
  map: MapModel;
  plan: Plan;
  /** Whether a room has unbeaten residents. */
  isHeld(roomId: number): boolean;
}

/** Those that can be reached with no shut door and no other room between, nearest the entrance first. */
function neighboursOf({ map, plan }: Surroundings, roomId: number) {
  const found = new Set<number>();
  const reached = plan.flood(plan.partsOf(roomId).flat(), (from, to) => {
    const [passage, there] = [plan.passage(from, to), plan.roomAt.get(to)];
    if (passage === 'wall' || (passage !== 'open' && isShut(passage))) return false;
    if (there !== undefined && there !== roomId) found.add(there);
    return there === undefined;
  });
  const depths = roomDistances(map, plan);
  return {
    ids: [...found].sort((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0)),
    leadsOut: entrancesOf(map, plan).some((square) => reached.has(square)),
  };
}

/** The likeliest first: an empty room that it has seen, and then the way out, which is null. */
export function partysRefuges(around: Surroundings, roomId: number): (number | null)[] {
  const { ids, leadsOut } = neighboursOf(around, roomId);
  const seen = new Set(around.map.revealed.map((square) => around.plan.roomAt.get(square)));
  const dread = (id: number | null) =>
    id === null ? 1 : !seen.has(id) ? 3 : around.isHeld(id) ? 2 : 0;
  return [...ids, ...(leadsOut ? [null] : [])].sort((a, b) => dread(a) - dread(b));
}

/** The likeliest first: away from the party, to their friends, and deeper in. */
export function residentsRefuges(around: Surroundings, roomId: number, partyRoomIds: number[]) {
  const dread = (id: number) => (partyRoomIds.includes(id) ? 2 : around.isHeld(id) ? 0 : 1);
  return neighboursOf(around, roomId)
    .ids.reverse()
    .sort((a, b) => dread(a) - dread(b));
}

export function warn(setting: Setting, resident: Creature): void {
  const { warnedHours } = setting.rules;
  if (warnedHours === 0) return;
  const warned = conditionFrom(
    setting,
    {
      type: 'condition',
      condition: '%%warned%%',
      meaning: [{ type: 'quality', quality: 'never surprised', name: '', hidden: false }],
      lasts: { dice: `${warnedHours}`, unit: 'hour' },
    },
    warnedHours,
    null,
  );
  giveCondition(resident, warned);
}
