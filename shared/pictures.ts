export function pictureType(bytes: Uint8Array) {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  if (head.startsWith('\x89PNG\r\n')) return 'image/png';
  if (head.startsWith('\xff\xd8\xff')) return 'image/jpeg';
  return head.startsWith('RIFF') && head.endsWith('WEBP') ? 'image/webp' : undefined;
}

const SQUARES_ACROSS = 30;

/** A grid to begin with, until the GM aligns it. */
export function guessGrid({ width, height }: { width: number; height: number }) {
  const pixelsPerSquare = Math.max(4, Math.round(Math.max(width, height) / SQUARES_ACROSS));
  return { pixelsPerSquare, offsetX: 0, offsetY: 0 };
}
