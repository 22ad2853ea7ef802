import type { ZoomTransform } from 'd3-zoom';
import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { Box } from '#shared/map/squares';
import { INKS, type Pen } from './inks';

const REST_MS = 120;
const OVERVIEW_PIXELS = 1536;
/** Hatching and keys reach a little beyond the floor. */
const MARGIN = 2;

export interface Viewpoint {
  size: { width: number; height: number };
  transform: ZoomTransform;
}

/** `view` is the part of the map that the pen's canvas covers. */
export type Ink = (pen: Pen, view: Box) => void;

interface Print {
  image: OffscreenCanvas;
  of: Box;
}

interface Inking {
  ink: Ink;
  size: Viewpoint['size'];
  view: Box;
  /** When the map or its size last changed, if the camera has not moved since. */
  changedAt: number;
  prints?: Print[];
}

/** Clears the canvas and puts its pen in squares. */
export function penFor(canvas: HTMLCanvasElement | null, { size, transform }: Viewpoint) {
  const pen = canvas?.getContext('2d');
  if (!canvas || !pen || size.width * size.height === 0) return null;
  const ratio = window.devicePixelRatio;
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const { k, x, y } = transform;
  pen.reset();
  pen.setTransform(k * ratio, 0, 0, k * ratio, x * ratio, y * ratio);
  return pen;
}

function viewOf({ size, transform }: Viewpoint): Box {
  const [x, y] = transform.invert([0, 0]);
  return { x, y, width: size.width / transform.k, height: size.height / transform.k };
}

const covers = (a: Box, b: Box): boolean =>
  a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;

function copyOf(canvas: HTMLCanvasElement, of: Box): Print {
  const image = new OffscreenCanvas(canvas.width, canvas.height);
  const pen = image.getContext('2d');
  if (pen) {
    pen.fillStyle = INKS.paper;
    pen.fillRect(0, 0, image.width, image.height);
    pen.drawImage(canvas, 0, 0);
  }
  return { image, of };
}

function overviewOf(ink: Ink, { x, y, width, height }: Box): Print {
  const of = {
    x: x - MARGIN,
    y: y - MARGIN,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
  };
  const scale = Math.ceil(OVERVIEW_PIXELS / Math.max(of.width, of.height));
  const image = new OffscreenCanvas(of.width * scale, of.height * scale);
  const pen = image.getContext('2d');
  pen?.setTransform(scale, 0, 0, scale, -of.x * scale, -of.y * scale);
  if (pen) ink(pen, of);
  return { image, of };
}

/**
 * Keeps a canvas inked. A large map takes many frames to ink, so while the camera moves it shows
 * the last inking over a coarser one of the whole `extent`, and inks afresh once it rests.
 */
export function usePaintedCanvas(
  ref: RefObject<HTMLCanvasElement | null>,
  ink: Ink,
  extent: Box,
  { size, transform }: Viewpoint,
): void {
  const last = useRef<Inking>(null);

  useLayoutEffect(() => {
    const canvas = ref.current;
    const viewpoint = { size, transform };
    function inkAfresh(changedAt = -Infinity): void {
      const pen = penFor(canvas, viewpoint);
      const view = viewOf(viewpoint);
      if (pen) ink(pen, view);
      last.current = pen && { ink, size, view, changedAt };
      canvas?.removeAttribute('aria-busy');
    }

    const inked = last.current;
    if (!canvas || inked?.ink !== ink || inked.size !== size) return inkAfresh(performance.now());
    // The camera is only following that change, in one jump, and prints would cost more than it.
    if (performance.now() - inked.changedAt < REST_MS) return inkAfresh();
    inked.prints ??= [
      ...(covers(inked.view, extent) ? [] : [overviewOf(ink, extent)]),
      copyOf(canvas, inked.view),
    ];
    const pen = penFor(canvas, viewpoint);
    for (const { image, of } of inked.prints)
      pen?.drawImage(image, of.x, of.y, of.width, of.height);
    canvas.setAttribute('aria-busy', 'true');
    const rest = window.setTimeout(() => inkAfresh(), REST_MS);
    return () => window.clearTimeout(rest);
  }, [ref, ink, extent, size, transform]);
}
