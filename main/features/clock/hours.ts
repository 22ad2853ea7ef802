import type { CommandContext, Commands } from '#play/context';
import { moveClock } from '#play/time';
import { calendarOf } from '#records/calendar';
import { rewindSpells } from '#records/characters';
import { endOfRest, REST_MINUTES } from '#rules/characters/recovery';
import { nextDawn } from '#rules/dawn';
import { staysOnTheMove } from '#rules/expeditions/light';
import { momentOf } from '#shared/calendar';
import { DAY } from '#shared/clock';
import { minuteOf } from './dates';
import { rest } from './rest';

const present = ({ db, now }: CommandContext) => momentOf(calendarOf(db), now);

export const hourCommands: Commands<`clock.${'pass' | 'dawn' | 'rest' | 'shortRest' | 'set'}`> = {
  'clock.pass'(ctx, { minutes }) {
    const recovered = minutes >= DAY ? rest(ctx, Math.floor(minutes / DAY), ctx.now + minutes) : [];
    moveClock(ctx, ctx.now + minutes, { onTheMove: staysOnTheMove(minutes) });
    ctx.log({ type: 'timePassed', minutes, moment: present(ctx), recovered });
  },

  'clock.dawn'(ctx) {
    moveClock(ctx, nextDawn(ctx), { onTheMove: staysOnTheMove(nextDawn(ctx) - ctx.now) });
    ctx.log({ type: 'dawnCame', moment: present(ctx) });
  },

  'clock.rest'(ctx) {
    const recovered = rest(ctx, 1, endOfRest(ctx));
    moveClock(ctx, endOfRest(ctx), { onTheMove: false });
    ctx.log({ type: 'restedOvernight', moment: present(ctx), recovered });
  },

  'clock.shortRest'(ctx) {
    const recovered = rest(ctx, 0, ctx.now + REST_MINUTES);
    moveClock(ctx, ctx.now + REST_MINUTES, { onTheMove: false });
    ctx.log({ type: 'restedBriefly', minutes: REST_MINUTES, moment: present(ctx), recovered });
  },

  'clock.set'(ctx, { time, ...date }) {
    const [from, was] = [ctx.now, present(ctx)];
    const to = minuteOf(calendarOf(ctx.db), date, time);
    if (to === from) return;
    moveClock(ctx, to, { onTheMove: false, eats: false });
    if (to < from) rewindSpells(ctx.db, from, to, nextDawn(ctx));
    ctx.log({ type: 'clockSet', moment: present(ctx), was });
  },
};
