import { feature } from '#shared/map/features';
import { squareAt, squaresIn } from '#shared/map/squares';
import { newCampaign } from '../support/campaign';

export const at = (x, y) => squareAt({ x, y });
export const block = (x, y, width, height) => squaresIn({ x, y, width, height });
export const rect = (x, y, width, height, kind = 'rect') => ({ kind, x, y, width, height });

/** Main never decodes a picture, so a signature and any bytes will do. */
export const png = (body = []) =>
  Uint8Array.from([...Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...body]);

export const membersOf = (groups) => groups.flatMap((group) => group.members);

/** An empty Holding, with the GM's drawing tools. */
export function blankMap(game = newCampaign(), details = {}) {
  const holdingId = game.run('holding.create', {
    name: 'Barrow',
    level: 1,
    stock: false,
    ...details,
  });
  const send = (name, input = {}) => game.run(name, { holdingId, ...input });
  const view = () => game.run('holding.view', { id: holdingId });
  const put = (kind, x, y, more) => send('map.addFeature', feature(kind, { x, y }, more));
  const roomView = (id) => view().rooms.find((room) => room.id === id);
  return {
    ...game,
    holdingId,
    send,
    view,
    put,
    roomView,
    map: () => send('map.view'),
    room: (...box) => send('map.addRoom', { shape: rect(...box) }),
    paint: (layer, ...box) => send('map.paint', { layer, squares: block(...box) }),
    /** In the west side of the square at x, y. */
    door: (x, y, door = 'plain', more = {}) =>
      put('door', x, y + 0.5, { angle: 90, door, ...more }),
    reveal: (x, y) => send('explore.reveal', { squares: [at(x, y)], shown: true, area: true }),
    exits: (id) => roomView(id).exits.map(({ way, rooms }) => [way, ...rooms.map((r) => r.id)]),
    seen: () => game.campaign.showing().map.drawing,
  };
}

/** West to east: a hall with the threshold, a door, a corridor, a crypt, a secret door, a vault. */
export function barrow(game = newCampaign()) {
  const g = blankMap(game);
  const [hall, crypt, vault] = [g.room(0, 0, 3, 3), g.room(6, 0, 3, 3), g.room(9, 0, 3, 3)];
  g.paint('floor', 3, 1, 3, 1);
  g.put('threshold', 0.5, 1.5);
  return { ...g, hall, crypt, vault, plain: g.door(3, 1), secret: g.door(9, 1, 'secret') };
}
