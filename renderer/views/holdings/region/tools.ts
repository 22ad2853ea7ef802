import {
  Brush,
  Eraser,
  Eye,
  EyeOff,
  Grid3x3,
  type LucideIcon,
  MousePointer2,
  PaintBucket,
  Route,
  Waves,
} from 'lucide-react';
import type { ActionId } from '#shared/actions';
import type { RegionView } from '#shared/contract/region';
import type { Point } from '#shared/map/squares';
import { hexagon } from '#shared/region/ground';
import {
  centreOfHex,
  type Grid,
  type Hex,
  hexAt,
  lineOfHexes,
  neighboursOf,
} from '#shared/region/hexes';
import { LOOKS } from '#shared/region/looks';
import { circle, curve, ONCE } from '#shared/region/stamps';
import type { Terrain, WayKind } from '#shared/region/terms';
import { act } from '../../../data/commands';
import { INKS } from '../../../map/inks';
import { stamp } from '../../../map/region-painter';
import { drag, type Gesture } from '../tools/tool';
import { pinFor } from './spot';

export interface Hand {
  region: RegionView;
  /** Null takes hexes off the map. */
  terrain: Terrain | null;
  /** How many rings of neighbours a brush takes in. */
  reach: number;
}

export interface RegionTool {
  action: ActionId;
  icon: LucideIcon;
  hint: string | null;
  /** Null leaves the drag to the camera. */
  begin(at: Point, hand: Hand, placeId: number | null): Gesture | null;
  uses?: ('terrain' | 'reach')[];
  /** It runs from one hex to another. */
  joins?: true;
}

/** Follows the pointer from hex to hex, however fast it moves. */
function trail(
  { grid }: RegionView,
  from: Point,
  make: (grid: Grid, hexes: Hex[]) => Omit<Gesture, 'move'>,
  retraces = false,
): Gesture | null {
  if (!grid) return null;
  const hexes: Hex[] = [];
  const move = (to: Point) => {
    const [last, hex] = [hexes.at(-1), hexAt(grid, to)];
    if (hex === null) return;
    for (const next of last === undefined ? [hex] : lineOfHexes(grid, last, hex).slice(1)) {
      if (retraces && next === hexes.at(-2)) hexes.pop();
      else hexes.push(next);
    }
  };
  move(from);
  return {
    move,
    preview: (pen) => make(grid, hexes).preview(pen),
    end: () => (hexes.length > 0 ? make(grid, hexes).end() : undefined),
  };
}

function brush(
  colour: (hand: Hand) => string,
  end: (hexes: Hex[], hand: Hand) => Promise<unknown>,
): RegionTool['begin'] {
  return (from, hand) =>
    trail(hand.region, from, (grid, passed) => {
      let hexes = [...new Set(passed)];
      for (let ring = 0; ring < hand.reach; ring++)
        hexes = [...new Set(hexes.flatMap((hex) => [hex, ...neighboursOf(grid, hex)]))];
      const at = hexes.map((hex) => centreOfHex(grid, hex));
      return {
        preview: (pen) => stamp(pen, { d: hexagon(grid), at, fill: colour(hand) }),
        end: () => end(hexes, hand),
      };
    });
}

const way = (kind: WayKind): Pick<RegionTool, 'begin' | 'joins'> => ({
  joins: true,
  begin: (from, { region }) =>
    trail(
      region,
      from,
      (grid, hexes) => ({
        preview: (pen) =>
          stamp(pen, {
            d: curve(hexes.map((hex) => centreOfHex(grid, hex))),
            at: ONCE,
            stroke: INKS.gold,
            width: 0.08,
          }),
        end: () => act('region.addWay', { kind, hexes }),
      }),
      true,
    ),
});

const knowing = (known: boolean): Pick<RegionTool, 'begin' | 'uses'> => ({
  uses: ['reach'],
  begin: brush(
    () => (known ? '#fffaf099' : '#2a231766'),
    (hexes) => act('region.reveal', { hexes, known }),
  ),
});

export const SELECT: RegionTool = {
  action: 'tool.select',
  icon: MousePointer2,
  hint: null,
  begin: (from, { region }, id) =>
    id === null
      ? null
      : drag(
          from,
          (pen, to) => {
            const d = circle(0, 0, (11 * window.devicePixelRatio) / pen.getTransform().a);
            if (to !== from) stamp(pen, { d, at: [to], fill: `${INKS.gold}bb` });
          },
          (to) => (to === from ? undefined : act('place.move', { id, at: pinFor(region, to, id) })),
        ),
};

const HEX_TOOLS: RegionTool[] = [
  {
    action: 'region.terrain',
    icon: Brush,
    hint: 'Drag to paint terrain.',
    uses: ['terrain', 'reach'],
    begin: brush(
      ({ terrain }) => (terrain ? LOOKS[terrain].colour : INKS.paper),
      (hexes, { terrain }) => act('region.paint', { hexes, terrain }),
    ),
  },
  {
    action: 'region.fill',
    icon: PaintBucket,
    hint: 'Click a hex to repaint it, and all like it that it joins.',
    uses: ['terrain'],
    begin({ x, y }, { region: { grid }, terrain }) {
      const hex = grid && hexAt(grid, { x, y });
      return hex === null
        ? null
        : drag(
            { x, y },
            () => {},
            () => act('region.fill', { hex, terrain }),
          );
    },
  },
  { action: 'region.river', icon: Waves, hint: 'Drag a river from its source.', ...way('river') },
  { action: 'region.road', icon: Route, hint: 'Drag a road from hex to hex.', ...way('road') },
  {
    action: 'tool.erase',
    icon: Eraser,
    hint: 'Drag to rub out rivers and roads.',
    uses: ['reach'],
    begin: brush(
      () => `${INKS.red}55`,
      (hexes) => act('region.eraseWays', { hexes }),
    ),
  },
  {
    action: 'tool.reveal',
    icon: Eye,
    hint: 'Drag over the hexes that the players know.',
    ...knowing(true),
  },
  {
    action: 'tool.hide',
    icon: EyeOff,
    hint: 'Drag to hide hexes from the players.',
    ...knowing(false),
  },
];

const ALIGN: RegionTool = {
  action: 'tool.align',
  icon: Grid3x3,
  hint: 'Drag a point of the picture to where it belongs among the hexes.',
  begin: (from, { region: { sheet } }) =>
    drag(
      from,
      (pen, to) => stamp(pen, { d: curve([from, to]), at: ONCE, stroke: INKS.gold, width: 0.05 }),
      (to) =>
        act('region.alignPicture', { x: sheet.x + to.x - from.x, y: sheet.y + to.y - from.y }),
    ),
};

export const toolsOf = ({ grid, picture }: RegionView): RegionTool[] =>
  grid ? [SELECT, ...HEX_TOOLS, ...(picture ? [ALIGN] : [])] : [SELECT];
