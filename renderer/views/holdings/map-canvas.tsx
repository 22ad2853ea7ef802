import {
  type PointerEvent,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
} from 'react';
import type { Position } from '#shared/contract/campaign';
import type { HoldingView } from '#shared/contract/holdings';
import { drawingOf, type Ground, groundOf } from '#shared/map/drawing';
import { squaresAround } from '#shared/map/features';
import type { Feature } from '#shared/map/model';
import { boundsOfDrawing } from '#shared/map/outlines';
import { boxOfPicture } from '#shared/map/plan';
import type { Point } from '#shared/map/squares';
import { useKeys } from '../../actions/bindings';
import { onceSettled } from '../../data/bridge';
import { paintKeys, piecesOfKeys, shapePath } from '../../map/gm-marks';
import { INKS, type Pen } from '../../map/inks';
import { drawMark } from '../../map/marks';
import { grid, paintMap, piecesOfMap } from '../../map/painter';
import { groundPath } from '../../map/paths';
import { usePicture } from '../../map/pictures';
import { useCamera } from '../../map/use-camera';
import { type Ink, penFor, usePaintedCanvas } from '../../map/use-painted-canvas';
import { Tolls } from './forecast/tolls';
import { MapFrame, MapSheet } from './map-sheet';
import { handlesOf } from './tools/select-tools';
import type { Gesture, MapContext, Tool } from './tools/tool';
import { usePlayersFrame } from './use-players-frame';

const BLANK_SHEET = { x: 0, y: 0, width: 28, height: 20 };
const NO_GROUND: Ground = { built: [], cave: [], ellipses: [] };

interface Props {
  holding: HoldingView;
  context: MapContext;
  mode: Position['mode'];
  tool: Tool;
  selected: Feature | undefined;
  /** Escape, when there is no drag to cancel. */
  onEscape(): void;
  children: ReactNode;
}

function paintSelection(pen: Pen, { context: { map, plan, roomId }, selected, mode }: Props): void {
  Object.assign(pen, {
    strokeStyle: INKS.gold,
    fillStyle: INKS.floor,
    lineWidth: 0.14,
    lineJoin: 'round',
  });
  const shape = map.rooms.find(({ id }) => id === roomId)?.shape;
  if (selected) {
    pen.beginPath();
    pen.arc(selected.x, selected.y, 0.7, 0, 2 * Math.PI);
    pen.stroke();
  } else if (shape) {
    const isCave =
      shape.kind === 'squares' && shape.squares.every((square) => plan.cave.has(square));
    pen.stroke(isCave ? groundPath({ ...NO_GROUND, cave: shape.squares }) : shapePath(shape));
    for (const item of map.features)
      if (
        item.kind === 'door' &&
        squaresAround(item).some((square) => plan.roomAt.get(square) === roomId)
      )
        drawMark(pen, item);
    for (const { corner } of mode === 'draw' && shape.kind !== 'squares' ? handlesOf(shape) : []) {
      pen.strokeRect(corner.x - 0.16, corner.y - 0.16, 0.32, 0.32);
      pen.fillRect(corner.x - 0.16, corner.y - 0.16, 0.32, 0.32);
    }
  }
}

