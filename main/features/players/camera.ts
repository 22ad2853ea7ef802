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

/** The part of it that is nearest the party, and no more than `most` across. */
export function around(extent: Box, party: Point | null, most: number): Box {
  if (!party) return extent;
  const [width, height] = [Math.min(extent.width, most), Math.min(extent.height, most)];
  return {
    x: clamp(party.x - width / 2, extent.x, extent.x + extent.width - width),
    y: clamp(party.y - height / 2, extent.y, extent.y + extent.height - height),
    width,
    height,
  };
}

/** At true scale there is no fitting the map in, so the party is kept in the middle. */
function following(extent: Box, party: Point | null, toScale: boolean): Box {
  const box = around(extent, party, MOST_SQUARES);
  if (!party || !toScale) return box;
  return { ...box, x: party.x - box.width / 2, y: party.y - box.height / 2 };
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
    focus: frame?.holdingId === holdingId ? frame.box : following(extent, map.party, toScale),
    turns,
    inches: toScale ? inches : null,
    ping: ping?.holdingId === holdingId ? ping : null,
  };
  return { holdingId, map, mask, camera };
}
