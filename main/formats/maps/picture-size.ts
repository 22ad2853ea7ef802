import { imageSize } from 'image-size';
import { pictureType } from '#shared/pictures';
import { refuse } from '#shared/refusal';
import { number } from '#shared/words';

/** Beyond this the window cannot decode it. */
const MAX_PIXELS = 500_000_000;

const DAMAGED = 'The picture is damaged or cut short.';

/** A camera's thumbnail has an end mark of its own, inside the segment that comes first. */
const pastThumbnail = (jpeg: Buffer): number => 4 + jpeg.readUInt16BE(4);

/** The size is in the header, which a picture that was cut short still has. */
const IS_WHOLE = {
  'image/png': (file: Buffer) => file.lastIndexOf('IEND') >= 0,
  'image/jpeg': (file: Buffer) => file.includes('ffd9', pastThumbnail(file), 'hex'),
  'image/webp': (file: Buffer) => file.readUInt32LE(4) + 8 <= file.length,
};

function sizeInHeader(bytes: Uint8Array) {
  try {
    const { width, height, orientation = 1 } = imageSize(bytes);
    // A phone stores a photograph as the sensor saw it, with a note to turn it.
    return orientation >= 5 ? { width: height, height: width } : { width, height };
  } catch {
    return { width: 0, height: 0 };
  }
}

/** Its height as a share of its width, or null if that cannot be read. */
export function shapeOf(bytes: Uint8Array): number | null {
  const { width, height } = sizeInHeader(bytes);
  return width && height ? height / width : null;
}

export function sizeOf(bytes: Uint8Array): { width: number; height: number } {
  const type = pictureType(bytes) ?? refuse('The map’s picture is not a PNG, JPEG or WebP.');
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const { width, height } = sizeInHeader(file);
  if (!width || !height || !IS_WHOLE[type](file)) refuse(DAMAGED);
  if (width * height > MAX_PIXELS) {
    const pixels = `${number(width)} × ${number(height)} pixels`;
    refuse(`The picture is ${pixels}, which is too large to show. Scale it down.`);
  }
  return { width, height };
}
