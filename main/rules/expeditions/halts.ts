// What the party has stopped for, from one command to the next.
import type { Halt } from '#shared/map/halt';
import type { Feature, MapModel } from '#shared/map/model';

export type Halted = MapModel & { halt: Halt | null };

export const haltOf = ({ halt, party }: Halted): Halt | null =>
  halt && halt.at.x === party?.x && halt.at.y === party.y ? halt : null;

export const inFront = (map: Halted): Feature[] =>
  haltOf(map)?.ids.flatMap((id) => map.features.find((item) => item.id === id) ?? []) ?? [];

/** Changes the halt that there is, or makes one where the party stands. */
export function amendHalt(map: Halted, change: (halt: Halt) => Partial<Halt>): void {
  if (!map.party) return;
  const halt = haltOf(map) ?? { at: map.party, ids: [], waived: [], goal: null };
  map.halt = { ...halt, ...change(halt) };
}

export const putInFront = (map: Halted, things: Feature[]): void =>
  amendHalt(map, ({ ids }) => ({ ids: [...new Set([...ids, ...things.map(({ id }) => id)])] }));

export function waive(map: Halted, traps: Feature[]): void {
  if (traps.length === 0) return;
  const passed = traps.map(({ id }) => id);
  amendHalt(map, ({ ids, waived }) => ({
    ids: ids.filter((id) => !passed.includes(id)),
    waived: [...waived, ...passed],
  }));
}
