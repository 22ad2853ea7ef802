import type { Mark } from '#shared/map/drawing';
import { type Figure, figuresOfMark } from '#shared/map/figures';
import { withoutMarks } from '#shared/markup';
import { disc, INKS, type Pen, write } from './inks';

/** A map has hundreds of marks, and only a few shapes among them. */
const traced = new Map<string, Path2D>();

export function drawFigures(pen: Pen, figures: Figure[]): void {
  for (const { d, fill, stroke, width } of figures) {
    const path = traced.get(d) ?? new Path2D(d);
    traced.set(d, path);
    Object.assign(
      pen,
      fill && { fillStyle: fill },
      stroke && { strokeStyle: stroke, lineWidth: width },
    );
    if (fill) pen.fill(path);
    if (stroke) pen.stroke(path);
  }
}

export function drawMark(pen: Pen, mark: Mark): void {
  pen.save();
  pen.translate(mark.x, mark.y);
  pen.rotate((mark.angle * Math.PI) / 180);
  pen.lineCap = 'butt';
  drawFigures(pen, figuresOfMark(mark));
  pen.restore();

  if (mark.kind === 'label')
    write(pen, withoutMarks(mark.text), mark.x, mark.y, 0.65, INKS.ink, INKS.floor);
  if (mark.kind === 'door' && mark.door === 'secret') {
    disc(pen, mark.x, mark.y, 0.36, INKS.ink);
    write(pen, 'S', mark.x, mark.y, 0.62, '#f0c566');
  }
}

export function drawToken(pen: Pen, x: number, y: number, text: string, colour: string): void {
  disc(pen, x, y, 0.52, INKS.floor);
  disc(pen, x, y, 0.45, colour);
  write(pen, text, x, y - 0.02, text.length > 1 ? 0.52 : 0.62, '#fff');
}
