// How the parts of a sheet read in brief, on paper and in other programs' files.

import { timeLeft, writeAbility } from './abilities/write';
import type { AbilityView, UsesLeft } from './contract/party';
import type { Condition } from './domain/ability';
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

export const rankOf = ({ master, letters }: Pick<Task, 'master' | 'letters'>): string =>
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

export const usesLeft = ({ type, left, of }: UsesLeft): string =>
  `${left} of ${of} left${type === 'a day' ? ' today' : ''}`;

/** Its line, and then what is left of it, which is as secret as the line. */
export function countedPower({ ability, counts }: AbilityView): string {
  const line = [writeAbility({ ...ability, hidden: false }), ...counts.map(usesLeft)].join(' · ');
  return ability.hidden ? `%%${line}%%` : line;
}

export function timedCondition(condition: Omit<Condition, 'abilities'>): string {
  const left = timeLeft(condition);
  return left ? `${condition.name} (${left})` : condition.name;
}

/** Tells namesakes apart, as the roster's columns about gear must: "Potion", "Potion #2". */
export function toldApart(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const nth = (seen.get(name) ?? 0) + 1;
    seen.set(name, nth);
    return nth === 1 ? name : `${name} #${nth}`;
  });
}

/** Wounds of one name, said once: "Scar ×3". */
export const woundsByName = <Wound extends { name: string }>(wounds: Wound[]) =>
  [...Map.groupBy(wounds, ({ name }) => capitalised(name))].map(([name, same]) => ({
    label: same.length > 1 ? `${name} ×${same.length}` : name,
    same,
  }));
