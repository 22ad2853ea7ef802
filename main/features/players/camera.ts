// What part of the map the players see. It follows from what they know, and from the GM's frame.
import { campaignRow } from '#records/campaign';
import { mapPreference } from '#records/players-screen';
import type { Camera } from '#shared/contract/players-screen';
import { boundsOfDrawing } from '#shared/map/outlines';
import type { Box, Point } from '#shared/map/squares';
import type { Spot } from '#shared/map/tokens';
import type { Database } from '#store/database';
import { mapForPlayers } from './map';

/** Any more, and a square could not be made out from across a room. */
const MOST_SQUARES = 60;

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

function around(extent: Box, party: Point | null, toScale: boolean): Box {
  if (!party) return extent;
  const [width, height] = [
    Math.min(extent.width, MOST_SQUARES),
    Math.min(extent.height, MOST_SQUARES),
  ];
  const [x, y] = [party.x - width / 2, party.y - height / 2];
  if (toScale) return { x, y, width, height };
  return {
    x: clamp(x, extent.x, extent.x + extent.width - width),
    y: clamp(y, extent.y, extent.y + extent.height - height),
    width,
    height,
  };
}

/** The map of the Holding that the party was last in. Null until some of one has been seen. */
export function floorOf(db: Database, ping: Spot | null = null) {
  const { holdingId } = campaignRow.get(db, 1);
  if (holdingId === null) return null;
  const { map, mask } = mapForPlayers(db, holdingId, false);
  const extent = mask?.place ?? boundsOfDrawing(map.drawing);
  if (!extent) return null;
  const { frame, toScale, inches, turns } = mapPreference.get(db);
  const camera: Camera = {
    focus: frame?.holdingId === holdingId ? frame.box : around(extent, map.party, toScale),
    turns,
    inches: toScale ? inches : null,
    ping: ping?.holdingId === holdingId ? ping : null,
  };
  return { holdingId, map, mask, camera };
}
