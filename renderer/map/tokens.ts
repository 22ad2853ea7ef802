// The party and the Trove, as both windows draw them.
import { GEM } from '#shared/map/figures';
import type { Point } from '#shared/map/squares';
import { piecesOf, type Token } from '#shared/map/tokens';
import type { Pen } from './inks';
import { drawFigures, drawToken } from './marks';

export function drawGem(pen: Pen, x: number, y: number, size = 1): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  pen.lineJoin = 'round';
  drawFigures(pen, GEM);
  pen.restore();
}

export function drawParty(pen: Pen, party: Point | null, tokens: Token[]): void {
  const { counters, gems } = piecesOf(party, tokens);
  for (const { x, y, text, colour } of counters) drawToken(pen, x, y, text, colour);
  for (const { x, y, size } of gems) drawGem(pen, x, y, size);
}
