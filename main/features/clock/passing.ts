// A stretch of time passes in legs, each ending at a reminder. Together they do what one would.
import type { CommandContext } from '#play/context';
import { nextHalt } from '#play/reminders';
import { gateRest, rest } from '#play/rest';
import { moveClock } from '#play/time';
import { calendarOf } from '#records/calendar';
import { haltedRow, type Passing } from '#records/halted-passing';
import { dawnsUntil } from '#rules/expeditions/food';
import { staysOnTheMove } from '#rules/expeditions/light';
import { momentOf } from '#shared/calendar';
import { DAY } from '#shared/clock';

const lengthOf = ({ startedAt, endsAt }: Passing): number => endsAt - startedAt;

const isRestful = (passing: Passing): boolean =>
  passing.how === 'pass' ? lengthOf(passing) >= DAY : passing.how !== 'dawn';

/** A night counts at its dawn, which is when its food is eaten. */
function nightsBy(ctx: CommandContext, passing: Passing, minute: number): number {
  const nights = passing.how === 'rest' ? 1 : Math.floor(lengthOf(passing) / DAY);
  return Math.min(nights, dawnsUntil({ ...ctx, now: passing.startedAt }, minute));
}

/** Moves the clock as far as the next reminder, or `through` them all. The caller logs it. */
export function passLeg(ctx: CommandContext, passing: Passing, through: boolean) {
  const { db, now: from } = ctx;
  const { how, endsAt } = passing;
  const to = (through ? null : nextHalt(ctx, endsAt)) ?? endsAt;
  const halted = to < endsAt;
  const nightsBefore = nightsBy(ctx, passing, from);
  const nights = nightsBy(ctx, passing, to) - nightsBefore;
  if (isRestful(passing)) gateRest(ctx);
  const recovered = isRestful(passing) && (nights > 0 || !halted) ? rest(ctx, nights, to) : [];
  const isWaiting = how === 'pass' || how === 'dawn';
  moveClock(ctx, to, { onTheMove: isWaiting && staysOnTheMove(lengthOf(passing)) });
  if (halted) {
    haltedRow.remove(db, 1);
    haltedRow.insert(db, passing, ['id', 1]);
  }
  const moment = momentOf(calendarOf(db), to);
  return { halted, nightsBefore, nights, minutes: to - from, moment, recovered };
}
