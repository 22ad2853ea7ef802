import { calendarOf } from '#records/calendar';
import { campaignRow } from '#records/campaign';
import { charactersUnderTheClock, livingCharacters, saveCharacter } from '#records/characters';
import { forEachGroup } from '#records/groups';
import { monstersUnderTheClock, saveMonster } from '#records/monsters';
import { bearerOf } from '#rules/abilities/powers';
import { asBearer } from '#rules/characters/effects';
import { passTime } from '#rules/characters/passing-time';
import { mendings } from '#rules/characters/recovery';
import { momentOf } from '#shared/calendar';
import type { CommandContext } from './context';
import { burnSince } from './light';
import { eatSince } from './meals';
import { fallingDue } from './reminders';

export function startScene(ctx: CommandContext): void {
  campaignRow.update(ctx.db, 1, { scene: ++ctx.scene });
}

/** Each is logged at its own minute, so that the journal dates it truly. */
function logWhatFallsDue(ctx: CommandContext, to: number): void {
  const calendar = calendarOf(ctx.db);
  const mended = livingCharacters(ctx.db).flatMap((character) => mendings(ctx, character, to));
  const events = [
    ...mended.map((mending) => ({ type: 'woundMended' as const, ...mending })),
    ...fallingDue(ctx.db, ctx.now, to).map(({ text, dueAt }) => ({
      type: 'reminderDue' as const,
      text,
      at: dueAt,
    })),
  ];
  for (const event of events.sort((a, b) => a.at - b.at)) {
    ctx.now = event.at;
    ctx.log({ ...event, moment: momentOf(calendar, event.at) });
  }
}

function passTimeForAll(ctx: CommandContext, from: number, to: number): void {
  const play = { ...ctx, now: from };
  for (const character of charactersUnderTheClock(ctx.db)) {
    passTime(play, asBearer(play, character), to);
    saveCharacter(ctx.db, character);
  }
  for (const { monster, block } of monstersUnderTheClock(ctx.db)) {
    passTime(play, bearerOf(play, monster, block.level), to);
    saveMonster(ctx.db, monster);
  }
}

/**
 * The only way time moves. Wounds, spent spells and reminders carry their own times, so none of
 * them is written. A party that is not on the move lights no new torch.
 */
export function moveClock(
  ctx: CommandContext,
  to: number,
  { onTheMove = true, eats = true } = {},
): void {
  const from = ctx.now;
  logWhatFallsDue(ctx, to);
  ctx.now = to;
  if (to > from) passTimeForAll(ctx, from, to);
  campaignRow.update(ctx.db, 1, { minute: to });
  startScene(ctx);

  forEachGroup(ctx.db, () => burnSince(ctx, from, onTheMove));
  if (eats) eatSince(ctx, from);
}
