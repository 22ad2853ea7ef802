// A payer is a character's id, or null for the party, whose characters make up what its purse lacks.

import { playedIds } from '#records/characters';
import { thalersOf } from '#records/ledger';
import type { Paid } from '#rules/log/town';
import { chipIn, sumOf } from '#rules/town/paying';
import { count } from '#shared/words';
import type { Database } from '#store/database';
import type { CommandContext } from '../context';
import { holder } from '../holders';
import { enterThalers } from '../thalers';

/** As much of the bill as can be found without debt. Nothing is entered. */
export function raise(db: Database, payerId: number | null, bill: number): Paid {
  const purse = (id: number | null) => ({ id, thalers: thalersOf(db, id) });
  const helpers = payerId === null ? playedIds(db) : [];
  const parts = chipIn(bill, purse(payerId), helpers.map(purse));
  return parts.map(({ id, thalers }) => ({ from: holder(db, id), thalers }));
}

/** The whole bill, with whatever cannot be found as the payer's debt. */
export function raiseAll(db: Database, payerId: number | null, bill: number): Paid {
  const others = raise(db, payerId, bill).filter(({ from }) => from.id !== payerId);
  const own = bill - sumOf(others);
  return own > 0 ? [{ from: holder(db, payerId), thalers: own }, ...others] : others;
}

/** The GM may let them go without. */
export function mustRaise(ctx: CommandContext, payerId: number | null, bill: number): void {
  const has = sumOf(raise(ctx.db, payerId, bill));
  const who = payerId === null ? 'the whole party' : holder(ctx.db, payerId).name;
  if (has < bill) ctx.gate(`That costs ${count(bill, 'thaler')}, and ${who} has ${has || 'none'}.`);
}

/** Thalers that go to the world. */
export function payOut(ctx: CommandContext, paid: Paid, reason: string): void {
  for (const { from, thalers } of paid) enterThalers(ctx, from.id, -thalers, reason);
}
