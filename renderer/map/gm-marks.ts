// What only the GM's map carries: keys, residents and the Trove.

import type { HoldingView } from '#shared/contract/holdings';
import type { MapModel, Shape } from '#shared/map/model';
import { heartOf, squaresOf } from '#shared/map/shapes';
import { distance, type Point } from '#shared/map/squares';
import { piecesOf } from '#shared/map/tokens';
import { INKS, type Pen, write } from './inks';
import { drawToken } from './marks';
import { groundPath, squarePath } from './paths';
import { type Piece, pieceAt } from './pieces';
import { drawGem, drawParty } from './tokens';

/** In squares. It is a key of four digits. */
const WIDEST_MARK = 3;

export const shapePath = (shape: Shape): Path2D =>
  shape.kind === 'ellipse'
    ? groundPath({ built: [], cave: [], ellipses: [shape] })
    : squarePath(squaresOf(shape));

/** In the corner of a square room, as on a printed map, and near the top of any other. */
function keyPlace(shape: Shape, key: number): Point {
  if (shape.kind === 'rect') return { x: shape.x + (key > 9 ? 0.7 : 0.5), y: shape.y + 0.48 };
  const { x, y } = heartOf(shape);
  return { x, y: y - (shape.kind === 'ellipse' && shape.height < 4 ? 0.9 : 1.25) };
}

/** Each drawn room's key, and its tokens and Trove in a row. */
function marksOf(map: MapModel, holding: HoldingView, withResidents: boolean) {
  const party = withResidents ? map.party : null;
  return map.rooms.flatMap(({ id, key, shape }) => {
    if (!shape) return [];
    const room = holding.rooms.find((each) => each.id === id);
    const groups = (withResidents && room?.residents) || [];
    const tokens = groups.flatMap(({ members, block }) => {
      const living = members.filter(({ defeat }) => !defeat).length;
      return living > 0
        ? { living, colour: block.level > holding.level ? INKS.leader : INKS.red }
        : [];
    });
    const hasTrove = (room?.hasTrove ?? false) && !(withResidents && holding.trove?.droppedIn);
    const heart = heartOf(shape);
    const things = tokens.length + Number(hasTrove);
    // They make way for the party.
    const y =
      party && distance(party, heart) < things / 2 + 0.5 && Math.abs(party.y - heart.y) < 0.9
        ? party.y + 1.05
        : heart.y;
    const at = (i: number) => ({ x: heart.x + (i - (things - 1) / 2) * 1.08, y });
    return {
      key: { text: `${key}`, ...keyPlace(shape, key) },
      tokens: tokens.map((token, i) => ({ ...token, ...at(i) })),
      gem: hasTrove ? at(things - 1) : null,
    };
  });
}

/** The middle of everything that `paintKeys` draws, each about a square across. */
export const placesOfMarks = (map: MapModel, holding: HoldingView): Point[] =>
  [
    ...marksOf(map, holding, true).flatMap(({ key, tokens, gem }) => [key, ...tokens, gem]),
    map.party,
    ...holding.tokens,
  ].filter((place) => place !== null);

/** Each thing that `paintKeys` draws. */
export function piecesOfKeys(map: MapModel, holding: HoldingView, withResidents: boolean): Piece[] {
  const { counters, gems } = piecesOf(map.party, holding.tokens);
  return [
    ...marksOf(map, holding, withResidents).flatMap(({ key, tokens, gem }) => [
      key,
      ...tokens,
      ...(gem ? [gem] : []),
    ]),
    ...(withResidents ? [...counters, ...gems] : []),
  ].map((mark) => pieceAt(mark, mark, WIDEST_MARK));
}

export function paintKeys(
  pen: Pen,
  map: MapModel,
  holding: HoldingView,
  withResidents: boolean,
): void {
  for (const { key, tokens, gem } of marksOf(map, holding, withResidents)) {
    write(pen, key.text, key.x, key.y, 1.15, INKS.ink, INKS.floor);
    for (const { x, y, living, colour } of tokens) drawToken(pen, x, y, `${living}`, colour);
    if (gem) drawGem(pen, gem.x, gem.y);
  }
  if (withResidents) drawParty(pen, map.party, holding.tokens);
}
