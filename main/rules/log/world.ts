import { count } from '#shared/words';
import { event } from './define';
import { int, named, text } from './parts';
import { say, strong } from './words';

export const WORLD_EVENTS = {
  worldGenerated: event(
    'note',
    { name: text, seed: text, columns: int, rows: int, home: named, holdings: int },
    ({ name, seed, columns, rows, home, holdings }) => [
      say`A new world: ${strong(name)}, around ${home}`,
      say`Seed ${seed} · ${columns} × ${rows} hexes · ${count(holdings, 'Holding')}`,
    ],
  ),
};
