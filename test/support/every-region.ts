import { hexOf } from '#shared/region/hexes';

/** Gives each of the region's tables something to hold, and the players something to know. */
export function drawRegion({ run, rows }) {
  if (!run('region.view').grid) run('region.layHexes', { layout: 'odd-q', columns: 12, rows: 8 });
  const hexes = [0, 1, 2].map((column) => hexOf(column, 0));
  run('region.update', { name: 'The Sedge Marches', miles: 5 });
  run('region.paint', { hexes, terrain: 'marsh' });
  run('region.addWay', { kind: 'river', hexes });
  run('region.nameWay', { id: rows('hexWays').at(-1).id, name: 'Slowwater' });
  run('region.note', { hex: hexes[1], name: 'Bittern Flats', notes: 'A drowned milestone.' });
  run('region.reveal', { hexes, known: true });
  run('region.revealPlace', { id: rows('places')[0].id, known: true });
}
