// What stands on a map, for a canvas or an SVG to draw. Each mark lies about its own centre, with its
// line or direction along the x axis.
import { type Mark, WALL } from './drawing';
import { INKS } from './inks';
import type { DoorKind } from './terms';

export interface Figure {
  /** An SVG path. */
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

const lines = (width: number, d: string): Figure => ({ d, stroke: INKS.ink, width });

const dot = (x: number, r: number): Figure => ({
  d: `M${x - r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  fill: INKS.ink,
});

function door(kind: DoorKind, length: number): Figure[] {
  const [half, leaf] = [length / 2, Math.round(length * 50 - 17) / 100];
  const across = `M${-half} 0H${half}`;
  if (kind === 'secret') return [lines(WALL, across)];
  const jambs = lines(kind === 'arch' ? 0.26 : WALL, `M${-half} 0H${-leaf}M${leaf} 0H${half}`);
  if (kind === 'arch') return [jambs];
  if (kind === 'portcullis') return [jambs, ...[-0.6, 0, 0.6].map((x) => dot(x * leaf, 0.065))];
  const shut = [jambs, { ...lines(0.06, `M${-leaf}-.15H${leaf}V.15H${-leaf}Z`), fill: INKS.floor }];
  if (kind === 'locked') return [...shut, dot(0, 0.085)];
  if (kind === 'barred') return [...shut, lines(0.09, across)];
  const cross = `M${-leaf}-.15L${leaf} .15M${-leaf} .15L${leaf}-.15`;
  return kind === 'stuck' ? [...shut, lines(0.05, cross)] : shut;
}

/** A label has none, since it is only words. */
export function figuresOfMark({ kind, door: doorKind, length }: Mark): Figure[] {
  switch (kind) {
    case 'door':
      return door(doorKind, length);
    case 'wall':
      return [lines(WALL, `M${-length / 2} 0H${length / 2}`)];
    case 'pillar':
      return [dot(0, 0.19)];
    case 'stairs':
      return [lines(0.06, 'M-.4-.42V.42M-.2-.34V.34M0-.26V.26M.2-.18V.18M.4-.1V.1')];
    case 'trap': {
      const d = 'M-.28-.28L.28.28M-.28.28L.28-.28M-.28-.28H.28V.28H-.28Z';
      return [{ d, stroke: INKS.red, width: 0.06 }];
    }
    case 'threshold':
      return [{ d: 'M-.3-.3L.34 0L-.3.3L-.14 0Z', fill: INKS.ink }];
    case 'label':
      return [];
  }
}

export const GEM: Figure[] = [
  { d: 'M-.28-.38H.28L.5-.1L0 .46L-.5-.1Z', fill: '#f6dc9a', stroke: '#7a5200', width: 0.07 },
  { d: 'M-.5-.1H.5M-.08-.38L-.2-.1L0 .46L.2-.1L.08-.38', stroke: '#7a5200', width: 0.07 },
];
