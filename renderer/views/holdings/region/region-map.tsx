import {
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
} from 'react';
import type { RegionView } from '#shared/contract/region';
import { distance, type Point } from '#shared/map/squares';
import { chartOf } from '#shared/region/chart';
import { hexagon } from '#shared/region/ground';
import { centreOfHex, columnOf, hexOf, isOnGrid, rowOf } from '#shared/region/hexes';
import { nearestHex } from '#shared/region/model';
import { circle } from '#shared/region/stamps';
import { count } from '#shared/words';
import { useAction, useKeys } from '../../../actions/bindings';
import { onceSettled } from '../../../data/bridge';
import { useLatest } from '../../../hooks/use-steady';
import { INKS } from '../../../map/inks';
import { usePicture } from '../../../map/pictures';
import { paintPaper, paintRegion, piecesOfRegion, stamp } from '../../../map/region-painter';
import { useCamera } from '../../../map/use-camera';
import { type Ink, penFor, usePaintedCanvas } from '../../../map/use-painted-canvas';
import { classes } from '../../../ui/classes';
import { MapFrame, MapHint, MapSheet } from '../map-sheet';
import { ZoomButtons } from '../toolbar';
import type { Gesture } from '../tools/tool';
import { openingOf } from './opening';
import { Pins } from './pins';
import styles from './region.module.css';
import { type Spot, spotAt, spotOfHex, spotOfPlace } from './spot';

const A_DRAG = 4;

export interface RegionMapProps {
  region: RegionView;
  /** By default, where the region says that it is. */
  party?: Point | null | undefined;
  /** Where a lost party believes that it is. */
  ghost?: Point | null | undefined;
  route?: Point[] | undefined;
  chosen?: Spot | null | undefined;
  onPick(spot: Spot): void;
  /** Escape, when there is no drag to cancel. */
  onEscape?: (() => void) | undefined;
  /** What Draw mode adds. */
  drawing?: {
    /** Null leaves the drag to the camera. */
    begin(at: Point, placeId: number | null): Gesture | null;
    addAt(at: Point): void;
    /** A brush is in hand, so pins and double clicks do nothing. */
    isBrushing: boolean;
    shaded: boolean;
    tinted: boolean;
    hint: string | null;
    tools: ReactNode;
  };
}

const placeUnder = ({ target }: MouseEvent): number | null =>
  target instanceof HTMLElement && target.dataset.place ? Number(target.dataset.place) : null;

export function scaleOf({ grid, miles, sheet }: RegionView): string {
  return grid
    ? `1 hex = ${count(miles, 'mile')}`
    : `${count(Math.round(sheet.width * miles), 'mile')} across`;
}

