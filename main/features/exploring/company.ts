import type { QueryContext } from '#play/context';
import { droppedRows } from '#records/bearers';
import { waitingRows } from '#records/groups';
import { unbeatenIn } from '#records/monsters';
import { arePeaceable } from '#rules/expeditions/meetings';
import type { Company } from '#rules/expeditions/routes';
import type { MapModel } from '#shared/map/model';
import { Plan } from '#shared/map/plan';
import { squareAt } from '#shared/map/squares';

/** Residents count only in rooms that have been seen: to send the party across others is to skip them. */
export function companyIn(
  { db, rules }: QueryContext,
  map: MapModel,
  plan = new Plan(map),
): Company {
  const seen = new Set(map.revealed.flatMap((square) => plan.roomAt.get(square) ?? []));
  const isHeld = (roomId: number) =>
    !arePeaceable(unbeatenIn(db, roomId).map(({ monster }) => monster));
  return {
    foes: rules.meetings ? [...seen].filter(isHeld) : [],
    awaited: [...waitingRows.all(db), ...droppedRows.all(db)]
      .filter(({ holdingId }) => holdingId === map.id)
      .flatMap((spot) => plan.roomAt.get(squareAt(spot)) ?? []),
  };
}
