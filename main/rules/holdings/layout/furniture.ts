import { feature } from '#shared/map/features';
import { type Box, centreOf, distance, type Point, type Square } from '#shared/map/squares';
import type { Random, Sketch } from './sketch';

/** Two rows of pillars down the length of a room that is large enough. */
export function rowsOfPillars(sketch: Sketch, { x, y, width, height }: Box): void {
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  if (short < 4 || long < 5) return;
  const bays = Math.round((long - 2) / 1.6);
  for (let bay = 0; bay <= bays; bay++) {
    const along = 1 + ((long - 2) * bay) / bays;
    for (const across of [1, short - 1]) {
      sketch.features.push(
        feature(
          'pillar',
          width >= height ? { x: x + along, y: y + across } : { x: x + across, y: y + along },
        ),
      );
    }
  }
}

export function ringOfPillars(sketch: Sketch, centre: Point, radius: number): void {
  for (let i = 0; i < 8; i++) {
    const turn = ((i + 0.5) * Math.PI) / 4;
    sketch.features.push(
      feature('pillar', {
        x: centre.x + radius * Math.cos(turn),
        y: centre.y + radius * Math.sin(turn),
      }),
    );
  }
}

export function pool(random: Random, sketch: Sketch, squares: Square[]): void {
  const spring = centreOf(random.pick(squares));
  const reach = Math.sqrt(squares.length) * 0.5;
  sketch.water.push(...squares.filter((square) => distance(centreOf(square), spring) <= reach));
}

export function trap(random: Random, sketch: Sketch, squares: Square[]): void {
  if (squares.length > 0) sketch.features.push(feature('trap', centreOf(random.pick(squares))));
}