export function RegionMap(props: RegionMapProps) {
  const { region, party = region.party, ghost, route, chosen, onPick, drawing } = props;
  const { grid, sheet: place } = region;
  const [sheet, overlay] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const frame = useRef<HTMLDivElement>(null);
  /** `landing` is a finished gesture, shown until the map has caught up with it. */
  const pointer = useRef<{ from?: Point; gesture?: Gesture | null; landing?: Gesture | null }>({});
  const [, repaint] = useReducer((n: number) => n + 1, 0);

  const image = usePicture(region.picture);
  const [shaded, tinted] = [drawing?.shaded ?? true, drawing?.tinted ?? false];
  // Their owners make these afresh at every render, and inking again is slow.
  const moving = JSON.stringify([party, ghost, route]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `moving` stands for the party and its route
  const chart = useMemo(
    () => ({
      ...chartOf(region, region.places, party),
      troves: region.troves.map(({ at }) => at),
      ghost,
      route,
      known: shaded ? region.known : undefined,
    }),
    [region, moving, shaded],
  );
  const { extent } = chart;
  const heart = chosen?.at ?? party;
  const { size, transform, pointOf, bringIntoView } = useCamera(frame, {
    extent,
    subject: JSON.stringify([region.name, grid, region.picture, !grid && place.width]),
    scales: grid ? [1, 240, 110] : [200 / place.width, 12_000 / place.width, 12_000 / place.width],
    gutter: drawing && grid ? 40 : 0,
    remembers: { opening: (room) => openingOf(chart, room, heart, !drawing) },
    pans: () => !pointer.current.gesture,
  });

  const latest = useLatest({ scale: transform.k, onPick, bringIntoView });
  const ink = useMemo<Ink>(
    () => ({
      draw(pen, view) {
        if (!chart.grid && !image) paintPaper(pen, place);
        const backdrop = image && { image, place };
        paintRegion(pen, chart, view, { scale: latest.current.scale, backdrop, tinted });
      },
      ground: [chart.grid, chart.terrain, chart.ways, image, place, tinted],
      piecesIn: (view) => piecesOfRegion(chart, view, latest.current.scale),
    }),
    [chart, image, place, tinted, latest],
  );
  usePaintedCanvas(sheet, ink, extent, { size, transform });

  useLayoutEffect(() => {
    const shown = pointer.current.gesture ?? pointer.current.landing;
    if (overlay.current) overlay.current.hidden = !chosen && !shown;
    const pen = (chosen || shown) && penFor(overlay.current, { size, transform });
    if (!pen) return;
    const gold = { stroke: INKS.gold, width: 2.5 / transform.k };
    // A chosen pin has a ring of its own.
    if (chosen?.placeId === null) {
      const [d, at] =
        grid && chosen.hex !== null
          ? [hexagon(grid), centreOfHex(grid, chosen.hex)]
          : [circle(0, 0, 7 / transform.k), chosen.at];
      stamp(pen, { d, at: [at], ...gold });
    }
    shown?.preview(pen);
  });

  const { x: heartX, y: heartY } = heart ?? {};
  const isOpen = useRef(false);
  useLayoutEffect(() => {
    if (isOpen.current && heartX !== undefined && heartY !== undefined)
      latest.current.bringIntoView({ x: heartX, y: heartY });
    isOpen.current = true;
  }, [heartX, heartY, latest]);

  function step(across: number, down: number): void {
    if (!grid) return;
    const [x, y] = transform.invert([size.width / 2, size.height / 2]);
    const from = nearestHex(grid, heart ?? { x, y });
    const to = heart ? hexOf(columnOf(from) + across, rowOf(from) + down) : from;
    const spot = spotOfHex(region, isOnGrid(grid, to) ? to : from);
    if (spot) onPick(spot);
  }
  useAction('region.north', grid && (() => step(0, -1)));
  useAction('region.south', grid && (() => step(0, 1)));
  useAction('region.west', grid && (() => step(-1, 0)));
  useAction('region.east', grid && (() => step(1, 0)));

  function hold(change: typeof pointer.current) {
    Object.assign(pointer.current, change);
    repaint();
  }
  const isDragged = ({ clientX: x, clientY: y }: MouseEvent) =>
    distance(pointer.current.from ?? { x, y }, { x, y }) > A_DRAG;
  function press(event: PointerEvent) {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const gesture = event.button === 0 ? drawing?.begin(pointOf(event), placeUnder(event)) : null;
    // A pin keeps the pointer for itself, so that it still hears its click.
    if (gesture && event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
    hold({ gesture: gesture ?? null, from: { x: event.clientX, y: event.clientY } });
  }
  function drag(event: PointerEvent) {
    if (!pointer.current.gesture || !isDragged(event)) return;
    pointer.current.gesture.move(pointOf(event));
    repaint();
  }
  async function release(event: PointerEvent) {
    const { gesture, from } = pointer.current;
    if (gesture) {
      hold({ gesture: null, landing: gesture });
      await gesture.end();
      onceSettled(() => pointer.current.landing === gesture && hold({ landing: null }));
    } else if (from && event.button === 0 && !isDragged(event) && placeUnder(event) === null) {
      const spot = spotAt(region, pointOf(event));
      if (spot) onPick(spot);
    }
  }
  useKeys('Escape', () => (pointer.current.gesture ? hold({ gesture: null }) : props.onEscape?.()));

  type Place = RegionView['places'][number];
  const pick = useCallback((one: Place) => latest.current.onPick(spotOfPlace(one)), [latest]);
  const focus = useCallback(({ at }: Place) => latest.current.bringIntoView(at), [latest]);
  return (
    <MapSheet className={styles.sheet}>
      <MapFrame
        ref={frame}
        aria-label="Region map"
        data-camera={`${transform.k} ${transform.x} ${transform.y}`}
        style={{ cursor: drawing?.isBrushing ? 'crosshair' : 'default' }}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={() => hold({ gesture: null })}
        onDoubleClick={(event) =>
          !drawing?.isBrushing && placeUnder(event) === null && drawing?.addAt(pointOf(event))
        }
      >
        <canvas ref={sheet} />
        <canvas ref={overlay} className={styles.overlay} />
        <div
          className={classes(styles.pins, drawing?.isBrushing && styles.idle)}
          style={{ translate: `${transform.x}px ${transform.y}px` }}
        >
          <Pins
            places={region.places}
            scale={transform.k}
            chosenId={chosen?.placeId ?? null}
            {...{ pick, focus }}
          />
        </div>
      </MapFrame>
      {drawing?.tools}
      <MapHint>
        {drawing?.hint ??
          `${scaleOf(region)}${grid && shaded ? ' · shaded: unseen by players' : ''}`}
      </MapHint>
      <ZoomButtons />
    </MapSheet>
  );
}
