/// <reference types="electron-vite/node" />
// Skia, which the window draws with too, as WebAssembly. It is loaded only for a page with a picture.
import wasm from 'canvaskit-wasm/bin/full/canvaskit.wasm?asset';
import loadSkia, { type Canvas, type CanvasKit, type Image } from 'canvaskit-wasm/full';
import { orientationOfPng, withoutWebpTurn } from '#formats/maps/picture-turn';
import { applyMask, type Cut } from '#shared/map/mask';
import { pictureType } from '#shared/pictures';

export interface Picture {
  width: number;
  height: number;
  /** A `data:` address. */
  src: string;
}

/** A drawing this small stays lossless, so that its lines stay crisp. */
const SMALL_PNG_BYTES = 300_000;
const QUALITY = 82;

let loaded: Promise<CanvasKit> | undefined;

const rgba = (skia: CanvasKit, { width, height }: { width: number; height: number }) => ({
  width,
  height,
  colorType: skia.ColorType.RGBA_8888,
  alphaType: skia.AlphaType.Unpremul,
  colorSpace: skia.ColorSpace.SRGB,
});

function drawn(skia: CanvasKit, width: number, height: number, draw: (canvas: Canvas) => void) {
  const surface = skia.MakeSurface(width, height);
  if (!surface) return null;
  surface.getCanvas().clear(skia.TRANSPARENT);
  draw(surface.getCanvas());
  const image = surface.makeImageSnapshot();
  surface.dispose();
  return image;
}

/** For each orientation from 2 to 8, the first two rows of the matrix that sets a picture upright. */
const turnsOf = (width: number, height: number) => [
  [-1, 0, width, 0, 1, 0],
  [-1, 0, width, 0, -1, height],
  [1, 0, 0, 0, -1, height],
  [0, 1, 0, 1, 0, 0],
  [0, -1, height, 1, 0, 0],
  [0, -1, height, -1, 0, width],
  [0, 1, 0, -1, 0, width],
];

/**
 * A mask is of the picture as the window shows it, and on one turned otherwise would bare the wrong
 * parts. The window turns a PNG and not a WebP, while Skia alone does the opposite.
 */
function asInTheWindow(skia: CanvasKit, bytes: Uint8Array): Image | null {
  const orientation = pictureType(bytes) === 'image/png' ? orientationOfPng(bytes) : 1;
  const stored = skia.MakeImageFromEncoded(withoutWebpTurn(bytes));
  const turn = stored && turnsOf(stored.width(), stored.height())[orientation - 2];
  if (!turn) return stored;
  const image = cutOut(skia, stored, null);
  if (!image) return null;
  const [width, height] = [image.width(), image.height()];
  const [across, down] = orientation < 5 ? [width, height] : [height, width];
  const upright = drawn(skia, across, down, (canvas) => {
    canvas.concat([...turn, 0, 0, 1]);
    canvas.drawImage(image, 0, 0);
  });
  image.delete();
  return upright;
}

/** Decodes `whole`, and lets go of it. */
function cutOut(skia: CanvasKit, whole: Image, cut: Cut | null): Image | null {
  const [width, height] = [whole.width(), whole.height()];
  const crop = cut?.crop ?? { x: 0, y: 0, width, height };
  // What lies beyond the edge would be read from whatever was last in that memory.
  const isWithin = crop.x + crop.width <= width && crop.y + crop.height <= height;
  const read = isWithin ? whole.readPixels(crop.x, crop.y, rgba(skia, crop)) : null;
  whole.delete();
  if (!read) return null;
  const pixels = new Uint8ClampedArray(read.buffer, read.byteOffset, read.length);
  return skia.MakeImage(rgba(skia, crop), cut ? applyMask(cut, pixels) : pixels, crop.width * 4);
}

function encode(skia: CanvasKit, image: Image, longest: number, type: 'png' | 'webp') {
  const scale = Math.min(1, longest / Math.max(image.width(), image.height()));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const [width, height] = [scaled(image.width()), scaled(image.height())];
  const small = drawn(skia, width, height, (canvas) => {
    canvas.scale(width / image.width(), height / image.height());
    canvas.drawImageOptions(image, 0, 0, skia.FilterMode.Linear, skia.MipmapMode.Linear);
  });
  const bytes = small?.encodeToBytes(skia.ImageFormat[type === 'png' ? 'PNG' : 'WEBP'], QUALITY);
  small?.delete();
  if (!bytes) return null;
  return {
    width,
    height,
    src: `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`,
  };
}

/**
 * A new picture made of the pixels alone, so that no thumbnail, caption or later frame comes with
 * it. Scaling follows the cut, so that nothing bleeds in from beyond it. Null if it cannot be read.
 */
export async function redraw(
  bytes: Uint8Array,
  longest: number,
  cut: Cut | null,
): Promise<Picture | null> {
  loaded ??= loadSkia({ locateFile: () => wasm });
  const skia = await loaded;
  const isSmallPng = pictureType(bytes) === 'image/png' && bytes.length <= SMALL_PNG_BYTES;
  try {
    const whole = asInTheWindow(skia, bytes);
    const image = whole && cutOut(skia, whole, cut);
    const picture = image && encode(skia, image, longest, isSmallPng ? 'png' : 'webp');
    image?.delete();
    return picture;
  } catch {
    // If it has run out of memory, it cannot be used again.
    loaded = undefined;
    return null;
  }
}
