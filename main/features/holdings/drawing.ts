import type { Commands, Under } from '#play/context';
import { checkSize, placePicture } from '#play/map-size';
import { addRoom, holdingRows, roomRows } from '#records/holdings';
import { writeLayer } from '#records/map-layers';
import { featureRows, loadMap, mapRows } from '#records/maps';
import { checkAbilities } from '#rules/library/checks';
import { squaresAround } from '#shared/map/features';
import { alignment, shape as shapeSchema } from '#shared/map/model';
import { Plan } from '#shared/map/plan';
import { moved, squaresOf } from '#shared/map/shapes';
import { inOrder } from '#shared/map/squares';
import { guessGrid } from '#shared/pictures';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import { storePicture } from '#store/pictures';
import { erase, hideRock } from './erasing';

function checkLink(db: Database, holdingId: number, linkId: number | null | undefined): void {
  if (linkId && holdingRows.get(db, linkId).id === holdingId)
    refuse('Choose another Holding for it to lead to.');
}

export const mapCommands: Commands<Under<'map'>> = {
  'map.paint'({ db }, { holdingId, layer, squares }) {
    mapRows.get(db, holdingId);
    if (layer !== 'water')
      writeLayer(db, holdingId, layer === 'cave' ? 'floor' : 'cave', squares, false);
    writeLayer(db, holdingId, layer, squares, true);
    checkSize(db, holdingId);
  },

  'map.erase': ({ db }, { holdingId, squares }) => erase(db, holdingId, squares),

  'map.addRoom'(ctx, { holdingId, roomId, shape }) {
    const id = roomId ?? addRoom(ctx.db, holdingId);
    const room = roomRows.get(ctx.db, id);
    if (room.holdingId !== holdingId) refuse('That room is in another Holding.');
    roomRows.update(ctx.db, id, {
      shape: shape.kind === 'squares' ? { ...shape, squares: inOrder(shape.squares) } : shape,
    });
    if (room.shape) ctx.label = `reshaping room ${room.key}`;
    checkSize(ctx.db, holdingId);
    if (room.shape) hideRock(ctx.db, holdingId);
    return id;
  },

  // A room takes its doors, furniture, water and fog along. A picture stays, and so does its fog.
  'map.moveRoom'({ db }, { id, by }) {
    const { holdingId, shape } = roomRows.get(db, id);
    const there =
      shapeSchema.safeParse(shape && moved(shape, by)).data ?? refuse('The room cannot go there.');
    const map = loadMap(db, holdingId);
    const { roomAt } = new Plan(map);
    const own = new Set(squaresOf(shape));
    for (const item of map.features) {
      const rooms = squaresAround(item).flatMap((square) => roomAt.get(square) ?? []);
      if (rooms.length > 0 && rooms.every((roomId) => roomId === id))
        featureRows.update(db, item.id, { x: item.x + by.x, y: item.y + by.y });
    }
    for (const layer of ['cave', 'water', 'revealed'] as const) {
      if (layer === 'revealed' && map.picture) continue;
      const squares = map[layer].filter((square) => own.has(square));
      writeLayer(db, holdingId, layer, squares, false);
      writeLayer(db, holdingId, layer, squaresOf(moved({ kind: 'squares', squares }, by)), true);
    }
    roomRows.update(db, id, { shape: there });
    checkSize(db, holdingId);
  },

  'map.addFeature'(ctx, item) {
    const { features } = loadMap(ctx.db, item.holdingId);
    checkLink(ctx.db, item.holdingId, item.linkId);
    checkAbilities('abilities', item.abilities);
    // There is one threshold, and one thing of a kind in a place.
    const replaced = features.filter(
      (other) =>
        other.kind === item.kind &&
        item.kind !== 'wall' &&
        (item.kind === 'threshold' || (other.x === item.x && other.y === item.y)),
    );
    for (const { id } of replaced) featureRows.remove(ctx.db, id);
    ctx.label = `new ${item.kind}`;
    return featureRows.insert(ctx.db, item);
  },

  'map.updateFeature'({ db }, { id, ...patch }) {
    const { holdingId, door } = featureRows.get(db, id);
    checkLink(db, holdingId, patch.linkId);
    checkAbilities('abilities', patch.abilities ?? []);
    // Knowing that a door was locked is not knowing that it is secret, nor the other way about.
    if (patch.door && patch.door !== door)
      featureRows.update(db, id, { known: false, opened: false });
    featureRows.update(db, id, patch);
  },

  'map.removeFeature': ({ db }, { id }) => featureRows.remove(db, id),

  'map.setPicture'({ db }, { holdingId, picture }) {
    const before = loadMap(db, holdingId).picture;
    if (!picture) {
      mapRows.update(db, holdingId, { picture: null, placement: null });
      hideRock(db, holdingId);
      return;
    }
    const { width, height, bytes } = picture;
    // Another version of the same picture keeps its grid.
    const grid = before?.width === width ? alignment.parse(before) : guessGrid(picture);
    placePicture(db, holdingId, { ...grid, width, height, hash: storePicture(db, bytes, 'map') });
  },

  'map.alignPicture'({ db }, { holdingId, ...grid }) {
    const picture = loadMap(db, holdingId).picture ?? refuse('This map has no picture.');
    const {
      pixelsPerSquare = picture.pixelsPerSquare,
      offsetX = picture.offsetX,
      offsetY = picture.offsetY,
    } = grid;
    placePicture(db, holdingId, { ...picture, pixelsPerSquare, offsetX, offsetY });
  },
};
