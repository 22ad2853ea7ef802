import { lineOf } from './features';
import type { FeatureDetails, MapModel } from './model';
import type { Passage, Plan } from './plan';
import { squaresOf } from './shapes';
import { type Box, inOrder, type Segment, type Square, STEPS, sideBetween } from './squares';

/** The thickness of an inked wall, in squares. */
export const WALL = 0.11;

export interface Ground {
  built: Square[];
  cave: Square[];
  ellipses: Box[];
}

export type Mark = Pick<
  FeatureDetails,
  'kind' | 'x' | 'y' | 'angle' | 'length' | 'door' | 'text' | 'opened' | 'spent'
>;

/** All that the painter needs, and nothing of what it means. */
export interface Drawing extends Ground {
  water: Square[];
  walls: Segment[];
  /** Sides beyond which the floor goes on unseen, each running clockwise around what is shown. */
  openings: Segment[];
  marks: Mark[];
}

export const markOf = ({
  kind,
  x,
  y,
  angle,
  length,
  door,
  text,
  opened,
  spent,
}: FeatureDetails): Mark => ({
  kind,
  x,
  y,
  angle,
  length,
  door,
  text,
  opened,
  spent,
});

/** The floor among `shown`. A round room is drawn round only when all of it is shown. */
export function groundOf(
  map: Pick<MapModel, 'rooms'>,
  plan: Plan,
  shown: Set<Square>,
  passage: (from: Square, to: Square) => Passage,
): Ground {
  const ellipses = map.rooms.flatMap(({ shape }) =>
    shape?.kind === 'ellipse' && squaresOf(shape).every((square) => shown.has(square)) ? shape : [],
  );
  const round = new Set(ellipses.flatMap(squaresOf));
  // Where a way leads off a curve, its square is drawn square, or the two would not meet.
  const isJoint = (square: Square) =>
    STEPS.some((step) => {
      const next = square + step;
      if (passage(square, next) === 'wall') return false;
      if (round.has(square)) return plan.roomAt.get(next) !== plan.roomAt.get(square);
      return shown.has(next) && !plan.cave.has(next);
    });
  const floor = inOrder(shown).filter((square) => plan.floor.has(square));
  return {
    built: floor.filter(
      (square) => !(round.has(square) || plan.cave.has(square)) || isJoint(square),
    ),
    cave: floor.filter((square) => plan.cave.has(square)),
    ellipses: ellipses
      .map(({ x, y, width, height }) => ({ x, y, width, height }))
      .sort((a, b) => a.y - b.y || a.x - b.x),
  };
}

/** The whole map, secrets and all. */
export function drawingOf(
  map: Pick<MapModel, 'rooms' | 'water' | 'features'>,
  plan: Plan,
): Drawing {
  const partitions = [...plan.roomAt.keys()].flatMap((square) =>
    STEPS.filter(
      (step) =>
        step > 0 &&
        plan.isPartition(square, square + step) &&
        plan.passage(square, square + step) === 'wall',
    ).map((step) => sideBetween(square, square + step)),
  );
  return {
    ...groundOf(map, plan, plan.floor, (from, to) => plan.passage(from, to)),
    water: map.water,
    walls: [...partitions, ...map.features.filter(({ kind }) => kind === 'wall').map(lineOf)],
    openings: [],
    marks: map.features.filter(({ kind }) => kind !== 'wall').map(markOf),
  };
}
