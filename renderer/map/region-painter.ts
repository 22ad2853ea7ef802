// Paints a region for the GM's window, the players' screen and print. It draws in hexes.
import { type Box, distance } from '#shared/map/squares';
import { boxAround, type RegionChart } from '#shared/region/chart';
import { groundOf } from '#shared/region/ground';
import { centreOfHex, hexesIn } from '#shared/region/hexes';
import { boxAt } from '#shared/region/labels';
import { MARGIN, marksOf, pinRadius } from '#shared/region/marks';
import { isKnown } from '#shared/region/model';
import { HALO, HALO_WIDTH, type Lettering, ONCE, type Stamp } from '#shared/region/stamps';
import { INKS, type Pen } from './inks';
import { type Piece, pieceAt } from './pieces';

export function stamp(pen: Pen, { d, at, fill, stroke, width = 0, dashes = [] }: Stamp): void {
  const path = new Path2D(d);
  const { a: scale, e: left, f: top } = pen.getTransform();
  pen.save();
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round', lineWidth: width });
  if (fill) pen.fillStyle = fill;
  if (stroke) pen.strokeStyle = stroke;
  pen.setLineDash(dashes);
  for (const { x, y } of at) {
    pen.setTransform(scale, 0, 0, scale, left + x * scale, top + y * scale);
    if (fill) pen.fill(path);
    if (stroke) pen.stroke(path);
  }
  pen.restore();
}

/** Canvas rounds tiny font sizes, so text is set large and scaled down to hexes. */
const SET_AT = 40;

function letter(pen: Pen, { text, at, size, width, colour, halo, italic }: Lettering): void {
  pen.save();
  pen.translate(at.x, at.y + 0.3 * size);
  pen.scale(size / SET_AT, size / SET_AT);
  const face = halo ? '"Alegreya Variable", Georgia, serif' : '"Inter Variable", sans-serif';
  pen.font = `${italic ? 'italic 600' : '700'} ${halo ? SET_AT : 0.85 * SET_AT}px ${face}`;
  Object.assign(pen, {
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: HALO_WIDTH * SET_AT,
    strokeStyle: HALO,
    fillStyle: colour,
  });
  if (halo) pen.strokeText(text, 0, 0, (width / size) * SET_AT);
  pen.fillText(text, 0, 0, (width / size) * SET_AT);
  pen.restore();
}

/** A blank sheet with a ruled border, for pins that have neither hexes nor a picture. */
export function paintPaper(pen: Pen, { x, y, width, height }: Box): void {
  const [hair, inset] = [width / 600, width / 60];
  Object.assign(pen, { fillStyle: INKS.floor, strokeStyle: INKS.ink, lineWidth: 2 * hair });
  pen.fillRect(x, y, width, height);
  pen.strokeRect(x, y, width, height);
  pen.lineWidth = hair / 2;
  pen.strokeRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
}

export interface RegionLook {
  /** Pixels to a hex, by which pins and names are sized. A smaller number makes them larger. */
  scale?: number;
  /** Takes the place of the terrain. */
  backdrop?: { image: CanvasImageSource; place: Box } | null;
  /** The terrain shows faintly over the backdrop, for painting it. */
  tinted?: boolean;
}

/** `view` is the part of the region that the pen's canvas covers. */
export function paintRegion(pen: Pen, chart: RegionChart, view: Box, look: RegionLook = {}): void {
  const fineness = pen.getTransform().a;
  const { scale = fineness, backdrop, tinted = false } = look;
  const { x, y, width, height } = backdrop?.place ?? chart.extent;
  if (backdrop) pen.drawImage(backdrop.image, x, y, width, height);
  pen.globalAlpha = backdrop && tinted ? 0.5 : 1;
  for (const each of groundOf(chart, view, Math.min(scale, fineness), Boolean(backdrop) && !tinted))
    stamp(pen, each);
  pen.globalAlpha = 1;
  for (const layer of marksOf(chart, scale, view).layers) {
    if ('d' in layer) stamp(pen, layer);
    else letter(pen, layer);
  }
}

/** What travel changes of a chart: the shade, the route, and whatever stands on the ground. */
export function piecesOfRegion(chart: RegionChart, view: Box, scale: number): Piece[] {
  const { grid, known, route = [] } = chart;
  const shaded =
    grid && known
      ? hexesIn(grid, view)
          .filter((hex) => !isKnown({ known }, hex))
          .map((hex): Piece => [hex, boxAt(centreOfHex(grid, hex), 1.2, 1.2)])
      : [];
  let toGo = 0;
  const legs = route.toReversed().map((from, i, points): Piece => {
    const to = points[i - 1] ?? from;
    toGo += distance(from, to);
    return [JSON.stringify([from, to, toGo]), boxAround([from, to], 3 / scale)];
  });
  const marks = marksOf(chart, scale, view).layers.flatMap((layer) => {
    if (!('d' in layer))
      return [pieceAt(layer, layer.at, layer.width + layer.size, 2 * layer.size)];
    const across = (2 * pinRadius(scale) + 3) / scale;
    return layer.at === ONCE ? [] : layer.at.map((at) => pieceAt(layer, at, across));
  });
  return [...shaded, ...legs, ...marks];
}

/** A picture of a whole chart. `dots` is how many of its pixels make one of a screen's. */
export function regionImage(
  chart: RegionChart,
  longestSide: number,
  dots: number,
  backdrop: RegionLook['backdrop'] = null,
): OffscreenCanvas {
  const { x, y, width, height } = chart.extent;
  const margin = MARGIN * dots;
  const fineness = Math.min(110 * dots, (longestSide - 2 * margin) / Math.max(width, height));
  const canvas = new OffscreenCanvas(width * fineness + 2 * margin, height * fineness + 2 * margin);
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  pen.fillStyle = '#ffffff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(fineness, 0, 0, fineness, margin - x * fineness, margin - y * fineness);
  paintRegion(pen, chart, chart.extent, { scale: fineness / dots, backdrop });
  return canvas;
}
