import { placePicture } from '#play/map-size';
import { activeCharacters } from '#records/characters';
import { EMPTY_TROVE, roomRows, troveRows } from '#records/holdings';
import { writeLayer } from '#records/map-layers';
import { featureRows } from '#records/maps';
import { insertHolding } from '#records/whole-holding';
import { partyLevel } from '#rules/growth/plunder';
import type { FoundHolding } from '#shared/map/found-holding';
import type { Database } from '#store/database';
import { storePicture } from '#store/pictures';

/** At the party's level and with nobody in it, so that stocking is the GM's next step. */
export function addHolding(db: Database, found: FoundHolding): number {
  const { name, picture } = found;
  const level = partyLevel(activeCharacters(db));
  const holdingId = insertHolding(db, '', { ...found, level });
  for (const layer of ['floor', 'cave', 'water'] as const)
    writeLayer(db, holdingId, layer, found[layer], true);
  for (const item of found.features) featureRows.insert(db, { ...item, holdingId, linkId: null });
  const roomIds = new Map(
    found.rooms.map((room) => [room.key, roomRows.insert(db, { ...room, holdingId })]),
  );
  // An empty Trove keeps its room until stocking fills it.
  const roomId = found.troveKey && roomIds.get(found.troveKey);
  if (roomId) troveRows.insert(db, { ...EMPTY_TROVE, holdingId, roomId, name, level });
  if (picture) {
    const { bytes, ...placement } = picture;
    placePicture(db, holdingId, { ...placement, hash: storePicture(db, bytes, 'map') });
  }
  return holdingId;
}
