import type { FloorPicture } from '../domain/map';
import { type Box, cornerOf, inOrder, type Square } from './squares';

/** Which pixels of a floor picture the players may see. */
export interface Mask {
  hash: string;
  /** In the picture's pixels: the part that holds all that shows, and the strips within it that do. */
  crop: Box;
  strips: Box[];
  /** Where the crop lies on the map. */
  place: Box;
}

export function maskOf(picture: FloorPicture, revealed: Square[]): Mask | null {
  const { hash, pixelsPerSquare: size, offsetX, offsetY } = picture;
  const column = (x: number) =>
    Math.min(picture.width, Math.max(0, Math.round(x * size + offsetX)));
  const row = (y: number) => Math.min(picture.height, Math.max(0, Math.round(y * size + offsetY)));

  const strips: Box[] = [];
  for (const { x, y } of inOrder(revealed).map(cornerOf)) {
    const strip = {
      x: column(x),
      y: row(y),
      width: column(x + 1) - column(x),
      height: row(y + 1) - row(y),
    };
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
  { crop, strips }: Mask,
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
