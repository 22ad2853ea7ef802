import type { Point } from './squares';

/** A place on some Holding's map. */
export interface Spot extends Point {
  holdingId: number;
}

/** A group of a party that has split, or a Trove that is borne or has been dropped. */
export interface Token extends Point {
  kind: 'in hand' | 'waiting' | 'borne' | 'dropped';
  text: string;
}
