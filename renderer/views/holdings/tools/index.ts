import type { Position } from '#shared/contract/campaign';
import { hide, party, reveal, ruler } from './explore-tools';
import { door, label, pillar, stairs, threshold, trap, wall } from './feature-tools';
import { align, area, cave, corridor, erase, room, round, water } from './floor-tools';
import { point } from './point-tool';
import { arrange, look } from './select-tools';
import type { Tool } from './tool';

/** The first is the one that Escape returns to. */
export function toolsFor(mode: Position['mode'], hasPicture: boolean): [Tool, ...Tool[]] {
  if (mode === 'stock') return [look];
  if (mode === 'explore') return [look, party, reveal, hide, ruler, point];
  return [
    arrange,
    room,
    round,
    area,
    corridor,
    cave,
    water,
    wall,
    door,
    stairs,
    pillar,
    trap,
    label,
    threshold,
    erase,
    ...(hasPicture ? [align] : []),
  ];
}
