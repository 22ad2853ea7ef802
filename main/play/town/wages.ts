import { characterRows } from '#records/character-rows';
import { loadCharacter } from '#records/characters';
import { type Hire, hireRows } from '#records/dues';
import { leavePreparedFights } from '#records/fights';
import type { Paid } from '#rules/log/town';
import { sumOf } from '#rules/town/paying';
import type { Database } from '#store/database';
import type { CommandContext } from '../context';
import { handing, holder } from '../holders';
import { moveThalers } from '../thalers';
import { raise } from './paying';

/** The party takes over from an employer who is no longer with it. */
export function payerOf(db: Database, { employerId }: Pick<Hire, 'employerId'>): number | null {
  const employer = characterRows.find(db, employerId);
  const isAround = employer && !employer.dead && ['active', 'benched'].includes(employer.standing);
  return isAround ? employer.id : null;
}

/** Pays what it can of all that is owed, into the hireling's own purse. Returns what is left. */
export function payWages(
  ctx: CommandContext,
  hire: Hire,
  paid: Paid = raise(ctx.db, payerOf(ctx.db, hire), hire.owed),
): number {
  const { db } = ctx;
  const to = holder(db, hire.id);
  for (const { from, thalers } of paid)
    moveThalers(ctx, from.id, to.id, thalers, handing(from, to, 'wages'));
  if (paid.length > 0) ctx.log({ type: 'wagesPaid', who: loadCharacter(db, hire.id), paid });
  const owed = hire.owed - sumOf(paid);
  hireRows.update(db, hire.id, { owed });
  return owed;
}

/** They keep what they carry, and can be made active again on their sheet. */
export function leaveService(db: Database, id: number): void {
  characterRows.update(db, id, { standing: 'retired' });
  leavePreparedFights(db, id);
}
