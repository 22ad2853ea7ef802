import type { ZoomTransform } from 'd3-zoom';
import { type RefObject, useEffect, useLayoutEffect, useReducer, useRef } from 'react';
import { shallow } from 'zustand/shallow';
import type { Box } from '#shared/map/squares';
import { INKS, type Pen } from './inks';
import { boxOfChanges, type Piece } from './pieces';

const REST_MS = 120;
const OVERVIEW_PIXELS = 1536;
/** Hatching and keys reach a little beyond the floor. */
const MARGIN = 2;

export interface Viewpoint {
  size: { width: number; height: number };
  transform: ZoomTransform;
}

export interface Ink {
  /** `view` is the part of the map that the pen can reach. */
  draw(pen: Pen, view: Box): void;
  /** All that decides what is drawn, apart from the pieces. It is compared item by item. */
  ground: unknown[];
  piecesIn(view: Box): Piece[];
}

interface Print {
  image: OffscreenCanvas;
  of: Box;
}

interface Inking {
  ink: Ink;
  viewpoint: Viewpoint;
  view: Box;
  ratio: number;
  spoilings: number;
  pieces: Map<Piece[0], Box>;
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
  if (pen) ink.draw(pen, of);
  return { image, of };
}

/** Inks a part of the map again, out to whole pixels, so that no seam shows. */
function patch(pen: CanvasRenderingContext2D, ink: Ink, { x, y, width, height }: Box): void {
  const { a: scale, e: across, f: down } = pen.getTransform();
  const [left, top] = [Math.floor(x * scale + across) - 1, Math.floor(y * scale + down) - 1];
  const [wide, high] = [Math.ceil(width * scale) + 3, Math.ceil(height * scale) + 3];
  pen.save();
  pen.resetTransform();
  pen.beginPath();
  pen.rect(left, top, wide, high);
  pen.clip();
  pen.clearRect(left, top, wide, high);
  pen.setTransform(scale, 0, 0, scale, across, down);
  const beyond = 6 / scale;
  ink.draw(pen, {
    x: x - beyond,
    y: y - beyond,
    width: width + 2 * beyond,
    height: height + 2 * beyond,
  });
  pen.restore();
}

/** Rises whenever what is on the canvas can no longer be trusted. */
function useSpoilings(ref: RefObject<HTMLCanvasElement | null>): number {
  const [spoilings, spoil] = useReducer((n: number) => n + 1, 0);
  useEffect(() => {
    const listening = new AbortController();
    document.fonts.addEventListener('loadingdone', spoil, listening);
    ref.current?.addEventListener('contextrestored', spoil, listening);
    return () => listening.abort();
  }, [ref]);
  return spoilings;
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
  const spoilings = useSpoilings(ref);

  useLayoutEffect(() => {
    const canvas = ref.current;
    const viewpoint = { size, transform };
    const [view, ratio] = [viewOf(viewpoint), window.devicePixelRatio];
    function noteInked(changedAt: number): Inking {
      const pieces = new Map(ink.piecesIn(view));
      last.current = { ink, viewpoint, view, ratio, spoilings, pieces, changedAt };
      return last.current;
    }
    function inkAfresh(changedAt = -Infinity): void {
      const pen = penFor(canvas, viewpoint);
      canvas?.removeAttribute('aria-busy');
      last.current = null;
      if (!pen) return;
      pen.save();
      ink.draw(pen, view);
      pen.restore();
      noteInked(changedAt);
    }

    const inked = last.current;
    const isSound =
      inked?.viewpoint.size === size && inked.ratio === ratio && inked.spoilings === spoilings;
    if (!canvas || !isSound) return inkAfresh(performance.now());
    if (inked.ink !== ink) {
      const pen = canvas.getContext('2d');
      const isStill = inked.viewpoint.transform === transform && !inked.prints;
      if (!pen || !isStill || !shallow(inked.ink.ground, ink.ground))
        return inkAfresh(performance.now());
      const changed = boxOfChanges(inked.pieces, noteInked(performance.now()).pieces);
      return changed ? patch(pen, ink, changed) : undefined;
    }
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
  }, [ref, ink, extent, size, transform, spoilings]);
}
