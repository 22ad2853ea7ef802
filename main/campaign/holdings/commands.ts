import { drawFrom } from '#rules/dice/random-table';
import { say, strong, told } from '#rules/telling';
import { refuse } from '#shared/refusal';
import { count, nameKey } from '#shared/words';
import type { Database } from '#store/database';
import type { Commands, Under } from '../context';
import { libraryOf } from '../library/content';
import { stockResidents, stockTrove } from './stocking';
import { holdingRows, placeRows, roomRows, troveOf, troveRows, worthOf } from './tables';

function removeHolding(db: Database, id: number): void {
  db.run("DELETE FROM troves WHERE holdingId = ? AND state <> 'safe'", id);
  // Those who have fought stay, as part of that fight's record.
  db.run(
    `DELETE FROM monsterGroups WHERE holdingId = ? AND id NOT IN (
       SELECT groupId FROM monsters JOIN combatants ON monsterId = monsters.id)`,
    id,
  );
  holdingRows.remove(db, id);
}

export const holdingCommands: Commands<
  Under<'place' | 'holding' | 'trove'> | `room.${'add' | 'update' | 'remove'}`
> = {
  'place.rename': ({ db }, { id, name }) => placeRows.update(db, id, { name }),

  'place.remove'(ctx, { id }) {
    ctx.label = `deleting ${placeRows.get(ctx.db, id).name}`;
    for (const holding of holdingRows.of(ctx.db, ['placeId', id]))
      removeHolding(ctx.db, holding.id);
    placeRows.remove(ctx.db, id);
  },

  'holding.create'(ctx, { name, level, place, stock, kindId }) {
    const { db } = ctx;
    const placeName = place || name;
    const known = placeRows.all(db).find((row) => nameKey(row.name) === nameKey(placeName));
    const placeId = known?.id ?? placeRows.insert(db, { name: placeName });
    const [threshold = ''] = stock ? drawFrom(ctx.dice, libraryOf(db).tables('thresholds'), 1) : [];
    const holding = holdingRows.get(
      db,
      holdingRows.insert(db, { placeId, name, level, threshold, notes: '' }),
    );
    if (stock) {
      stockResidents(ctx, holding, kindId);
      stockTrove(ctx, holding);
    }
    ctx.label = `creating ${name}`;
    return holding.id;
  },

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
    if (holdingRows.of(ctx.db, ['placeId', placeId]).length === 0)
      placeRows.remove(ctx.db, placeId);
  },

  'holding.rollResidents': (ctx, { id, kindId }) =>
    stockResidents(ctx, holdingRows.get(ctx.db, id), kindId),

  'holding.rollTrove': (ctx, { id }) => stockTrove(ctx, holdingRows.get(ctx.db, id)),

  'trove.update'(ctx, { id, ...patch }) {
    const before = troveRows.get(ctx.db, id);
    if (before.state === 'safe') refuse('This Trove has paid out. Undo that to change it.');
    if (patch.roomId && roomRows.get(ctx.db, patch.roomId).holdingId !== before.holdingId) {
      refuse('That room is in another Holding.');
    }
    troveRows.update(ctx.db, id, patch);
    const after = troveRows.get(ctx.db, id);
    const title = say`Trove of ${strong(after.name)}`;
    if (after.state !== before.state) ctx.log(told('plunder', say`The ${title} is ${after.state}`));
    if (worthOf(after) !== worthOf(before)) {
      ctx.log(told('ruling', say`The GM sets the ${title} to ${count(worthOf(after), 'thaler')}`));
    }
  },

  'room.add'({ db }, { holdingId, name }) {
    const key =
      db.number(
        'SELECT max(key) FROM rooms WHERE holdingId = ?',
        holdingRows.get(db, holdingId).id,
      ) + 1;
    return roomRows.insert(db, { holdingId, key, name, readAloud: '', notes: '' });
  },

  'room.update'({ db }, { id, ...patch }) {
    const { holdingId, key } = roomRows.get(db, id);
    const displaced =
      patch.key && roomRows.first(db, 'WHERE holdingId = ? AND key = ?', holdingId, patch.key);
    if (displaced) roomRows.update(db, displaced.id, { key });
    roomRows.update(db, id, patch);
  },

  'room.remove'(ctx, { id }) {
    ctx.label = `deleting ${roomRows.get(ctx.db, id).name}`;
    roomRows.remove(ctx.db, id);
  },
};
