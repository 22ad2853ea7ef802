import { INKS } from './inks';
import { distance, type Point } from './squares';

/** A place on some Holding's map. */
export interface Spot extends Point {
  holdingId: number;
}

/** A group of a party that has split, or a Trove that is borne or has been dropped. */
export interface Token extends Point {
  kind: 'in hand' | 'waiting' | 'borne' | 'dropped';
  text: string;
}

/** What to draw, in order. A party that has not split has no token among `tokens`. */
export function piecesOf(party: Point | null, tokens: Token[]) {
  const groups = tokens.filter(({ kind }) => kind === 'in hand' || kind === 'waiting');
  const whole = party && groups.length === 0 ? [{ ...party, kind: 'in hand', text: 'P' }] : [];
  const counters = [...whole, ...groups.toReversed()].map(({ x, y, kind, text }) => ({
    x,
    y,
    text,
    colour: kind === 'waiting' ? INKS.waiting : INKS.party,
  }));
  const gems = tokens.flatMap((token) => {
    const { x, y, kind } = token;
    if (kind === 'borne') return { x: x + 0.42, y: y - 0.42, size: 0.6 };
    const isUnderfoot = [party, ...groups].some((group) => group && distance(group, token) < 0.5);
    if (kind !== 'dropped') return [];
    // It peeps out from under a token, without straying over the wall into another room.
    return isUnderfoot ? { x: x - 0.42, y: y + 0.2, size: 0.7 } : { x, y, size: 1 };
  });
  return { counters, gems };
}
