// How the parts of a sheet read in brief, on paper and in other programs' files.

import type { Task } from './domain/creature';
import type { Gear } from './domain/gear';
import { writeItem } from './items';
import { EXPERT, WAY_TITLES, WAYS, type Way } from './terms';
import { capitalised, count } from './words';

/** The Ways taken, most levels first. */
export const rankedWays = (ways: Record<Way, number>): Way[] =>
  WAYS.filter((way) => ways[way] > 0).sort((a, b) => ways[b] - ways[a]);

/** "Practitioner 2 / Fighter 1" */
export const titleOfWays = (ways: Record<Way, number>): string =>
  rankedWays(ways)
    .map((way) => `${WAY_TITLES[way]} ${ways[way]}`)
    .join(' / ');

export const rankOf = ({ master, letters }: Task): string =>
  master ? 'MASTER' : EXPERT.slice(0, letters);

export const countedGear = ({ name, quantity }: Pick<Gear, 'name' | 'quantity'>): string =>
  quantity === 1 ? name : `${quantity} ${name}`;

/** One line, as gear is typed. */
export const notedGear = (gear: Gear): string =>
  writeItem({ name: countedGear(gear), text: gear.notes.trim().replace(/\s*\n\s*/g, ' ') });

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

/** Wounds of one name, said once: "Scar ×3". */
export const woundsByName = <Wound extends { name: string }>(wounds: Wound[]) =>
  [...Map.groupBy(wounds, ({ name }) => capitalised(name))].map(([name, same]) => ({
    label: same.length > 1 ? `${name} ×${same.length}` : name,
    same,
  }));
