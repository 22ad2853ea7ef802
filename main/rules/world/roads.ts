import createGraph from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import { type Hex, stepsBetween } from '#shared/region/hexes';
import type { Terrain } from '#shared/region/terms';
import { ranked } from './ground';
import type { Wilds } from './wilds';

/** How loath a builder is to cross each. Nothing but an existing road costs less than 1. */
const TOIL: Record<Terrain, number> = {
  plain: 2,
  farmland: 2,
  desert: 3,
  forest: 3,
  hills: 4,
  'deep forest': 6,
  marsh: 8,
  mountains: 12,
  water: Number.POSITIVE_INFINITY,
};
/** So that a road keeps to one bank, and crosses where it must. */
const BRIDGE = 3;
const FAR_FROM_HOME = 5;

/** Joins each town to the nearest before it, and the last-reached of them to the world beyond the map. */
export function layRoads({ ground, terrain, rivers }: Wilds, mainland: Hex[], towns: Hex[]) {
  const { grid } = ground;
  const land = new Set(mainland);
  const graph = createGraph();
  for (const hex of mainland)
    for (const next of ground.around(hex))
      if (next > hex && land.has(next)) graph.addLink(hex, next);

  const [wet, paved] = [new Set(rivers.flat()), new Set(towns.slice(0, 1))];
  const toil = (hex: Hex) =>
    paved.has(hex)
      ? 1
      : TOIL[terrain.get(hex) ?? 'water'] + BRIDGE * Number(wet.has(hex) || ground.isEdge(hex));
  const finder = aStar(graph, {
    distance: (a, b) => (toil(Number(a.id)) + toil(Number(b.id))) / 2,
    heuristic: (a, b) => stepsBetween(grid, Number(a.id), Number(b.id)),
  });

  const roads: Hex[][] = [];
  /** It is built from the far end, until it meets a road that is already there. */
  function build(from: Hex): void {
    const reached = towns.filter((town) => paved.has(town));
    const [to = from] = ranked(reached, (town) => -stepsBetween(grid, town, from));
    const found = finder.find(to, from).map(({ id }) => Number(id));
    const way = found[0] === from ? found : found.toReversed();
    const road = way.slice(0, way.findIndex((hex) => paved.has(hex)) + 1);
    for (const hex of road) paved.add(hex);
    if (road.length > 1) roads.push(road);
  }

  const [home = 0] = towns;
  for (const town of ranked(towns, (hex) => -stepsBetween(grid, home, hex))) build(town);
  const toTown = ground.stepsFrom(towns, (hex) => land.has(hex));
  const borders = mainland.filter(
    (hex) => ground.isEdge(hex) && stepsBetween(grid, home, hex) >= FAR_FROM_HOME,
  );
  const [gate] = ranked(borders, (hex) => -(toTown.get(hex) ?? 0) - toil(hex));
  if (gate !== undefined) build(gate);
  return roads;
}
