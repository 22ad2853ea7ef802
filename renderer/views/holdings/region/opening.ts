import type { Point } from '#shared/map/squares';
import { boxAround, type RegionChart } from '#shared/region/chart';
import { RAGGED } from '#shared/region/marks';
import type { Shot } from '../../../map/use-camera';

/** In pixels to a hex. */
const SCALES = { tooSmall: 22, close: 54, largest: 110 };

/**
 * Hexes fill the frame where that hides no pin, and a large region opens on its `heart`.
 * Null shows the whole of it.
 */
export function openingOf(
  { extent, grid, pins }: RegionChart,
  { width, height }: { width: number; height: number },
  heart: Point | null,
  fills: boolean,
): Shot | null {
  if (!grid) return null;
  const inner = { width: extent.width - 2 * RAGGED, height: extent.height - 2 * RAGGED };
  function around({ x, y }: Point, k: number): Shot {
    const within = (value: number, from: number, length: number, reach: number) =>
      Math.max(from + RAGGED + reach, Math.min(from + RAGGED + length - reach, value));
    return {
      middle: {
        x: within(x, extent.x, inner.width, width / k / 2),
        y: within(y, extent.y, inner.height, height / k / 2),
      },
      k,
    };
  }
  const isLarge = Math.min(width / extent.width, height / extent.height) < SCALES.tooSmall;
  if (isLarge) return heart && around(heart, SCALES.close);

  const k = Math.max(width / inner.width, height / inner.height);
  if (!fills || pins.length === 0 || k < 0 || k > SCALES.largest) return null;
  const wanted = boxAround([...pins.map(({ at }) => at), ...(heart ? [heart] : [])], 0);
  const shot = around({ x: wanted.x + wanted.width / 2, y: wanted.y + wanted.height / 2 }, k);
  const shows = (from: number, length: number, middle: number, pixels: number) =>
    Math.max(middle - from, from + length - middle) + RAGGED < pixels / k / 2;
  const showsAll =
    shows(wanted.x, wanted.width, shot.middle.x, width) &&
    shows(wanted.y, wanted.height, shot.middle.y, height);
  return showsAll ? shot : null;
}
