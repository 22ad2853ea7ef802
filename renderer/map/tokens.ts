// The party and the Trove, as both windows draw them.
import { distance, type Point } from '#shared/map/squares';
import type { Token } from '#shared/map/tokens';
import { INKS, type Pen } from './inks';
import { drawToken } from './marks';

export function drawGem(pen: Pen, x: number, y: number, size = 1): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  const gem = new Path2D('M-.28-.38H.28L.5-.1L0 .46L-.5-.1Z');
  Object.assign(pen, {
    fillStyle: '#f6dc9a',
    strokeStyle: '#7a5200',
    lineWidth: 0.07,
    lineJoin: 'round',
  });
  pen.fill(gem);
  gem.addPath(new Path2D('M-.5-.1H.5M-.08-.38L-.2-.1L0 .46L.2-.1L.08-.38'));
  pen.stroke(gem);
  pen.restore();
}

/** A party that has not split has no token among `tokens`. */
export function drawParty(pen: Pen, party: Point | null, tokens: Token[]): void {
  const groups = tokens.filter(({ kind }) => kind === 'in hand' || kind === 'waiting');
  if (party && groups.length === 0) drawToken(pen, party.x, party.y, 'P', INKS.party);
  for (const { x, y, kind, text } of groups.toReversed())
    drawToken(pen, x, y, text, kind === 'waiting' ? INKS.waiting : INKS.party);
  for (const token of tokens) {
    const { x, y, kind } = token;
    const isUnderfoot = [party, ...groups].some((group) => group && distance(group, token) < 0.5);
    if (kind === 'borne') drawGem(pen, x + 0.42, y - 0.42, 0.6);
    if (kind === 'dropped') drawGem(pen, x, y + (isUnderfoot ? 0.8 : 0));
  }
}
