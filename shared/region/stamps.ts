// The one description of a region's ink, which a canvas and an SVG both draw. It is in hexes.
import type { Point } from '../map/squares';

/** An SVG path, drawn once at each of some points. */
export interface Stamp {
  d: string;
  at: Point[];
  fill?: string | undefined;
  stroke?: string | undefined;
  width?: number | undefined;
  dashes?: number[] | undefined;
}

/** Text, centred on a point and never wider than `width`. */
export interface Lettering {
  text: string;
  at: Point;
  size: number;
  width: number;
  colour: string;
  /** It has a pale edge, to stand clear of the ground. */
  halo: boolean;
  italic: boolean;
}

export const ONCE: Point[] = [{ x: 0, y: 0 }];
export const HALO = '#f6eed8';
export const HALO_WIDTH = 0.26;
export const REGION_INK = '#3b3020';

export const short = (value: number): number => Math.round(value * 1000) / 1000;
export const pair = ({ x, y }: Point): string => `${short(x)} ${short(y)}`;
export const polyline = (points: Point[]): string => `M${points.map(pair).join('L')}`;

export function circle(x: number, y: number, radius: number): string {
  const [r, across] = [short(radius), short(2 * radius)];
  return `M${pair({ x: x - radius, y })}a${r} ${r} 0 1 0 ${across} 0a${r} ${r} 0 1 0 -${across} 0Z`;
}

/** A curve through every point. */
export function curve(points: Point[]): string {
  const legs = points.slice(1).map((to, i) => {
    const from = points[i] ?? to;
    const [before, after] = [points[i - 1] ?? from, points[i + 2] ?? to];
    const out = { x: from.x + (to.x - before.x) / 6, y: from.y + (to.y - before.y) / 6 };
    const into = { x: to.x - (after.x - from.x) / 6, y: to.y - (after.y - from.y) / 6 };
    return `C${[out, into, to].map(pair).join(' ')}`;
  });
  return `${polyline(points.slice(0, 1))}${legs.join('')}`;
}
