import type { FeatureDetails } from './model';
import { distance, midpoint, type Point, type Segment, type Square, squareAt } from './squares';
import { DOOR_NAMES, type FeatureKind, type TrapState } from './terms';

export function feature(
  kind: FeatureKind,
  at: Point,
  details: Partial<FeatureDetails> = {},
): FeatureDetails {
  return {
    kind,
    x: at.x,
    y: at.y,
    angle: 0,
    length: 1,
    door: 'plain',
    text: '',
    known: false,
    opened: false,
    spent: null,
    linkId: null,
    abilities: [],
    uses: {},
    ...details,
  };
}

export const angleOf = (from: Point, to: Point): number =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** A door or wall that lies along a line. */
export function along(
  kind: 'door' | 'wall',
  [from, to]: Segment,
  details: Partial<FeatureDetails> = {},
): FeatureDetails {
  return feature(kind, midpoint(from, to), {
    angle: angleOf(from, to),
    length: distance(from, to),
    ...details,
  });
}

// Sines of right angles are not quite whole, and adding 0 turns −0 into 0.
const rounded = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

export function lineOf({ x, y, angle, length }: FeatureDetails): Segment {
  const [dx, dy] = [
    (Math.cos((angle * Math.PI) / 180) * length) / 2,
    (Math.sin((angle * Math.PI) / 180) * length) / 2,
  ];
  return [
    { x: rounded(x - dx), y: rounded(y - dy) },
    { x: rounded(x + dx), y: rounded(y + dy) },
  ];
}

export function distanceTo(item: FeatureDetails, point: Point): number {
  if (item.kind !== 'wall' && item.kind !== 'door') return distance(item, point);
  const [a, b] = lineOf(item);
  const t = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / item.length ** 2;
  const share = Math.min(1, Math.max(0, t));
  return distance(point, { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
}

/** One square for a point inside it, two for a point on an edge, four at a corner. */
export function squaresAround({ x, y }: Point): Square[] {
  const nudges = [-0.01, 0.01];
  return [
    ...new Set(nudges.flatMap((dx) => nudges.map((dy) => squareAt({ x: x + dx, y: y + dy })))),
  ];
}

/** It opens only once it has been picked, forced or raised. */
export const isFastened = ({ kind, door }: Pick<FeatureDetails, 'kind' | 'door'>): boolean =>
  kind === 'door' && ['locked', 'stuck', 'barred', 'portcullis'].includes(door);

export const isUnfound = (item: FeatureDetails): boolean =>
  item.kind === 'door' && item.door === 'secret' && !item.known;

/** It stops the party. */
export const isShut = (item: FeatureDetails): boolean =>
  isUnfound(item) || (isFastened(item) && !item.opened);

/** As it is now, which may no longer be as it was drawn. */
export function doorName(item: FeatureDetails): string {
  if (!isFastened(item) || !item.opened) return DOOR_NAMES[item.door];
  return item.door === 'portcullis' ? 'raised portcullis' : 'opened door';
}

/** Null for anything but a trap. */
export function trapState({ kind, known, spent }: FeatureDetails): TrapState | null {
  if (kind !== 'trap') return null;
  return spent ?? (known ? 'found' : 'hidden');
}

export const inState = (state: TrapState): Pick<FeatureDetails, 'known' | 'spent'> => ({
  known: state !== 'hidden',
  spent: state === 'hidden' || state === 'found' ? null : state,
});

/** A trap that is drawn on a door is in its lock or its frame. */
export const isOn = (point: Point, door: FeatureDetails): boolean =>
  door.kind === 'door' && distanceTo(door, point) < 0.25;

/** The players know of it, or of what kind of door it is, only once it is `known`. */
export const canBeUnknown = ({ kind, door }: FeatureDetails): boolean =>
  kind === 'door'
    ? ['secret', 'locked', 'stuck', 'barred'].includes(door)
    : kind === 'trap' || kind === 'label';
