import { INKS, noise, type Pen } from './inks';

const TILE_SQUARES = 6;
const PATCHES = 12;
const PIXELS = 576;
const STROKES = 4;
const PATCH = PIXELS / PATCHES;

const wrapped = (n: number) => (n + PATCHES) % PATCHES;

function corner(column: number, row: number): [number, number] {
  const shake = (salt: number) => (noise(wrapped(column), wrapped(row), salt) - 0.5) * 0.55;
  return [(column + shake(1)) * PATCH, (row + shake(2)) * PATCH];
}

/** Patches of short parallel strokes, each at its own slant, in a tile that repeats unseen. */
function drawTile(size: number): OffscreenCanvas {
  const tile = new OffscreenCanvas(size, size);
  const pen = tile.getContext('2d');
  if (!pen) return tile;
  pen.scale(size / PIXELS, size / PIXELS);
  Object.assign(pen, { strokeStyle: INKS.ink, lineWidth: 2.8, globalAlpha: 0.8 });
  for (let row = -1; row <= PATCHES; row++) {
    for (let column = -1; column <= PATCHES; column++) {
      pen.save();
      pen.beginPath();
      for (const [dx, dy] of [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
      ] as const)
        pen.lineTo(...corner(column + dx, row + dy));
      pen.clip();
      pen.translate((column + 0.5) * PATCH, (row + 0.5) * PATCH);
      // Neighbours lean roughly across each other.
      pen.rotate(
        (wrapped(column + row) % 2) * (Math.PI / 2) +
          0.25 +
          noise(wrapped(column), wrapped(row)) * 1.1,
      );
      pen.beginPath();
      for (let offset = -PATCH; offset <= PATCH; offset += PATCH / STROKES) {
        pen.moveTo(-PATCH, offset);
        pen.lineTo(PATCH, offset);
      }
      pen.stroke();
      pen.restore();
    }
  }
  return tile;
}

/** Strokes any closer than this on screen would blur into grey. */
const SMALLEST_TILE = PATCHES * STROKES * 3.2;

const tiles = new Map<number, OffscreenCanvas>();

/** The tile is drawn near the size at which it will show, since shrinking one makes it speckle. */
export function hatching(pen: Pen): CanvasPattern | string {
  const scale = pen.getTransform().a;
  const shown = Math.max(SMALLEST_TILE, TILE_SQUARES * scale);
  const size = Math.min(1024, Math.round(2 ** (Math.floor(Math.log2(shown) * 4) / 4)));
  const tile = tiles.get(size) ?? drawTile(size);
  tiles.set(size, tile);
  const pattern = pen.createPattern(tile, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(shown / scale / size));
  return pattern ?? INKS.grid;
}
