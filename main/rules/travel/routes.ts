import createGraph, { type Graph, type Link, type Node } from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import type { Point } from '#shared/map/squares';
import { centreOfHex, type Grid, type Hex, neighboursOf } from '#shared/region/hexes';

interface Costs {
  /** Of a step into a neighbour. Infinity where it cannot be taken. */
  of(from: Hex, to: Hex): number;
  /** No step costs less. */
  least: number;
}

interface Cell extends Point {
  hex: Hex;
  exits: { node: Node<Cell>; link: Link<Cell> }[] | null;
}

/** Enough to choose the straightest of equal runs, and never enough to choose a slower one. */
const SWERVING = 1e-6;

/** Hexes are made as a search first reaches them, since building a whole graph takes far longer than searching it. */
function graphOf(grid: Grid): Graph<Cell, Cell> {
  const nodes = new Map<Hex, Node<Cell>>();
  function nodeOf(hex: Hex): Node<Cell> {
    let node = nodes.get(hex);
    if (!node) {
      const { x, y } = centreOfHex(grid, hex);
      node = { id: hex, links: null, data: { hex, x, y, exits: null } };
      nodes.set(hex, node);
    }
    return node;
  }
  return {
    ...createGraph<Cell, Cell>(),
    getNode: (id) => nodeOf(Number(id)),
    forEachLinkedNode(fromId, visit) {
      const { data } = nodeOf(Number(fromId));
      data.exits ??= neighboursOf(grid, data.hex).map((toId) => ({
        node: nodeOf(toId),
        link: { id: '', fromId, toId, data },
      }));
      for (const { node, link } of data.exits) visit(node, link);
    },
  };
}

/** It holds no terrain, so it serves for as long as the grid is the same. */
let kept: { key: string; graph: Graph<Cell, Cell> } | undefined;

/** Both ends included. Null if there is no way. */
export function quickestRun(grid: Grid, from: Hex, to: Hex, costs: Costs): Hex[] | null {
  if (from === to) return [from];
  const key = JSON.stringify(grid);
  if (kept?.key !== key) kept = { key, graph: graphOf(grid) };
  const [start, end] = [centreOfHex(grid, from), centreOfHex(grid, to)];
  const toGo = ({ x, y }: Point) => Math.sqrt((end.x - x) ** 2 + (end.y - y) ** 2);
  const swerving = SWERVING / toGo(start);
  const offLine = ({ x, y }: Point) =>
    Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x));
  const found = aStar(kept.graph, {
    oriented: true,
    distance: (_a, _b, { data, toId }) =>
      costs.of(data.hex, Number(toId)) + swerving * offLine(data),
    heuristic: ({ data }) => toGo(data) * costs.least,
  }).find(from, to);
  // A hex that no finite step reaches is found all the same, with nothing before it.
  return found.length > 1 ? found.map(({ data }) => data.hex).reverse() : null;
}
