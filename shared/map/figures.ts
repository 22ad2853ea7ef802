// What stands on a map, for a canvas or an SVG to draw. Each mark lies about its own centre, with its
// line or direction along the x axis.
import { type Mark, WALL } from './drawing';
import { isFastened } from './features';
import { INKS } from './inks';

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

/** It hangs from one jamb, and has swung some way open. */
const ajar = (leaf: number): Figure => ({
  ...lines(0.06, `M${-leaf} 0l.14.08l.33-.57l-.14-.08Z`),
  fill: INKS.floor,
});

/** One that can do no more harm has lost its colour and its cross. */
function trap({ spent }: Mark): Figure[] {
  const box = 'M-.28-.28H.28V.28H-.28Z';
  if (!spent)
    return [{ d: `M-.28-.28L.28.28M-.28.28L.28-.28${box}`, stroke: INKS.red, width: 0.06 }];
  const grey = (d: string) => ({ d, stroke: INKS.spent, width: 0.06 });
  return [
    grey(box),
    spent === 'sprung' ? { ...dot(0, 0.11), fill: INKS.spent } : grey('M-.16 0H.16'),
  ];
}

function door(mark: Mark): Figure[] {
  const { door: kind, length } = mark;
  const [half, leaf] = [length / 2, Math.round(length * 50 - 17) / 100];
  const across = `M${-half} 0H${half}`;
  if (kind === 'secret') return [lines(WALL, across)];
  const jambs = lines(kind === 'arch' ? 0.26 : WALL, `M${-half} 0H${-leaf}M${leaf} 0H${half}`);
  if (kind === 'arch') return [jambs];
  const isOpen = mark.opened && isFastened(mark);
  const bar = (x: number) => ({ ...dot(x * leaf, 0.065), fill: isOpen ? INKS.unseen : INKS.ink });
  if (kind === 'portcullis') return [jambs, ...[-0.6, 0, 0.6].map(bar)];
  if (isOpen) return [jambs, ajar(leaf)];
  const shut = [jambs, { ...lines(0.06, `M${-leaf}-.15H${leaf}V.15H${-leaf}Z`), fill: INKS.floor }];
  if (kind === 'locked') return [...shut, dot(0, 0.085)];
  if (kind === 'barred') return [...shut, lines(0.09, across)];
  const cross = `M${-leaf}-.15L${leaf} .15M${-leaf} .15L${leaf}-.15`;
  return kind === 'stuck' ? [...shut, lines(0.05, cross)] : shut;
}

/** A label has none, since it is only words. */
export function figuresOfMark(mark: Mark): Figure[] {
  const { kind, length } = mark;
  switch (kind) {
    case 'door':
      return door(mark);
    case 'wall':
      return [lines(WALL, `M${-length / 2} 0H${length / 2}`)];
    case 'pillar':
      return [dot(0, 0.19)];
    case 'stairs':
      return [lines(0.06, 'M-.4-.42V.42M-.2-.34V.34M0-.26V.26M.2-.18V.18M.4-.1V.1')];
    case 'trap':
      return trap(mark);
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
