// A library item as gear. What enters play is a copy.
import { itemsHolding } from '#records/library/items';
import { tableFinder } from '#records/library/tables';
import { gearFrom, gearOfItem } from '#rules/characters/gear-text';
import { byGm } from '#rules/dice/dice';
import { rollWithin } from '#rules/tables/rolling';
import { wordKey } from '#shared/abilities/words';
import type { Gear } from '#shared/domain/gear';
import type { Item } from '#shared/domain/library';
import { isMagic, writeItem } from '#shared/items';
import { pluralOf } from '#shared/nouns';
import { capitalised } from '#shared/words';
import type { CommandContext } from '../context';

/** `steps` are the rolls that its text called for. */
export function gearFromLibrary({ db, dice }: CommandContext, item: Item) {
  const { name, role, price, abilities } = item;
  const { text, steps } = rollWithin(
    dice,
    writeItem(item),
    byGm(name),
    tableFinder(db),
    name.length,
  );
  const whole = gearOfItem(text, isMagic(role));
  // Supplies are sold by the lot, as in "20 arrows".
  const { name: each, quantity } = whole.supply ? gearFrom(whole.name) : whole;
  const worth = Math.floor((price ?? 0) / Math.max(1, quantity));
  const lot = quantity > 1 && { name: each, quantity };
  return { gear: { ...whole, ...lot, worth, abilities }, steps };
}

/** "Wands of embers", where there are several. */
export const nameOfSome = (name: string, quantity: number): string =>
  quantity > 1 ? capitalised(withoutArticle(name).replace(/\p{L}+(?= of |$)/u, pluralOf)) : name;

const withoutArticle = (name: string): string => name.replace(/^(an?|the) /i, '');

/** Articles, apostrophes and plurals do not count. */
export const itemKey = (name: string): string => wordKey(withoutArticle(name).replace(/['’]/g, ''));

/** Those whose names may hold the typed one, found without reading every item. */
export const itemsLike = (db: CommandContext['db'], typed: string) =>
  itemsHolding(db, /[a-z]{1,3}/i.exec(withoutArticle(typed))?.[0] ?? '');

/**
 * Gear that was typed by the name of a library item is that item, if it has a price or abilities.
 * A plot device has neither, and its twist is not pinned on whatever shares its name.
 */
export function asInLibrary(ctx: CommandContext, typed: Gear): Gear {
  const item = itemsLike(ctx.db, typed.name).find(
    ({ name, price, abilities }) =>
      (price !== null || abilities.length > 0) && itemKey(name) === itemKey(typed.name),
  );
  if (!item) return typed;
  const { gear } = gearFromLibrary(ctx, item);
  return {
    ...typed,
    name: nameOfSome(gear.name, typed.quantity),
    magic: typed.magic || gear.magic,
    worth: gear.worth,
    abilities: gear.abilities,
    notes: [gear.notes, typed.notes].filter(Boolean).join('\n'),
  };
}
