import { z } from 'zod';
import { count, listOf, number } from '#shared/words';
import { event } from './define';
import { int, named, text } from './parts';
import { acquiredBy, storedHolder } from './treasury';
import { bad, say, strong } from './words';

const people = z.array(named);

export const inTurn = (some: z.infer<typeof people>) =>
  some.flatMap((one, i) => say`${i === 0 ? '' : i < some.length - 1 ? ', ' : ' and '}${one}`);

const find = z.object({ thalers: int, gear: z.object({ name: text, quantity: int }).nullable() });
type Find = z.infer<typeof find>;

export function describeFind({ thalers, gear }: Find): string {
  if (!gear) return count(thalers, 'thaler');
  return gear.quantity === 1 ? gear.name : `${gear.name} × ${number(gear.quantity)}`;
}

/** All the thalers as one sum, and then the gear. */
export function describeLoot(finds: Find[]): string[] {
  const thalers = finds.reduce((sum, one) => sum + one.thalers, 0);
  const coin = thalers > 0 ? [{ thalers, gear: null }] : [];
  return [...coin, ...finds.filter(({ gear }) => gear)].map(describeFind);
}

export const GROUP_EVENTS = {
  partySplit: event('note', { going: people, waiting: people }, ({ going, waiting }) => [
    say`The party splits`,
    say`Going on: ${inTurn(going)}`,
    say`Waiting: ${inTurn(waiting)}`,
  ]),

  groupFollowed: event('note', { members: people }, ({ members }) => [
    say`Meanwhile, ${inTurn(members)}`,
  ]),

  wanderersSought: event('note', { members: people }, ({ members }) => [
    say`A wanderer roll for ${inTurn(members)}`,
  ]),

  groupsRejoined: event('note', { members: people }, ({ members }) => [
    say`Together again: ${inTurn(members)}`,
  ]),

  troveBorne: event('note', { name: text, bearers: people }, ({ name, bearers }) => [
    say`The Trove of ${strong(name)} is borne by ${inTurn(bearers)}`,
  ]),

  /** `key` is that of the nearest room. */
  troveDropped: event('note', { name: text, key: int.nullable() }, ({ name, key }) => [
    say`The Trove of ${strong(name)} ${bad('is dropped')}${key === null ? '' : ` at room ${key}`}`,
  ]),

  lootTaken: event('note', { to: storedHolder, finds: z.array(find), from: text }, (taken) => [
    say`${strong(listOf(describeLoot(taken.finds)))} ${acquiredBy(taken.to, 0)}`,
    say`Loot from ${taken.from}`,
  ]),
};
