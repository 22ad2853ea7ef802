// Each mark is drawn about its own centre, with its line or direction along the x axis.

import type { Mark } from '#shared/map/drawing';
import { WALL } from '#shared/map/drawing';
import type { DoorKind } from '#shared/map/terms';
import { withoutMarks } from '#shared/markup';
import { disc, INKS, type Pen, write } from './inks';

function lines(pen: Pen, width: number, ...strokes: [number, number, number, number][]): void {
  pen.beginPath();
  for (const [x1, y1, x2, y2] of strokes) {
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
  }
  pen.lineWidth = width;
  pen.stroke();
}

function door(pen: Pen, kind: DoorKind, length: number): void {
  const [half, leaf] = [length / 2, length / 2 - 0.17];
  if (kind === 'secret') {
    lines(pen, WALL, [-half, 0, half, 0]);
    return;
  }
  lines(pen, kind === 'arch' ? 0.26 : WALL, [-half, 0, -leaf, 0], [leaf, 0, half, 0]);
  if (kind === 'portcullis')
    for (const x of [-0.6, 0, 0.6]) disc(pen, x * leaf, 0, 0.065, INKS.ink);
  if (kind === 'portcullis' || kind === 'arch') return;
  Object.assign(pen, { fillStyle: INKS.floor, lineWidth: 0.06 });
  pen.fillRect(-leaf, -0.15, 2 * leaf, 0.3);
  pen.strokeRect(-leaf, -0.15, 2 * leaf, 0.3);
  if (kind === 'locked') disc(pen, 0, 0, 0.085, INKS.ink);
  if (kind === 'barred') lines(pen, 0.09, [-half, 0, half, 0]);
  if (kind === 'stuck') lines(pen, 0.05, [-leaf, -0.15, leaf, 0.15], [-leaf, 0.15, leaf, -0.15]);
}

export function drawMark(pen: Pen, mark: Mark): void {
  pen.save();
  pen.translate(mark.x, mark.y);
  pen.rotate((mark.angle * Math.PI) / 180);
  Object.assign(pen, { strokeStyle: mark.kind === 'trap' ? INKS.red : INKS.ink, lineCap: 'butt' });
  if (mark.kind === 'door') door(pen, mark.door, mark.length);
  if (mark.kind === 'wall') lines(pen, WALL, [-mark.length / 2, 0, mark.length / 2, 0]);
  if (mark.kind === 'pillar') disc(pen, 0, 0, 0.19, INKS.ink);
  if (mark.kind === 'stairs')
    for (let i = 0; i < 5; i++)
      lines(pen, 0.06, [-0.4 + i * 0.2, -0.42 + i * 0.08, -0.4 + i * 0.2, 0.42 - i * 0.08]);
  if (mark.kind === 'trap') {
    lines(pen, 0.06, [-0.28, -0.28, 0.28, 0.28], [-0.28, 0.28, 0.28, -0.28]);
    pen.strokeRect(-0.28, -0.28, 0.56, 0.56);
  }
  if (mark.kind === 'threshold') {
    pen.fillStyle = INKS.ink;
    pen.fill(new Path2D('M-.3-.3L.34 0L-.3.3L-.14 0Z'));
  }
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
