// The two sides of a door.
import { isShut, squaresAround } from '#shared/map/features';
import type { Feature, MapModel } from '#shared/map/model';
import type { Plan } from '#shared/map/plan';
import { type Square, STEPS, squareAt } from '#shared/map/squares';
import { entrancesOf } from '../holdings/ways';

export const startOf = (map: MapModel, plan: Plan): Square[] =>
  map.party ? [squareAt(map.party)] : entrancesOf(map, plan);

/** The floor from which it can be reached. A door in the middle of a square fills that square. */
function sidesOf(plan: Plan, way: Feature): Square[] {
  const around = squaresAround(way);
  const touching = around.flatMap((square) =>
    STEPS.filter((step) => plan.doorBetween(square, square + step) === way).map(
      (step) => square + step,
    ),
  );
  const [sides, own] = [touching, around].map((some) => some.filter((s) => plan.floor.has(s)));
  return (sides?.length ? sides : own) ?? [];
}

/** The side of a door, or the square of stairs, to which the party would come. */
export function nearSide(map: MapModel, plan: Plan, way: Feature): Square {
  const sides = sidesOf(plan, way);
  for (const passesShut of [false, true]) {
    const reached = plan.flood(startOf(map, plan), (from, to) => {
      const passage = plan.passage(from, to);
      if (typeof passage === 'string') return passage === 'open';
      return passage !== way && (passesShut || !isShut(passage));
    });
    const side = reached.keys().find((square) => sides.includes(square));
    if (side !== undefined) return side;
  }
  return sides[0] ?? squareAt(way);
}

/** The first room on its other side. */
export function roomBehind(map: MapModel, plan: Plan, door: Feature): number | undefined {
  const near = nearSide(map, plan, door);
  const far = sidesOf(plan, door).filter((square) => square !== near);
  const beyond = plan.flood(far, (from, to) => {
    const passage = plan.passage(from, to);
    return !plan.roomAt.has(from) && passage !== 'wall' && passage !== door;
  });
  return plan.roomAt.get(beyond.keys().find((square) => plan.roomAt.has(square)) ?? -1);
}
