import type { CommandContext, Commands } from '#play/context';
import { moveClock } from '#play/time';
import { calendarOf } from '#records/calendar';
import { rewindSpells } from '#records/characters';
import type { Passing } from '#records/halted-passing';
import { endOfRest, REST_MINUTES } from '#rules/characters/recovery';
import { nextDawn } from '#rules/dawn';
import { momentOf } from '#shared/calendar';
import { minuteOf } from './dates';
import { passLeg } from './passing';

const present = ({ db, now }: CommandContext) => momentOf(calendarOf(db), now);

export function passHours(ctx: CommandContext, passing: Passing, through = false): void {
  const { halted, ...leg } = passLeg(ctx, passing, through);
  const how = halted ? 'pass' : passing.how;
  if (how === 'dawn') ctx.log({ type: 'dawnCame', ...leg });
  else if (how === 'rest') ctx.log({ type: 'restedOvernight', ...leg });
  else if (how === 'shortRest') ctx.log({ type: 'restedBriefly', ...leg, minutes: REST_MINUTES });
  else ctx.log({ type: 'timePassed', ...leg });
}

const begin = (ctx: CommandContext, how: Passing['how'], endsAt: number) =>
  passHours(ctx, { how, startedAt: ctx.now, endsAt, plan: null });

export const hourCommands: Commands<`clock.${'pass' | 'dawn' | 'rest' | 'shortRest' | 'set'}`> = {
  'clock.pass': (ctx, { minutes }) => begin(ctx, 'pass', ctx.now + minutes),
  'clock.dawn': (ctx) => begin(ctx, 'dawn', nextDawn(ctx)),
  'clock.rest': (ctx) => begin(ctx, 'rest', endOfRest(ctx)),
  'clock.shortRest': (ctx) => begin(ctx, 'shortRest', ctx.now + REST_MINUTES),

  'clock.set'(ctx, { time, ...date }) {
    const [from, was] = [ctx.now, present(ctx)];
    const to = minuteOf(calendarOf(ctx.db), date, time);
    if (to === from) return;
    moveClock(ctx, to, { onTheMove: false, eats: false });
    if (to < from) rewindSpells(ctx.db, from, to, nextDawn(ctx));
    ctx.log({ type: 'clockSet', moment: present(ctx), was });
  },
};
