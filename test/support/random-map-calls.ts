import { lines } from '#resources/conditions';
import { feature } from '#shared/map/features';
import { squaresIn } from '#shared/map/squares';
import { DOOR_KINDS, DOOR_TRIES, FEATURE_KINDS, TRAP_STATES } from '#shared/map/terms';
import { STYLES } from '#shared/terms';

const TRAPS = ['', 'Alertness or 1d6 to the party', '2 charges: summons 1d2 wolves\na bell rings'];

/** The makers for maps, the atlas and the players' screen, from `randomInputs`' own helpers. */
export function randomMapInputs({ int, any, flip, maybe, someOf, idOf, one, name, none, png }) {
  const map = (from = 'holdings') => ({ holdingId: idOf(from) });
  const point = () => ({ x: int(-4, 60) / 2, y: int(-4, 60) / 2 });
  const box = () => ({ x: int(-2, 30), y: int(-2, 30), width: int(1, 9), height: int(1, 9) });
  const squares = () => squaresIn(box());
  const pin = () => ({ x: int(0, 10) / 10, y: int(0, 10) / 10 });
  const details = () =>
    someOf({
      angle: any([90, 37]),
      length: int(1, 9),
      door: any(DOOR_KINDS),
      text: name(),
      known: flip(),
      opened: flip(),
      linkId: maybe(idOf('holdings')),
      abilities: lines(any(TRAPS), 'when sprung'),
    });

  const commands = {
    'atlas.setPicture': () => ({ bytes: maybe(png) }),
    'place.add': () => ({ name: name(), at: maybe(pin()) }),
    'place.move': () => ({ ...one('places'), at: pin() }),
    'holding.stock': () => ({ ...one('holdings'), kindId: maybe(idOf('bestiary')) }),
    'holding.rollMap': () => ({
      ...one('holdings'),
      style: maybe(any(STYLES)),
      seed: any(['', name()]),
    }),
    'room.furnish': () => one('rooms'),

    'map.paint': () => ({ ...map(), layer: any(['floor', 'cave', 'water']), squares: squares() }),
    'map.erase': () => ({ ...map(), squares: squares() }),
    'map.addRoom': () => ({
      ...map(),
      shape: any([
        { kind: any(['rect', 'ellipse']), ...box() },
        { kind: 'squares', squares: squares() },
      ]),
      ...someOf({ roomId: idOf('rooms') }),
    }),
    'map.moveRoom': () => ({ ...one('rooms'), by: { x: int(-5, 5), y: int(-5, 5) } }),
    'map.addFeature': () => ({ ...map(), ...feature(any(FEATURE_KINDS), point(), details()) }),
    'map.updateFeature': () => ({ ...one('mapFeatures'), ...someOf(point()), ...details() }),
    'map.removeFeature': () => one('mapFeatures'),
    'map.setPicture': () => ({
      ...map(),
      picture: maybe({ width: any([600, 900]), height: 400, bytes: png }),
    }),
    'map.alignPicture': () => ({
      ...map('maps WHERE picture IS NOT NULL'),
      ...someOf({ pixelsPerSquare: int(40, 99) / 2, offsetX: int(-9, 9), offsetY: 0.5 }),
    }),

    'explore.reveal': () => ({ ...map(), squares: squares(), shown: flip(), area: flip() }),
    'explore.moveParty': () => ({ ...map(), to: point() }),
    'explore.enter': () => ({ roomId: idOf('rooms') }),
    'explore.leave': () => map(any(['holdings', 'maps WHERE partyX IS NOT NULL'])),
    'explore.follow': () => ({ featureId: idOf('mapFeatures WHERE linkId') }),
    'trap.spring': () => ({
      ...one("mapFeatures WHERE kind = 'trap'"),
      subjects: any([[], [{ type: 'character', id: idOf('characters') }]]),
    }),
    'explore.goOn': () => ({ ...map(), goal: maybe({ type: 'out' }) }),
    'explore.search': () => map(any(['holdings', 'maps WHERE partyX IS NOT NULL'])),
    'door.try': () => ({ ...one("mapFeatures WHERE kind = 'door'"), how: any(DOOR_TRIES) }),
    'door.open': () => ({ ...one("mapFeatures WHERE door = 'locked'"), withKey: flip() }),
    'trap.mark': () => ({ ...one("mapFeatures WHERE kind = 'trap'"), state: any(TRAP_STATES) }),
    'trap.disarm': () => one("mapFeatures WHERE kind = 'trap' AND known"),
    'explore.turn': () => map(),
    'explore.aid': none,
    'explore.everyoneRolls': () => ({ task: any(['Alertness', name()]) }),
    'explore.lightTorch': () => any([{}, { kind: 'torch' }, { kind: 'lantern' }]),
    'explore.douseTorch': none,

    'screen.set': () =>
      someOf({
        show: any(['auto', 'party', 'region', 'town', 'map', 'fight', 'handout']),
        blank: flip(),
        exactHits: flip(),
        handoutId: maybe(idOf('handouts')),
      }),
    'handout.add': () => ({ name: name(), bytes: png }),
    'screen.setMap': () => someOf({ inches: any([null, 43]), toScale: flip(), turns: any([0, 3]) }),
    'screen.lock': () => ({ locked: flip() }),
    'screen.frame': () => ({
      holdingId: idOf('holdings'),
      box: { x: 1, y: 2, width: 9, height: 6 },
    }),
    'handout.update': () => ({ ...one('handouts'), ...someOf({ name: name(), seen: flip() }) }),
    'handout.show': () => one('handouts'),
    'handout.remove': () => one('handouts'),
  };

  const queries = {
    'map.view': () => map(),
    'explore.front': () => ({ ...map(), roomId: maybe(idOf('rooms')) }),
    'explore.thing': () => one('mapFeatures'),
    'explore.party': none,
    'map.key': () => map(),
    'map.forPlayers': () => ({ ...map(), whole: flip() }),
    'screen.settings': none,
    'screen.status': none,
    'screen.mask': none,
  };
  return { commands, queries };
}
