import type { Roll } from '#shared/domain/dice';
import { NOTHING, type RandomTable, type TableRow } from '#shared/domain/random-table';
import { isItemKind, readItem } from '#shared/items';
import type { TableRole } from '#shared/library-sections';
import { refuse } from '#shared/refusal';
import { type Ask, type Dice, pick } from '../dice/dice';
import type { TableStep } from '../log/table-rolls';
import { endlessLoop } from './loops';
import { piecesOf, withChoicesMade } from './text';

const MAX_DEPTH = 20;
/** Rows that each call two more would reach a million rolls within that depth. */
const MAX_CALLS = 200;

export type FindTable = (name: string) => RollableTable | undefined;

export interface RollableTable extends RandomTable {
  role?: TableRole | null;
  /** Finds the tables that its rows call. */
  find?: FindTable;
}

export type Tables = (role: TableRole) => RollableTable;

const distance = (row: TableRow, value: number) => Math.max(0, row.low - value, value - row.high);

/** One roll on a table, with all the dice and tables that its result leads to. */
class TableRoll {
  readonly steps: TableStep[] = [];
  private depth = 0;
  private calls = 0;
  private stopped = false;
  private readonly dice: Dice;
  private readonly ask: Ask;
  private readonly find: FindTable | undefined;

  constructor(dice: Dice, ask: Ask, find: FindTable | undefined) {
    this.dice = dice;
    this.ask = ask;
    this.find = find;
  }

  /** A roll that falls in a gap takes the nearest row, and one in an overlap the first. */
  row(table: RollableTable, why: string): { roll: Roll; written: string; gap: TableStep[] } {
    if (table.rows.length === 0) refuse(`The table “${table.name}” has no rows.`);
    const loop = endlessLoop(table, this.find);
    if (loop) refuse(loop);
    const roll = this.dice.roll(table.die, { ...this.ask, why });
    const row = table.rows.reduce((best, next) =>
      distance(next, roll.value) < distance(best, roll.value) ? next : best,
    );
    const gap = { kind: 'gap', table: table.name, value: roll.value } as const;
    return { roll, written: row.text, gap: distance(row, roll.value) > 0 ? [gap] : [] };
  }

  /** The dice in an item's description are for when it is used, so they stay as they are. */
  result(table: RollableTable, written: string): string {
    if (isItemKind(table.role))
      return this.text(written, table.name, readItem(written).name.length);
    const chosen = withChoicesMade(written, (options) => pick(this.dice, options));
    return this.text(chosen, table.name, chosen.length);
  }

  text(written: string, where: string, bareUntil: number): string {
    const parts = piecesOf(written, bareUntil).map((piece) => {
      if (piece.kind === 'words') return piece.text;
      if (piece.kind === 'call') return this.call(piece.name, where);
      const roll = this.dice.roll(piece.expression, { ...this.ask, why: `within ${where}` });
      this.steps.push({ kind: 'dice', roll });
      return `${roll.value}`;
    });
    return parts.join('');
  }

  // Trouble that depends on the dice is told, not refused: a refusal would meet the same dice again.
  private call(name: string, where: string): string {
    const table = this.find?.(name);
    if (!table?.rows.length) {
      this.steps.push({ kind: table ? 'empty' : 'missing', table: name, caller: where });
      return `[${name}]`;
    }
    if (this.depth === MAX_DEPTH) return this.stop(name, 'tooDeep', MAX_DEPTH);
    if (++this.calls > MAX_CALLS) return this.stop(name, 'tooMany', MAX_CALLS);
    const { roll, written, gap } = this.row(table, table.name);
    this.steps.push({ kind: 'row', table: table.name, roll, written }, ...gap);
    this.depth++;
    const text = this.result(table, written);
    this.depth--;
    return text === NOTHING ? '' : text;
  }

  private stop(name: string, kind: 'tooDeep' | 'tooMany', limit: number): string {
    if (!this.stopped) this.steps.push({ kind, table: name, limit });
    this.stopped = true;
    return `[${name}]`;
  }
}

export interface TableResult {
  roll: Roll;
  /** The row as it is written, and with its dice and calls rolled. */
  written: string;
  text: string;
  steps: TableStep[];
}

export function rollOn(dice: Dice, table: RollableTable, ask: Ask): TableResult {
  const tableRoll = new TableRoll(dice, ask, table.find);
  const { roll, written, gap } = tableRoll.row(table, ask.why);
  const text = tableRoll.result(table, written);
  return { roll, written, text, steps: [...gap, ...tableRoll.steps] };
}

/** Rolls what a text holds in double brackets, and any bare dice before `bareUntil`. */
export function rollWithin(dice: Dice, written: string, ask: Ask, find: FindTable, bareUntil = 0) {
  const tableRoll = new TableRoll(dice, ask, find);
  return { text: tableRoll.text(written, ask.why, bareUntil), steps: tableRoll.steps };
}

/** Different rows for as long as the table has them, with no dice asked for. */
export function drawFrom(dice: Dice, table: RollableTable, count: number): string[] {
  const drawn: string[] = [];
  for (let tries = 0; drawn.length < count; tries++) {
    const { text } = rollOn(dice, table, { who: '', why: table.name, roller: 'app' });
    if (!drawn.includes(text) || tries >= count * 20) drawn.push(text);
  }
  return drawn;
}
