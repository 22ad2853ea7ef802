// Main cannot decode a picture, but each format gives its size in its header.
import { pictureType } from '#shared/pictures';
import { refuse } from '#shared/refusal';
import { number } from '#shared/words';

interface Size {
  width: number;
  height: number;
}

/** Beyond this the window cannot decode it. */
const MAX_PIXELS = 500_000_000;

function png(bytes: Buffer): Size | null {
  if (bytes.toString('latin1', 12, 16) !== 'IHDR' || bytes.lastIndexOf('IEND') < 0) return null;
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

/** A phone stores a photograph as the sensor saw it, with a note to turn it. */
function isTurned(exif: Buffer): boolean {
  if (exif.toString('latin1', 0, 4) !== 'Exif' || exif.length < 16) return false;
  const tiff = new DataView(exif.buffer, exif.byteOffset + 6, exif.length - 6);
  const little = exif.toString('latin1', 6, 8) === 'II';
  const start = tiff.getUint32(4, little);
  const tags = start + 2 <= tiff.byteLength ? tiff.getUint16(start, little) : 0;
  for (let [i, at] = [0, start + 2]; i < tags && at + 12 <= tiff.byteLength; i++, at += 12)
    if (tiff.getUint16(at, little) === 0x0112) return tiff.getUint16(at + 8, little) >= 5;
  return false;
}

const isFrame = (marker: number) => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

function jpeg(bytes: Buffer): Size | null {
  let turned = false;
  for (let at = 2; bytes[at] === 0xff; ) {
    const marker = bytes.readUInt8(at + 1);
    if (isFrame(marker)) {
      if (!bytes.includes('\xff\xd9', at, 'latin1')) return null;
      const [height, width] = [bytes.readUInt16BE(at + 5), bytes.readUInt16BE(at + 7)];
      return turned ? { width: height, height: width } : { width, height };
    }
    // Any number of 0xff bytes may pad a marker.
    const end = marker === 0xff ? at + 1 : at + 2 + bytes.readUInt16BE(at + 2);
    if (marker === 0xe1) turned ||= isTurned(bytes.subarray(at + 4, end));
    at = end;
  }
  return null;
}

function webp(bytes: Buffer): Size | null {
  if (bytes.readUInt32LE(4) + 8 > bytes.length) return null;
  const chunk = bytes.toString('latin1', 12, 16);
  if (chunk === 'VP8X')
    return { width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1 };
  if (chunk === 'VP8 ')
    return { width: bytes.readUInt16LE(26) & 0x3fff, height: bytes.readUInt16LE(28) & 0x3fff };
  if (chunk !== 'VP8L') return null;
  const bits = bytes.readUInt32LE(21);
  return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1 };
}

const READERS = { 'image/png': png, 'image/jpeg': jpeg, 'image/webp': webp };

function headerOf(bytes: Uint8Array): Size | null {
  const type = pictureType(bytes) ?? refuse('The map’s picture is not a PNG, JPEG or WebP.');
  try {
    return READERS[type](Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

export function sizeOf(bytes: Uint8Array): Size {
  const size = headerOf(bytes);
  if (!size?.width || !size.height) refuse('The picture is damaged or cut short.');
  if (size.width * size.height > MAX_PIXELS) {
    const pixels = `${number(size.width)} × ${number(size.height)} pixels`;
    refuse(`The picture is ${pixels}, which is too large to show. Scale it down.`);
  }
  return size;
}
