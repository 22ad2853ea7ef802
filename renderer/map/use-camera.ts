import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { type RefObject, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Box, Point } from '#shared/map/squares';
import { useAction, useKeys } from '../actions/bindings';
import { useSize } from '../hooks/use-size';

const PAN_STEP = 80;
const SWIPE_LINGERS = 400;

/** The point in the middle of the frame, and the pixels to a unit. */
export interface Shot {
  middle: Point;
  k: number;
}

interface Options {
  /** What fitting shows. It is fitted again when `subject` or the frame's size changes. */
  extent: Box;
  subject: string;
  /** The least, most and largest fitted pixels to a unit. */
  scales: readonly [number, number, number];
  /** Pixels kept clear at the left, for a toolbar. */
  gutter?: number;
  /** It comes back to where it was left for this `subject`. At first it shows any `opening`. */
  remembers?: { opening(size: { width: number; height: number }): Shot | null };
  /** Whether a press of the main button is the camera's. */
  pans(event: MouseEvent): boolean;
}

const leftAt = new Map<string, Shot>();

/** Drag, wheel, pinch, two-finger swipe and keys, for an element that shows part of a plane. */
export function useCamera(ref: RefObject<HTMLElement | null>, options: Options) {
  const size = useSize(ref);
  const [transform, setTransform] = useState(zoomIdentity);
  const latest = useRef(options);
  latest.current = options;
  const behaviour = useMemo(() => zoom<HTMLElement, unknown>(), []);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    // A wheel comes in large whole notches, and a trackpad in a stream of small ones.
    let swipedAt = -Infinity;
    const isSwipe = ({ ctrlKey, deltaX, deltaY, timeStamp }: WheelEvent) => {
      if (ctrlKey) return false;
      if (deltaX !== 0 || Math.abs(deltaY) < 40 || timeStamp - swipedAt < SWIPE_LINGERS)
        swipedAt = timeStamp;
      return swipedAt === timeStamp;
    };
    const [least, most] = latest.current.scales;
    behaviour
      .scaleExtent([least, most])
      .filter((event: Event) => {
        if (event instanceof WheelEvent) return !isSwipe(event);
        return (
          event instanceof MouseEvent &&
          event.type !== 'dblclick' &&
          (event.button !== 0 || latest.current.pans(event))
        );
      })
      .on('zoom', ({ transform: now }: D3ZoomEvent<HTMLElement, unknown>) => {
        const { subject, remembers } = latest.current;
        if (remembers) {
          const [x, y] = now.invert([element.clientWidth / 2, element.clientHeight / 2]);
          leftAt.set(subject, { middle: { x, y }, k: now.k });
        }
        setTransform(now);
      });
    const selection = select(element).call(behaviour);
    selection.on('wheel.swipe', (event: WheelEvent) => {
      const { k } = selection.property('__zoom');
      if (isSwipe(event)) behaviour.translateBy(selection, -event.deltaX / k, -event.deltaY / k);
    });
    return () => void selection.on('.zoom .swipe', null);
  }, [ref, behaviour]);

  const move = (to: typeof transform) =>
    ref.current && behaviour.transform(select(ref.current), to);
  const centre = ({ x, y }: Point, k: number) =>
    move(zoomIdentity.translate(size.width / 2 - x * k, size.height / 2 - y * k).scale(k));
  function showAll() {
    const { extent, scales, gutter = 0 } = latest.current;
    const [width, height] = [size.width - gutter, size.height];
    const k = Math.max(
      scales[0],
      Math.min(scales[2], (width - 36) / extent.width, (height - 76) / extent.height),
    );
    const [x, y] = [extent.x + extent.width / 2, extent.y + extent.height / 2];
    centre({ x: x - gutter / 2 / k, y }, k);
  }
  function open() {
    const { subject, remembers } = latest.current;
    const left = remembers && leftAt.get(subject);
    const shot = left ?? remembers?.opening(size);
    if (shot) centre(shot.middle, shot.k);
    else showAll();
    if (!left) leftAt.delete(subject);
  }
  const refit = useRef(open);
  refit.current = open;
  const occasion = size.width > 0 && `${options.subject} ${size.width} ${size.height}`;
  useLayoutEffect(() => {
    if (occasion) refit.current();
  }, [occasion]);

  const zoomBy = (factor: number) => ref.current && behaviour.scaleBy(select(ref.current), factor);
  const pan = (x: number, y: number) =>
    move(transform.translate((x * PAN_STEP) / transform.k, (y * PAN_STEP) / transform.k));
  useAction('map.fit', showAll);
  useAction('map.zoomIn', () => zoomBy(1.3));
  useAction('map.zoomOut', () => zoomBy(1 / 1.3));
  useKeys('ArrowLeft', () => pan(1, 0));
  useKeys('ArrowRight', () => pan(-1, 0));
  useKeys('ArrowUp', () => pan(0, 1));
  useKeys('ArrowDown', () => pan(0, -1));

  function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left = 0, top = 0 } = ref.current?.getBoundingClientRect() ?? {};
    const [x, y] = transform.invert([clientX - left, clientY - top]);
    return { x, y };
  }
  function bringIntoView(point: Point): void {
    const [x, y] = transform.apply([point.x, point.y]);
    if (size.width > 0 && Math.min(x, y, size.width - x, size.height - y) < 0)
      centre(point, transform.k);
  }
  return { size, transform, pointOf, bringIntoView };
}
