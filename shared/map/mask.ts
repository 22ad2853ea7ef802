import type { FloorPicture } from './model';
import { type Box, cornerOf, inOrder, type Square, squaresIn } from './squares';

/** Which pixels of a floor picture the players may see. */
export interface Mask {
  hash: string;
  /** In the picture's pixels: the part that holds all that shows, and the strips within it that do. */
  crop: Box;
  strips: Box[];
  /** Where the crop lies on the map. */
  place: Box;
}

export type Cut = Pick<Mask, 'crop' | 'strips'>;

/** Settles a tie as rounding does. */
const HAIR = 1e-9;

function pixelsOf(picture: FloorPicture, square: Square): Box {
  const { pixelsPerSquare: size, offsetX, offsetY } = picture;
  const column = (x: number) =>
    Math.min(picture.width, Math.max(0, Math.round(x * size + offsetX)));
  const row = (y: number) => Math.min(picture.height, Math.max(0, Math.round(y * size + offsetY)));
  const { x, y } = cornerOf(square);
  return { x: column(x), y: row(y), width: column(x + 1) - column(x), height: row(y + 1) - row(y) };
}

/** The revealed squares that, with the picture changed, would show a pixel that did not show before. */
export function newlyShowing(
  before: FloorPicture | null,
  after: FloorPicture,
  revealed: Square[],
): Square[] {
  if (before?.hash !== after.hash) return revealed;
  const { pixelsPerSquare: size, offsetX, offsetY } = before;
  const seen = new Set(revealed);
  return revealed.filter((square) => {
    const { x, y, width, height } = pixelsOf(after, square);
    // A pixel belongs to the square that holds its middle.
    const was = {
      x: (x + 0.5 - offsetX) / size - HAIR,
      y: (y + 0.5 - offsetY) / size - HAIR,
      width: (width - 1) / size + HAIR / 2,
      height: (height - 1) / size + HAIR / 2,
    };
    return width > 0 && height > 0 && squaresIn(was).some((old) => !seen.has(old));
  });
}

export function maskOf(picture: FloorPicture, revealed: Square[]): Mask | null {
  const { hash, pixelsPerSquare: size, offsetX, offsetY } = picture;
  const strips: Box[] = [];
  for (const square of inOrder(revealed)) {
    const strip = pixelsOf(picture, square);
    const last = strips.at(-1);
    if (strip.width === 0 || strip.height === 0) continue;
    if (last?.y === strip.y && last.x + last.width === strip.x) last.width += strip.width;
    else strips.push(strip);
  }
  const [first] = strips;
  if (!first) return null;

  const crop = strips.reduce((box, strip) => {
    const x = Math.min(box.x, strip.x);
    const width = Math.max(box.x + box.width, strip.x + strip.width) - x;
    return { x, y: first.y, width, height: strip.y + strip.height - first.y };
  });
  const place = {
    x: (crop.x - offsetX) / size,
    y: (crop.y - offsetY) / size,
    width: crop.width / size,
    height: crop.height / size,
  };
  return { hash, crop, strips, place };
}

/** Copies what shows from the crop's RGBA pixels onto a clear sheet. Nothing is resampled. */
export function applyMask(
  { crop, strips }: Cut,
  pixels: Uint8ClampedArray,
): Uint8ClampedArray<ArrayBuffer> {
  const masked = new Uint8ClampedArray(pixels.length);
  for (const { x, y, width, height } of strips) {
    for (let row = y; row < y + height; row++) {
      const start = ((row - crop.y) * crop.width + x - crop.x) * 4;
      masked.set(pixels.subarray(start, start + width * 4), start);
    }
  }
  return masked;
}
