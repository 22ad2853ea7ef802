import createGraph, { type Graph, type Node } from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import { distance, type Point } from '#shared/map/squares';
import { centreOfHex, type Grid, type Hex, neighboursOf } from '#shared/region/hexes';

interface Costs {
  /** Of a step into a neighbour. Infinity where it cannot be taken. */
  of(from: Hex, to: Hex): number;
  /** No step costs less. */
  least: number;
}

/** Enough to choose the straightest of equal runs, and never enough to choose a slower one. */
const SWERVING = 1e-6;

/** Its hexes are made as the search reaches them, since building a whole graph takes longer than searching it. */
function graphOf(grid: Grid, costs: Costs): Graph<Point, number> {
  const nodes = new Map<Hex, Node<Point>>();
  function nodeOf(hex: Hex): Node<Point> {
    const node = nodes.get(hex) ?? { id: hex, links: null, data: centreOfHex(grid, hex) };
    nodes.set(hex, node);
    return node;
  }
  return {
    ...createGraph<Point, number>(),
    getNode: (id) => nodeOf(Number(id)),
    forEachLinkedNode(fromId, visit) {
      for (const toId of neighboursOf(grid, Number(fromId))) {
        const data = costs.of(Number(fromId), toId);
        if (data < Infinity) visit(nodeOf(toId), { id: '', fromId, toId, data });
      }
    },
  };
}

/** Both ends included. Null if there is no way. */
export function quickestRun(grid: Grid, from: Hex, to: Hex, costs: Costs): Hex[] | null {
  const [start, end] = [centreOfHex(grid, from), centreOfHex(grid, to)];
  const offLine = ({ x, y }: Point) =>
    Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x)) /
    distance(start, end);
  const found = aStar(graphOf(grid, costs), {
    oriented: true,
    distance: (a, b, link) => link.data + SWERVING * (offLine(a.data) + offLine(b.data)),
    heuristic: (a, b) => distance(a.data, b.data) * costs.least,
  }).find(from, to);
  return found.length > 0 ? found.map(({ id }) => Number(id)).reverse() : null;
}
