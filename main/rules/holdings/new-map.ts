import { UNSAVED } from '#shared/domain/creature';
import type { Feature, Shape } from '#shared/map/model';
import { squaresOf } from '#shared/map/shapes';
import { centreOf } from '#shared/map/squares';
import type { Style } from '#shared/map/terms';
import type { Dice } from '../dice/dice';
import type { Tables } from '../tables/rolling';
import type { Holding, Room } from './holding';
import { layOut } from './layout/index';
import { addRooms, furnish } from './rooms';
import { armTraps } from './traps';

export const rollSeed = (dice: Dice): string =>
  `${dice.roll('d99999', { who: '', why: 'seed', roller: 'app' }).value}`;

/** Ways to other Holdings are the GM's own work, and become stairs in the inner rooms. */
function keptLinks(features: Feature[], rooms: Shape[]): Feature[] {
  return features
    .filter(({ linkId }) => linkId !== null)
    .map((link, i) => {
      const squares = squaresOf(rooms.at(-1 - (i % rooms.length)) ?? null);
      const at = centreOf(squares[Math.floor(squares.length / 4)] ?? 0);
      return { ...link, ...at, kind: 'stairs', door: 'plain' };
    });
}

/** Replaces the map. The rooms keep their text and residents, and the Trove's stays the farthest. */
export function rollMap(
  dice: Dice,
  tables: Tables,
  holding: Holding,
  { style, seed, fewestRooms = 0 }: { style: Style; seed: string; fewestRooms?: number },
): void {
  const sketch = layOut(style, seed, Math.max(fewestRooms, holding.rooms.length));
  const added = addRooms(holding, sketch.rooms.length - holding.rooms.length);
  const troveRoomId = holding.trove?.roomId;
  holding.rooms.sort((a, b) => Number(a.id === troveRoomId) - Number(b.id === troveRoomId));
  for (const [i, room] of holding.rooms.entries()) {
    room.key = i + 1;
    room.shape = sketch.rooms[i] ?? null;
  }

  const { floor, cave, water } = sketch;
  const features = [
    ...keptLinks(holding.features, sketch.rooms),
    ...armTraps(sketch.features, { style, seed, level: holding.level }).map((item) => ({
      ...item,
      id: UNSAVED,
    })),
  ];
  const unexplored = { revealed: [], party: null, picture: null };
  Object.assign(holding, { style, seed, floor, cave, water, features, ...unexplored });

  const others: Room[] = [];
  for (const room of added) {
    const name = room.shape && sketch.named.get(room.shape);
    if (name) furnish(dice, tables, holding, [room], name);
    else others.push(room);
  }
  furnish(dice, tables, holding, others);
}
