// A camera's note of how to turn a picture is EXIF's orientation, from 1 (as it is stored) to 8.
import { pictureType } from '#shared/pictures';

const ORIENTATION_TAG = 0x112;
const WEBP_HAS_EXIF = 0x08;

function orientationIn(exif: DataView): number {
  const isLittle = exif.getUint8(0) === 0x49;
  const first = exif.getUint32(4, isLittle) + 2;
  const tags = Array.from(
    { length: exif.getUint16(first - 2, isLittle) },
    (_, i) => first + i * 12,
  );
  const at = tags.find((at) => exif.getUint16(at, isLittle) === ORIENTATION_TAG);
  return at === undefined ? 1 : exif.getUint16(at + 8, isLittle);
}

/** Only a note that comes before the pixels counts. It throws if the note is damaged. */
export function orientationOfPng({ buffer, byteOffset, length }: Uint8Array): number {
  const file = Buffer.from(buffer, byteOffset, length);
  for (let at = 8; at + 8 <= length; at += file.readUInt32BE(at) + 12) {
    const chunk = file.toString('latin1', at + 4, at + 8);
    if (chunk === 'IDAT') break;
    if (chunk === 'eXIf')
      return orientationIn(new DataView(buffer, byteOffset + at + 8, file.readUInt32BE(at)));
  }
  return 1;
}

/** Any other kind of picture is returned as it is. */
export function withoutWebpTurn(bytes: Uint8Array): Uint8Array {
  const isExtended = String.fromCharCode(...bytes.subarray(12, 16)) === 'VP8X';
  if (pictureType(bytes) !== 'image/webp' || !isExtended) return bytes;
  return bytes.with(20, (bytes[20] ?? 0) & ~WEBP_HAS_EXIF);
}
