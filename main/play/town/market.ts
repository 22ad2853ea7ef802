import { itemsOf, itemsOfKind } from '#records/library/items';
import { gearFrom } from '#rules/characters/gear-text';
import { by } from '#rules/dice/dice';
import type { Play } from '#rules/play';
import type { Character } from '#shared/domain/character';
import type { Item } from '#shared/domain/library';
import type { Database } from '#store/database';
import type { CommandContext, QueryContext } from '../context';
import { itemKey } from '../library/items';
import { enterThalers } from '../thalers';

export type Ware = Item & { id: number; price: number };

const priced = (items: (Item & { id: number })[]): Ware[] =>
  items.flatMap(({ price, ...item }) => (price === null ? [] : { ...item, price }));

/** What any town has for sale. */
export const waresOf = ({ db }: Pick<QueryContext, 'db'>): Ware[] =>
  priced(itemsOfKind(db, 'equipment'));

/** What the GM may choose to sell as well. */
export const raritiesOf = (db: Database): Ware[] =>
  priced(itemsOf(db).filter(({ role }) => role !== 'equipment'));

/** A new character's kit is valued by the market's list, and all but a hireling have some thalers. */
export function endow(ctx: CommandContext, { dice }: Pick<Play, 'dice'>, who: Character): void {
  const singles = waresOf(ctx).filter(({ name }) => gearFrom(name).quantity === 1);
  const prices = new Map(singles.map(({ name, price }) => [itemKey(name), price]));
  for (const gear of who.gear) gear.worth = prices.get(itemKey(gear.name)) ?? 0;
  if (who.hireling) return;
  const roll = dice.roll(ctx.rules.startingThalers, by(who, 'starting thalers'));
  if (roll.value <= 0) return;
  enterThalers(ctx, who.id, roll.value, 'Starting thalers');
  ctx.log({ type: 'thalersRolled', who, roll });
}
