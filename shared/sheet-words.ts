// How the parts of a sheet read on paper and in other programs' files.
import type { Gear } from './domain/character';
import type { Task } from './domain/creature';
import { EXPERT } from './terms';
import { count } from './words';

export const rankOf = ({ master, letters }: Task): string =>
  master ? 'MASTER' : EXPERT.slice(0, letters);

export const countedGear = ({ name, quantity }: Gear): string =>
  quantity === 1 ? name : `${quantity} ${name}`;

export function gearRemarks({ inUse, twoHanded, magic, broken, worth }: Gear): string {
  const remarks = [
    inUse && 'in use',
    twoHanded && 'two-handed',
    magic && 'magic',
    broken && 'broken',
    worth > 0 && `worth ${count(worth, 'thaler')}`,
  ];
  return remarks.filter(Boolean).join(', ');
}
