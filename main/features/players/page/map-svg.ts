// A Holding's map as the window's painter draws it, from the same shapes.
import { type Drawing, type Mark, WALL } from '#shared/map/drawing';
import { type Figure, figuresOfMark, GEM } from '#shared/map/figures';
import { INKS, noise } from '#shared/map/inks';
import { boundsOfDrawing, groundRings, smudgesOf, wornRings } from '#shared/map/outlines';
import { type Box, cornerOf, type Point, squaresIn } from '#shared/map/squares';
import { piecesOf } from '#shared/map/tokens';
import type { Content } from './content';
import { html, type Part } from './html';

/** Around the floor, in squares. */
const MARGIN = 1.5;
/** A single room is not blown up to fill the page. */
const WIDEST_SQUARE_PIXELS = 48;
const PATCHES = 6;

const short = (n: number) => Math.round(n * 100) / 100;
const spot = ({ x, y }: Point) => `${short(x)} ${short(y)}`;
const open = (points: Point[]) => `M${points.map(spot).join(' ')}`;
const closed = (rings: Point[][]) => rings.map((ring) => `${open(ring)}Z`).join('');

function oval({ x, y, width, height }: Box): string {
  const half = `a${width / 2} ${height / 2} 0 0 1`;
  return `M${x} ${y + height / 2}${half} ${width} 0${half} ${-width} 0Z`;
}

const path = ({ d, fill = 'none', stroke = 'none', width = 0 }: Figure) =>
  html`<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"/>`;

/** Patches of short parallel strokes, each leaning roughly across its neighbours. */
const hatching = () =>
  squaresIn({ x: 0, y: 0, width: PATCHES, height: PATCHES })
    .map(cornerOf)
    .map(({ x, y }) => {
      const slant = Math.round(((x + y) % 2) * 90 + 15 + noise(x, y) * 60);
      return html`<path transform="translate(${x / 2 + 0.25} ${y / 2 + 0.25})rotate(${slant})" d="M-.2-.19h.4M-.27-.06h.54M-.27.06h.54M-.2.19h.4"/>`;
    });

const fade = (ink: 'paper' | 'floor') =>
  html`<radialGradient id="fade-${ink}"><stop offset=".62" stop-color="${INKS[ink]}"/><stop offset="1" stop-color="${INKS[ink]}" stop-opacity="0"/></radialGradient>`;

/** Once in the page, for all its maps. */
export const mapInks = () => html`<svg class="inks" aria-hidden="true"><defs>
  <pattern id="hatching" width="${PATCHES / 2}" height="${PATCHES / 2}" patternUnits="userSpaceOnUse">
    <g stroke="${INKS.ink}" stroke-width=".028" opacity=".75">${hatching()}</g></pattern>
  <pattern id="grid" width="1" height="1" patternUnits="userSpaceOnUse">
    ${path({ d: 'M0 0H1V1H0Z', stroke: INKS.grid, width: 0.03 })}</pattern>
  ${fade('paper')}${fade('floor')}
</defs></svg>`;

/** Every shape is outlined and then all are filled, which leaves only the walls around their union. */
function inkFloor(drawing: Drawing, id: string) {
  const ground = closed(groundRings(drawing)) + drawing.ellipses.map(oval).join('');
  return html`<clipPath id="${id}-clip"><path id="${id}" d="${ground}"/></clipPath>
    <use href="#${id}" fill="none" stroke="url(#hatching)" stroke-width="1.1" stroke-linejoin="round"/>
    <use href="#${id}" fill="none" stroke="${INKS.ink}" stroke-width="${WALL * 2}" stroke-miterlimit="2"/>
    <use href="#${id}" fill="${INKS.floor}"/>
    <g clip-path="url(#${id}-clip)">${water(drawing)}</g>
    <use href="#${id}" fill="url(#grid)"/>`;
}

const water = (drawing: Drawing) =>
  path({
    d: closed(wornRings(drawing.water, 0)),
    fill: INKS.water,
    stroke: INKS.shore,
    width: 0.05,
  });

/** Browsers round tiny font sizes, so text is set large and scaled down to squares. */
const text = (words: string, at: Point, size: number, fill: string, halo = 'none') =>
  html`<text transform="translate(${spot(at)})scale(${size / 40})" fill="${fill}" stroke="${halo}">${words}</text>`;

const counter = (words: string, { x, y }: Point, radius: number, fill: string) => [
  html`<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="${INKS.floor}" stroke-width=".07"/>`,
  text(words, { x, y }, words.length > 1 ? 0.52 : 0.62, '#fff'),
];

function mark(item: Mark): Part {
  if (item.kind === 'label') return text(item.text, item, 0.65, INKS.ink, INKS.floor);
  return [
    html`<g transform="translate(${spot(item)})rotate(${item.angle})">${figuresOfMark(item).map(path)}</g>`,
    item.kind === 'door' && item.door === 'secret' && counter('S', item, 0.39, INKS.ink),
  ];
}

/** Null for a map with nothing on it. */
export function mapSvg(map: Content['maps'][number], id: string): Part {
  const { name, drawing, picture, party, tokens } = map;
  const extent = picture?.place ?? boundsOfDrawing(drawing);
  if (!extent) return null;
  const { x, y, width, height } = extent;
  const view = [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
  const { counters, gems } = piecesOf(party, tokens);
  const floor = picture
    ? html`<image href="${picture.src}" x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none"/>${water(drawing)}`
    : inkFloor(drawing, id);
  return html`<div class="paper holding"><svg role="img" aria-label="Map of ${name}, as far as it is explored" viewBox="${view.join(' ')}" style="max-width:${(width + 2 * MARGIN) * WIDEST_SQUARE_PIXELS}px">
    ${floor}
    ${smudgesOf(drawing).map((at) => html`<circle cx="${short(at.x)}" cy="${short(at.y)}" r="${at.radius}" fill="url(#fade-${at.ink})"/>`)}
    <g stroke-linecap="square">${path({ d: drawing.walls.map(open).join(''), stroke: INKS.ink, width: WALL })}</g>
    ${drawing.marks.map(mark)}
    ${counters.map((at) => counter(at.text, at, 0.48, at.colour))}
    ${gems.map((at) => html`<g transform="translate(${spot(at)})scale(${at.size})">${GEM.map(path)}</g>`)}
  </svg></div>`;
}
