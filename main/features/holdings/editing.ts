import type { Commands } from '#play/context';
import { forgetDrop, setBearers } from '#records/bearers';
import { groupInHand } from '#records/groups';
import {
  addRoom,
  holdingRows,
  placeRows,
  removeHolding,
  roomRows,
  roomsOf,
  troveOf,
  troveRows,
} from '#records/holdings';
import { placeNamed } from '#records/places';
import { canBear } from '#rules/expeditions/bearers';
import { worthOf } from '#rules/holdings/trove';
import { squaresOf } from '#shared/map/shapes';
import { roomCalled } from '#shared/map/terms';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import { clearFurniture, hideRock } from './erasing';

/** A place that was made only to hold a Holding goes with the last of them. */
function leavePlace(db: Database, placeId: number): void {
  const isEmpty = holdingRows.of(db, ['placeId', placeId]).length === 0;
  const { implied, notes } = placeRows.get(db, placeId);
  if (isEmpty && implied && notes === '') placeRows.remove(db, placeId);
}

export const editingCommands: Commands<
  `${'holding' | 'room'}.${'update' | 'remove'}` | 'holding.move' | 'room.add' | 'trove.update'
> = {
  'holding.update'({ db }, { id, ...patch }) {
    holdingRows.update(db, id, patch);
    const trove = troveOf(db, id);
    // A plundered Trove keeps the level it was judged at.
    if (trove)
      troveRows.update(db, trove.id, {
        name: patch.name,
        level: trove.state === 'safe' ? undefined : patch.level,
      });
  },

  'holding.remove'(ctx, { id }) {
    const { name, placeId } = holdingRows.get(ctx.db, id);
    ctx.label = `deleting ${name}`;
    removeHolding(ctx.db, id);
    leavePlace(ctx.db, placeId);
  },

  'holding.move'({ db }, { id, place }) {
    const { placeId } = holdingRows.get(db, id);
    holdingRows.update(db, id, { placeId: placeNamed(db, place, false) });
    leavePlace(db, placeId);
  },

  'trove.update'(ctx, { id, ...patch }) {
    const before = troveRows.get(ctx.db, id);
    if (before.state === 'safe') refuse('This Trove has paid out. Undo that to change it.');
    if (patch.roomId && roomRows.get(ctx.db, patch.roomId).holdingId !== before.holdingId) {
      refuse('That room is in another Holding.');
    }
    troveRows.update(ctx.db, id, patch);
    const after = troveRows.get(ctx.db, id);
    const [trove, worth] = [{ troveId: id, name: after.name }, worthOf(after)];
    if (patch.state && patch.state !== before.state)
      ctx.log({ type: 'troveStateSet', ...trove, state: patch.state });
    if (after.roomId !== before.roomId) forgetDrop(ctx.db, id);
    if (after.state === 'carried' && before.state !== 'carried')
      setBearers(
        ctx.db,
        id,
        groupInHand(ctx.db)
          .filter(canBear)
          .map((bearer) => bearer.id),
      );
    if (worth !== worthOf(before)) ctx.log({ type: 'troveWorthSet', ...trove, worth });
  },

  'room.add': ({ db }, { holdingId, name }) => addRoom(db, holdingId, name),

  'room.update'({ db }, { id, ...patch }) {
    const { holdingId, key } = roomRows.get(db, id);
    const displaced = patch.key && roomsOf(db, holdingId).find((room) => room.key === patch.key);
    if (displaced) roomRows.update(db, displaced.id, { key });
    roomRows.update(db, id, { ...patch, ...(patch.name && roomCalled(patch.name)) });
  },

  'room.remove'(ctx, { id }) {
    const { name, holdingId, shape } = roomRows.get(ctx.db, id);
    ctx.label = `deleting ${name}`;
    roomRows.remove(ctx.db, id);
    clearFurniture(ctx.db, holdingId, squaresOf(shape));
    hideRock(ctx.db, holdingId);
  },
};
