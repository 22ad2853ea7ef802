// Paints a region for the GM's window, the players' screen and print. It draws in hexes.
import type { Box } from '#shared/map/squares';
import type { RegionChart } from '#shared/region/chart';
import { groundOf } from '#shared/region/ground';
import { MARGIN, marksOf } from '#shared/region/marks';
import { HALO, HALO_WIDTH, type Lettering, type Stamp } from '#shared/region/stamps';
import { INKS, type Pen } from './inks';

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
