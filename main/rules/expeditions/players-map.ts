import type { PlayersMap } from '#shared/contract/players';
import { groundOf, markOf, WALL } from '#shared/map/drawing';
import { isUnfound, squaresAround } from '#shared/map/features';
import type { Feature, MapModel } from '#shared/map/model';
import type { Plan } from '#shared/map/plan';
import type { Point } from '#shared/map/squares';
import {
  inOrder,
  midpoint,
  type Segment,
  type Square,
  STEPS,
  sideBetween,
} from '#shared/map/squares';
import type { DoorKind } from '#shared/map/terms';
import { entrancesOf } from '../holdings/ways';
import { disguised } from './disguise';

/** What anyone standing there would notice. The rest shows only once the GM says it is known. */
function isPlainToSee(item: Feature): boolean {
  if (item.kind === 'trap' || item.kind === 'label') return item.known;
  return item.kind !== 'wall' && !isUnfound(item);
}

/** A door does not look locked, stuck or barred until somebody has tried it. */
const seemingKind = ({ door, known }: Feature): DoorKind =>
  ['locked', 'stuck', 'barred'].includes(door) && !known ? 'plain' : door;

/** A room's outer wall lies just outside it, so where a passage ends against it this one must too. */
function wallBetween(plan: Plan, a: Square, b: Square): Segment {
  const [from, to] = sideBetween(a, b);
  const outward = (Number(plan.roomAt.has(a)) - Number(plan.roomAt.has(b))) * (WALL / 2);
  const shifted = ({ x, y }: Point) => ({
    x: x + (to.y - from.y) * outward,
    y: y - (to.x - from.x) * outward,
  });
  return [shifted(from), shifted(to)];
}

/** A door in the middle of a square that has not been seen shows on the side that has. */
function recessedDoors(plan: Plan, shown: Set<Square>, inSight: Set<Feature>): Feature[] {
  return [...shown].flatMap((square) =>
    STEPS.flatMap((step) => {
      const door = plan.sight(square, square + step);
      if (typeof door === 'string' || inSight.has(door)) return [];
      return { ...door, ...midpoint(...sideBetween(square, square + step)) };
    }),
  );
}

/**
 * The map as the players know it, built only from the squares they have seen and what can be
 * seen from there. It holds no id and no key, and its order comes from position alone.
 */
export function playersMap(map: MapModel, truePlan: Plan, seen: Square[]): PlayersMap {
  const { plan, shown, rock } = map.picture
    ? { plan: truePlan, shown: new Set(seen), rock: new Set() }
    : disguised(map, truePlan, seen);
  const inSight = map.features.filter(
    (item) => isPlainToSee(item) && squaresAround(item).some((square) => shown.has(square)),
  );
  const marks = [...inSight, ...(map.picture ? [] : recessedDoors(plan, shown, new Set(inSight)))]
    .map((item) => ({
      ...markOf(item),
      door: seemingKind(item),
      opened: item.opened && seemingKind(item) === item.door,
      text: item.kind === 'label' ? item.text : '',
    }))
    .sort((a, b) => a.y - b.y || a.x - b.x || a.kind.localeCompare(b.kind));
  const water = inOrder(map.water).filter((square) => shown.has(square));
  const party = map.party && { x: map.party.x, y: map.party.y };
  if (map.picture) {
    return {
      pictured: true,
      party,
      drawing: { built: [], cave: [], ellipses: [], walls: [], openings: [], water, marks },
    };
  }

  const sight = (from: Square, to: Square) => (rock.has(to) ? 'wall' : plan.sight(from, to));
  const [walls, openings]: [Segment[], Segment[]] = [[], []];
  for (const square of inOrder(shown)) {
    for (const step of STEPS) {
      const passage = sight(square, square + step);
      const isShown = shown.has(square + step);
      const leadsOn =
        passage === 'open' || (passage !== 'wall' && ['arch', 'portcullis'].includes(passage.door));
      if (isShown && step > 0 && passage === 'wall')
        walls.push(wallBetween(plan, square, square + step));
      if (!isShown && leadsOn) openings.push(sideBetween(square, square + step));
    }
  }
  const ground = groundOf(map, plan, shown, sight);
  return { pictured: false, party, drawing: { ...ground, water, walls, openings, marks } };
}

/** All that can be reached without finding a secret door, or crossing a part of a picture that may hold one. */
export function withoutSecrets(map: MapModel, plan: Plan): Square[] {
  const revealed = new Set(map.picture ? map.revealed : []);
  const isSafe = (square: Square) => plan.isCharted(square) || revealed.has(square);
  const canStep = (from: Square, to: Square) =>
    isSafe(to) && plan.seemingPassage(from, to) !== 'wall';
  return [...plan.flood(entrancesOf(map, plan).filter(isSafe), canStep).keys()];
}