export function MapCanvas(props: Props) {
  const { holding, context, mode, tool, children } = props;
  const { map, plan } = context;
  const [sheet, overlay] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const frame = useRef<HTMLDivElement>(null);
  /** `landing` is a finished gesture, shown until the map has caught up with it. */
  const pointer = useRef<{ gesture?: Gesture | null; landing?: Gesture | null; at?: Point | null }>(
    {},
  );
  const [, repaint] = useReducer((n: number) => n + 1, 0);

  const { rooms, water, features, picture, revealed } = map;
  const image = usePicture(picture?.hash);
  const drawing = useMemo(
    () => drawingOf({ rooms, water, features }, plan),
    [rooms, water, features, plan],
  );
  const unmarked = useMemo(() => JSON.stringify({ ...drawing, marks: [] }), [drawing]);
  const seen = useMemo(() => {
    if (mode !== 'explore') return null;
    if (picture) return { ...NO_GROUND, built: revealed };
    return groundOf({ rooms }, plan, new Set(revealed), (a, b) => plan.passage(a, b));
  }, [rooms, picture, revealed, plan, mode]);
  const scene = useMemo(() => {
    const backdrop = image && picture && { image, place: boxOfPicture(picture) };
    return { drawing, backdrop, party: null, seen: seen && groundPath(seen) };
  }, [picture, drawing, image, seen]);

  const extent = useMemo(
    () => (picture ? boxOfPicture(picture) : (boundsOfDrawing(drawing) ?? BLANK_SHEET)),
    [picture, drawing],
  );
  const { size, transform, pointOf } = useCamera(frame, {
    extent,
    subject: JSON.stringify([map.seed, map.picture]),
    scales: [1, 160, map.picture ? 160 : 32],
    gutter: mode === 'stock' ? 0 : 40,
    pans: () => !pointer.current.gesture,
  });

  const ink = useMemo<Ink>(
    () => ({
      draw(pen, view) {
        if (mode === 'draw' && !scene.backdrop) grid(pen, view, '#2a231714');
        paintMap(pen, scene, view);
        if (mode === 'draw' && scene.backdrop) grid(pen, view, '#00b7ff99');
        Object.assign(pen, { strokeStyle: '#ffffffcc', lineWidth: 0.07 });
        for (const { shape } of scene.backdrop ? map.rooms : [])
          if (shape) pen.stroke(shapePath(shape));
        paintKeys(pen, map, holding, mode !== 'draw');
      },
      ground: [unmarked, scene.backdrop?.image, map.picture, map.rooms, mode],
      piecesIn: () => [
        ...piecesOfMap(scene.drawing, seen ?? NO_GROUND),
        ...piecesOfKeys(map, holding, mode !== 'draw'),
      ],
    }),
    [scene, unmarked, seen, map, holding, mode],
  );
  usePaintedCanvas(sheet, ink, extent, { size, transform });
  const paintPlayersFrame = usePlayersFrame(holding.id);

  // What follows the pointer lies over the map, which is then not inked again for every move.
  useLayoutEffect(() => {
    const over = penFor(overlay.current, { size, transform });
    if (!over) return;
    const { gesture, landing, at } = pointer.current;
    if (mode === 'explore') paintPlayersFrame(over);
    paintSelection(over, props);
    (gesture ?? landing ?? (at && tool.hovers ? tool.begin(at, context) : null))?.preview(over);
  });

  function hold(change: typeof pointer.current) {
    Object.assign(pointer.current, change);
    repaint();
  }
  function press(event: PointerEvent) {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const gesture = event.button === 0 ? tool.begin(pointOf(event), context) : null;
    if (gesture) event.currentTarget.setPointerCapture(event.pointerId);
    hold({ gesture });
  }
  async function release() {
    const { gesture } = pointer.current;
    if (!gesture) return;
    hold({ gesture: null, landing: gesture, at: null });
    await gesture.end();
    onceSettled(() => pointer.current.landing === gesture && hold({ landing: null }));
  }
  useKeys('Escape', () =>
    pointer.current.gesture ? hold({ gesture: null, at: null }) : props.onEscape(),
  );

  return (
    <MapSheet>
      <MapFrame
        ref={frame}
        aria-label={`Map of ${holding.name}`}
        data-camera={`${transform.k} ${transform.x} ${transform.y}`}
        style={{ cursor: tool.action === 'tool.select' ? 'default' : 'crosshair' }}
        onPointerDown={press}
        onPointerMove={(event) => {
          pointer.current.gesture?.move(pointOf(event));
          if (pointer.current.gesture || tool.hovers) hold({ at: pointOf(event) });
        }}
        onPointerUp={release}
        onPointerCancel={() => hold({ gesture: null })}
        onPointerLeave={() => hold({ at: null })}
      >
        <canvas ref={sheet} />
        <canvas ref={overlay} />
        <Tolls holding={holding} map={map} plan={plan} transform={transform} />
      </MapFrame>
      {children}
    </MapSheet>
  );
}
