import type { Treasure } from '#shared/contract/holdings';
import type { TableRow } from '#shared/domain/random-table';
import { isMagic } from '#shared/items';
import { byGm } from '../dice/dice';
import { SPECIAL_ITEM_NAMES } from '../log/holdings';
import type { Play } from '../play';
import {
  drawFrom,
  type RollableTable,
  rollOn,
  type TableResult,
  type Tables,
} from '../tables/rolling';
import { type Holding, type HoldingTrove, namedHolding } from './holding';

const SPECIAL_ITEMS = [
  'plot-devices',
  'trinkets',
  'magic-items',
  'magic-items',
  'magic-items',
  'great-items',
] as const;

/** Without the special item, which is extra. */
export const worthOf = (trove: Treasure): number => trove.coin + trove.goodsWorth;

/** An import may say where the Trove is, and leave it to stocking to say what. */
export const awaitsRoll = (trove: HoldingTrove | undefined): boolean =>
  !trove || (trove.state === 'hidden' && worthOf(trove) === 0 && !trove.goods && !trove.special);

export const liesInHolding = (trove: HoldingTrove | undefined): trove is HoldingTrove =>
  trove?.state === 'hidden' || trove?.state === 'found';

/** The item that was rolled, which may be a row of a table that the first one called. */
export function rowRolled(table: RollableTable, result: TableResult): TableRow | undefined {
  const called = result.steps.flatMap((step) =>
    step.kind === 'row' ? { ...step, rows: table.find?.(step.table)?.rows ?? [] } : [],
  );
  return [{ ...result, rows: table.rows }, ...called]
    .map(({ rows, roll: { value }, written }) => {
      const alike = rows.filter(({ text }) => text === written);
      return alike.find(({ low, high }) => low <= value && value <= high) ?? alike[0];
    })
    .find((row) => row?.abilities ?? row?.price);
}

export function rollTrove(
  play: Play,
  holding: Pick<Holding, 'id' | 'name' | 'level'>,
  tables: Tables,
): Treasure {
  const { dice } = play;
  const { level } = holding;
  const size = dice.roll('3d6', byGm('the Trove’s value'));
  const value = level ** 2 * size.value * 10;
  const share = dice.roll(play.rules.coinShareDice, byGm('tenths of the Trove in coin'));
  const tenths = Math.min(10, Math.max(0, share.value));
  const coin = (value * tenths) / 10;

  const roleRoll = dice.roll('d6', byGm('the special item'));
  const role = SPECIAL_ITEMS[roleRoll.value - 1] ?? SPECIAL_ITEMS[0];
  const table = tables(role);
  const item = rollOn(dice, table, byGm(SPECIAL_ITEM_NAMES[role]));
  const { price, abilities = [] } = rowRolled(table, item) ?? {};
  const worth = role === 'trinkets' ? dice.roll('2d6', byGm('the trinket’s worth')) : null;
  const [goods = ''] = drawFrom(dice, tables('goods'), 1);

  play.log?.({
    type: 'troveRolled',
    holding: namedHolding(holding),
    level,
    size,
    value,
    share,
    tenths,
    item: { ...item, role, roleRoll, worth },
  });
  return {
    coin,
    goods,
    goodsWorth: value - coin,
    special: item.text,
    specialWorth: worth ? worth.value * 100 : (price ?? 0),
    specialIsMagic: isMagic(role),
    specialAbilities: abilities,
  };
}
