// Bouts are kept as preferences: in the file, but outside the campaign's log, dice and history.

import type { CommandContext, Commands, Queries, QueryContext, Under } from '#play/context';
import {
  addFighter,
  type KeptBout,
  keptBout,
  playRound,
  removeFighter,
  restart,
  resume,
  set,
  setGauge,
  takeBack,
  viewOf,
  withStep,
} from '#rules/guests/bout';
import type { Game } from '#rules/guests/guest';
import { gameOf, guestForms } from '#rules/guests/index';
import type { GuestPlay } from '#rules/guests/play';
import { told } from '#rules/log/words';
import type { Which } from '#shared/contract/guests';
import type { QueryName } from '#shared/contract/index';
import { preference } from '#store/preferences';

function open({ db }: QueryContext, which: Which) {
  const game = gameOf(which);
  const key = `bout/${which.guest}/${which.game}`;
  const kept = preference(key, keptBout.nullable(), null);
  return { game, key, kept, bout: resume(game, kept.get(db)) };
}

function change(
  ctx: CommandContext,
  which: Which,
  work: (game: Game, bout: KeptBout, key: string) => KeptBout,
): void {
  const { game, key, kept, bout } = open(ctx, which);
  kept.set(ctx.db, work(game, bout, key));
}

type Moment = KeptBout['now'];

function roll(
  ctx: CommandContext,
  which: Which,
  rule: (game: Game, play: GuestPlay, now: Moment) => Partial<Moment>,
): void {
  change(ctx, which, (game, bout, key) => {
    const dice = ctx.dice.aside(key, bout.now.counter);
    const play: GuestPlay = {
      roll: (expression, ask) => dice.roll(expression, ask),
      choose: (...question) => dice.choose(...question),
      // Not `ctx.log`: the question for real dice shows these lines, but the campaign must not keep them.
      log: (...line) => ctx.lines.push(told(...line)),
    };
    const after = rule(game, play, bout.now);
    return withStep(bout, { ...after, counter: dice.counter }, ctx.lines);
  });
}

export const queries: Queries<Under<'guests', QueryName>> = {
  'guests.list': guestForms,
  'guests.bout'(ctx, which) {
    const { game, bout } = open(ctx, which);
    return { ...which, ...viewOf(game, bout) };
  },
};

export const commands: Commands<Under<'guests'>> = {
  'guests.set': (ctx, input) =>
    change(ctx, input, (game, bout) => set(game, bout, input.seat, input.values)),
  'guests.setGauge': (ctx, input) =>
    change(ctx, input, (game, bout) => setGauge(game, bout, input.seat, input.left)),
  'guests.add': (ctx, which) => change(ctx, which, addFighter),
  'guests.remove': (ctx, input) =>
    change(ctx, input, (game, bout) => removeFighter(game, bout, input.seat)),
  'guests.act': (ctx, input) =>
    roll(ctx, input, (game, play, { standing }) => ({
      standing: game.act(play, standing, input.seat, input.action),
    })),
  'guests.round': (ctx, which) => roll(ctx, which, playRound),
  'guests.restart': (ctx, which) => change(ctx, which, restart),
  'guests.takeBack': (ctx, which) => change(ctx, which, (_game, bout) => takeBack(bout)),
};
