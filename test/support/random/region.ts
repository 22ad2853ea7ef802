import { hexOf } from '#shared/region/hexes';
import { LAYOUTS, TERRAINS, WAY_KINDS } from '#shared/region/terms';

export function regionInputs({ int, any, flip, maybe, someOf, one, name, none }) {
  const hex = () => hexOf(int(0, 7), int(0, 5));
  const hexes = () => Array.from({ length: int(1, 5) }, hex);
  const terrain = () => maybe(any(TERRAINS));
  return {
    commands: {
      'region.update': () =>
        someOf({
          name: name(),
          miles: int(1, 24),
          milesAcross: int(10, 500),
          soleTerrain: any(TERRAINS),
        }),
      'region.layHexes': () => ({
        layout: any(['odd-q', any(LAYOUTS)]),
        columns: int(7, 12),
        rows: int(5, 9),
      }),
      'region.removeHexes': none,
      'region.alignPicture': () => someOf({ x: int(-2, 2), y: int(-2, 2), width: int(4, 12) }),
      'region.paint': () => ({ hexes: hexes(), terrain: terrain() }),
      'region.fill': () => ({ hex: hex(), terrain: any(TERRAINS) }),
      'region.addWay': () => ({ kind: any(WAY_KINDS), hexes: hexes() }),
      'region.nameWay': () => ({ ...one('hexWays'), name: name() }),
      'region.eraseWays': () => ({ hexes: hexes(), kind: maybe(any(WAY_KINDS)) }),
      'region.note': () => ({ hex: hex(), ...someOf({ name: name(), notes: name() }) }),
      'region.reveal': () => ({ hexes: hexes(), known: flip() }),
      'region.revealPlace': () => ({ ...one('places'), known: flip() }),
    },
    queries: {
      'region.view': none,
      'region.waysAt': () => ({ hex: hex() }),
      'region.forPlayers': none,
    },
  };
}
