// How many can fight abreast where the party stands.
import type { MapModel } from '#shared/map/model';
import { Plan } from '#shared/map/plan';
import { cornerOf, ROW, type Square, STEPS, squareAt, squaresIn } from '#shared/map/squares';
import { roomNearest } from '../holdings/ways';
import type { Setting } from '../play';

/** In squares. Anything wider is open ground. */
const WIDEST_PASSAGE = 6;

function isOpenBlock(plan: Plan, block: Square[]): boolean {
  return block.every((square) =>
    [square + 1, square + ROW].every(
      (next) => !block.includes(next) || plan.passage(square, next) === 'open',
    ),
  );
}

/** The side of the largest open block that holds the square, so that a bend or a crossing is no wider. */
function widthAt(plan: Plan, square: Square): number {
  const { x, y } = cornerOf(square);
  const fits = (side: number) => {
    const size = { width: side, height: side };
    return squaresIn({ x: x - side + 1, y: y - side + 1, ...size }).some((corner) =>
      isOpenBlock(plan, squaresIn({ ...cornerOf(corner), ...size })),
    );
  };
  let width = 1;
  while (width <= WIDEST_PASSAGE && fits(width + 1)) width++;
  return width;
}

const leadsInto = (plan: Plan, passage: Square[], roomId: number): boolean =>
  passage.some((square) =>
    STEPS.some(
      (step) =>
        plan.roomAt.get(square + step) === roomId && plan.passage(square, square + step) !== 'wall',
    ),
  );

/** Null anywhere but in a passage. */
export function frontageAt({ rules }: Setting, plan: Plan, square: Square): number | null {
  if (!rules.passageFrontage || plan.roomAt.has(square) || !plan.isCharted(square)) return null;
  const width = widthAt(plan, square);
  return width > WIDEST_PASSAGE ? null : width * rules.frontagePerSquare;
}

/** Null unless the party would meet that room's residents while it stands in a passage. */
export function frontageAgainst(setting: Setting, map: MapModel, roomId: number): number | null {
  if (!map.party) return null;
  const [plan, square] = [new Plan(map), squareAt(map.party)];
  const frontage = frontageAt(setting, plan, square);
  if (frontage === null || roomNearest(plan, map.party) === roomId) return frontage;
  return leadsInto(plan, plan.areaAround(square), roomId) ? frontage : null;
}
