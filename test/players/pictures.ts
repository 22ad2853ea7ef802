// Real pictures of each kind, and the pixels of one that a page holds.
import { crc32 } from 'node:zlib';
import loadSkia from 'canvaskit-wasm/full';

let loaded = null;

async function skiaFor(width, height) {
  loaded ??= loadSkia();
  const skia = await loaded;
  const { ColorType, AlphaType, ColorSpace } = skia;
  const kind = { colorType: ColorType.RGBA_8888, alphaType: AlphaType.Unpremul };
  return { skia, info: { width, height, ...kind, colorSpace: ColorSpace.SRGB } };
}

const pointsOf = (width, height) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

/** `format` is PNG, JPEG or WEBP. */
export async function encoded(format, width, height, colourAt) {
  const { skia, info } = await skiaFor(width, height);
  const pixels = pointsOf(width, height).flatMap(({ x, y }) => [...colourAt(x, y), 255]);
  const image = skia.MakeImage(info, Uint8Array.from(pixels), width * 4);
  return Buffer.from(image.encodeToBytes(skia.ImageFormat[format], 95));
}

export async function pixelsOf(src) {
  const { skia, info } = await skiaFor();
  const image = skia.MakeImageFromEncoded(Buffer.from(src.split(',')[1], 'base64'));
  const [width, height] = [image.width(), image.height()];
  const rgba = image.readPixels(0, 0, { ...info, width, height });
  return pointsOf(width, height).map((point, i) => {
    const [red, , blue, alpha] = rgba.subarray(i * 4, i * 4 + 4);
    return { ...point, red, blue, alpha };
  });
}

const u32 = (value, order) => {
  const bytes = Buffer.alloc(4);
  bytes[`writeUInt32${order}`](value);
  return bytes;
};

/** A picture from `encoded`, with the note by which a camera says how to turn it, from 1 to 8. */
export function turned(format, bytes, width, height, orientation) {
  const exif = Buffer.from(
    `4d4d002a0000000800010112000300000001000${orientation}000000000000`,
    'hex',
  );
  const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
  if (format === 'JPEG') {
    const segment = joined([0xff, 0xe1, 0, exif.length + 8], 'Exif\0\0', exif);
    return joined(bytes.subarray(0, 2), segment, bytes.subarray(2));
  }
  if (format === 'PNG') {
    const body = joined('eXIf', exif);
    const chunk = joined(u32(exif.length, 'BE'), body, u32(crc32(body), 'BE'));
    return joined(bytes.subarray(0, 33), chunk, bytes.subarray(33));
  }
  const sides = [width, height].map((side) => u32(side - 1, 'LE').subarray(0, 3));
  const header = joined('WEBPVP8X', u32(10, 'LE'), u32(8, 'LE'), ...sides);
  const frame = bytes.subarray(bytes.indexOf('VP8 '));
  const body = joined(header, frame, 'EXIF', u32(exif.length, 'LE'), exif);
  return joined('RIFF', u32(body.length, 'LE'), body);
}
