import type { CommandContext } from './context';

/** Something that the clock brings about. While it happens, `ctx.now` is its own minute. */
export interface Happening {
  at: number;
  happen(): void;
}

/** Lists what happens after `ctx.now` and by `to`, and changes nothing itself. */
export type Schedule = (ctx: CommandContext, to: number) => Happening[];
