import type { Input } from '#shared/contract/index';
import { feature } from '#shared/map/features';
import type { FeatureDetails, Shape } from '#shared/map/model';
import { type Box, squaresIn } from '#shared/map/squares';
import type { DoorKind, FeatureKind } from '#shared/map/terms';
import { lines } from '../conditions';

interface WrittenRoom {
  name: string;
  shape: Shape;
  readAloud: string;
  notes: string;
  /** As they would be typed. */
  residents?: string[];
}

export interface WrittenHolding {
  name: string;
  place: string;
  level: number;
  threshold: string;
  notes: string;
  wanderers: string[];
  /** The Trove lies in the last. */
  rooms: WrittenRoom[];
  floor: Box[];
  water: Box[];
  features: FeatureDetails[];
  trove: Omit<Input<'trove.update'>, 'id'>;
}

export const box = (x: number, y: number, width: number, height: number): Box => ({
  x,
  y,
  width,
  height,
});

type Bounds = Parameters<typeof box>;

export const hall = (...bounds: Bounds): Shape => ({ kind: 'rect', ...box(...bounds) });
export const round = (...bounds: Bounds): Shape => ({ kind: 'ellipse', ...box(...bounds) });
export const joined = (...boxes: Box[]): Shape => ({
  kind: 'squares',
  squares: boxes.flatMap(squaresIn),
});

/** It lies along whichever grid line it is on. */
export const door = (x: number, y: number, kind: DoorKind = 'plain'): FeatureDetails =>
  feature('door', { x, y }, { door: kind, angle: Number.isInteger(x) ? 90 : 0 });

export const mark = (kind: FeatureKind, x: number, y: number, details?: Partial<FeatureDetails>) =>
  feature(kind, { x, y }, details);

export const trap = (x: number, y: number, text: string, effects: string) =>
  mark('trap', x, y, { text, abilities: lines(effects, 'when sprung') });

export const pillars = (xs: number[], ys: number[]): FeatureDetails[] =>
  xs.flatMap((x) => ys.map((y) => mark('pillar', x, y)));
