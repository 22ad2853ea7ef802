// The one painter, for the GM's window, the players' screen and print. It draws in squares.

import type { Drawing, Ground } from '#shared/map/drawing';
import { WALL } from '#shared/map/drawing';
import { boundsOfDrawing, smudgesOf } from '#shared/map/outlines';
import { type Box, centreOf, type Point } from '#shared/map/squares';
import type { Token } from '#shared/map/tokens';
import { boxAt } from '#shared/region/labels';
import { hatching } from './hatching';
import { INKS, type Pen } from './inks';
import { drawMark } from './marks';
import { groundPath, linePath, wornPath } from './paths';
import { type Piece, pieceAt } from './pieces';
import { drawParty } from './tokens';

interface Backdrop {
  image: ImageBitmap;
  place: Box;
}

export interface Scene {
  drawing: Drawing;
  /** Takes the place of floor, hatching and walls. */
  backdrop: Backdrop | null;
  party: Point | null;
  tokens?: Token[] | undefined;
  /** When given, the floor outside it is shaded. */
  seen?: Path2D | null;
  paper?: string;
}

const traced = new WeakMap<Drawing, { ground: Path2D; water: Path2D; walls: Path2D }>();

function pathsOf(drawing: Drawing) {
  const paths = traced.get(drawing) ?? {
    ground: groundPath(drawing),
    water: wornPath(drawing.water, 0),
    walls: linePath(drawing.walls),
  };
  traced.set(drawing, paths);
  return paths;
}

export function extentOf({ drawing, backdrop }: Pick<Scene, 'drawing' | 'backdrop'>): Box | null {
  return backdrop?.place ?? boundsOfDrawing(drawing);
}

export function grid(pen: Pen, view: Box, colour: string): void {
  const scale = pen.getTransform().a;
  if (scale < 6) return;
  pen.beginPath();
  for (let x = Math.ceil(view.x); x <= view.x + view.width; x++) {
    pen.moveTo(x, view.y);
    pen.lineTo(x, view.y + view.height);
  }
  for (let y = Math.ceil(view.y); y <= view.y + view.height; y++) {
    pen.moveTo(view.x, y);
    pen.lineTo(view.x + view.width, y);
  }
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(0.025, 1 / scale) });
  pen.stroke();
}

/** Every shape is outlined and then all are filled, which leaves only the walls around their union. */
function inkFloor(pen: Pen, { drawing, seen }: Scene, view: Box): void {
  const { ground, water } = pathsOf(drawing);
  Object.assign(pen, { strokeStyle: hatching(pen), lineJoin: 'round', lineWidth: 1.1 });
  pen.stroke(ground);
  Object.assign(pen, {
    strokeStyle: INKS.ink,
    lineJoin: 'miter',
    miterLimit: 2,
    lineWidth: WALL * 2,
  });
  pen.stroke(ground);
  pen.fillStyle = seen ? INKS.unseen : INKS.floor;
  pen.fill(ground);

  pen.save();
  pen.clip(ground);
  pen.fillStyle = INKS.floor;
  if (seen) pen.fill(seen);
  Object.assign(pen, { fillStyle: INKS.water, strokeStyle: INKS.shore, lineWidth: 0.05 });
  pen.fill(water);
  pen.stroke(water);
  grid(pen, view, INKS.grid);
  pen.restore();
}

function smudge(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  const fade = pen.createRadialGradient(x, y, radius * 0.62, x, y, radius);
  fade.addColorStop(0, colour);
  fade.addColorStop(1, `${colour}00`);
  pen.fillStyle = fade;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function inkOpenings(pen: Pen, { drawing, paper = INKS.paper }: Scene): void {
  for (const spot of smudgesOf(drawing))
    smudge(pen, spot, spot.radius, spot.ink === 'paper' ? paper : INKS.floor);
}

function pictureFloor(pen: Pen, { drawing, seen }: Scene, { image, place }: Backdrop): void {
  pen.drawImage(image, place.x, place.y, place.width, place.height);
  pen.fillStyle = INKS.water;
  pen.fill(pathsOf(drawing).water);
  if (!seen) return;
  const unseen = new Path2D(seen);
  unseen.rect(place.x, place.y, place.width, place.height);
  pen.fillStyle = '#2a231780';
  pen.fill(unseen, 'evenodd');
}

/** `view` is the part of the map that the pen's canvas covers. */
export function paintMap(pen: Pen, scene: Scene, view: Box): void {
  const { drawing, backdrop, party, tokens = [] } = scene;
  if (backdrop) pictureFloor(pen, scene, backdrop);
  else inkFloor(pen, scene, view);
  inkOpenings(pen, scene);
  Object.assign(pen, { strokeStyle: INKS.ink, lineWidth: WALL, lineCap: 'square' });
  pen.stroke(pathsOf(drawing).walls);
  pen.lineCap = 'butt';
  for (const mark of drawing.marks) drawMark(pen, mark);
  drawParty(pen, party, tokens);
}

/** What exploring changes of a map: its doors and traps, and the floor that has been `seen`. */
export function piecesOfMap({ marks }: Drawing, { built, cave, ellipses }: Ground): Piece[] {
  return [
    ...marks.map((mark) => {
      const words = mark.kind === 'label' ? mark.text.length : 0;
      return pieceAt(mark, mark, Math.max(mark.length, words) + 1);
    }),
    ...built.map((square): Piece => [square, boxAt(centreOf(square), 1, 1)]),
    // A cave's edge is worn into the squares around it.
    ...cave.map((square): Piece => [-1 - square, boxAt(centreOf(square), 4, 4)]),
    ...ellipses.map((box): Piece => [JSON.stringify(box), box]),
  ];
}

/** Fills the canvas with paper and puts the pen in squares, with `extent` in the middle. */
export function frame(pen: Pen, extent: Box, paper: string, largestSquare = Infinity): Box {
  const { width, height } = pen.canvas;
  const scale = Math.min(width / (extent.width + 2), height / (extent.height + 2), largestSquare);
  const view = {
    x: extent.x + (extent.width - width / scale) / 2,
    y: extent.y + (extent.height - height / scale) / 2,
    width: width / scale,
    height: height / scale,
  };
  pen.reset();
  pen.fillStyle = paper;
  pen.fillRect(0, 0, width, height);
  pen.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
  return view;
}
