import { calendarOf } from '#records/calendar';
import { campaignRow } from '#records/campaign';
import { changeCharacters, charactersUnderTheClock, livingCharacters } from '#records/characters';
import { forEachGroup } from '#records/groups';
import { haltedRow } from '#records/halted-passing';
import { monstersUnderTheClock, saveMonster } from '#records/monsters';
import { bearerOf } from '#rules/abilities/powers';
import { asBearer } from '#rules/characters/effects';
import { passTime } from '#rules/characters/passing-time';
import { mendings } from '#rules/characters/recovery';
import { nextDawn } from '#rules/dawn';
import { momentOf } from '#shared/calendar';
import type { CommandContext } from './context';
import { planSteps } from './faction-plans';
import type { Schedule } from './happenings';
import { burnSince } from './light';
import { eatSince } from './meals';
import { fallingDue } from './reminders';
import { duesFalling } from './town/dues';

export function startScene(ctx: CommandContext): void {
  campaignRow.update(ctx.db, 1, { scene: ++ctx.scene });
}

const present = ({ db, now }: CommandContext) => momentOf(calendarOf(db), now);

const woundsMending: Schedule = (ctx, to) =>
  livingCharacters(ctx.db)
    .flatMap((character) => mendings(ctx, character, to))
    .map(({ at, ...mended }) => ({
      at,
      happen: () => ctx.log({ type: 'woundMended', ...mended, moment: present(ctx) }),
    }));

const remindersFalling: Schedule = (ctx, to) =>
  fallingDue(ctx.db, ctx.now, to).map(({ text, dueAt }) => ({
    at: dueAt,
    happen: () => ctx.log({ type: 'reminderDue', text, moment: present(ctx) }),
  }));

/** Everything that follows the clock. */
const SCHEDULES: Schedule[] = [woundsMending, remindersFalling, planSteps, duesFalling];

/** Each happens at its own minute, so that the journal and the ledger date it truly. */
function playWhatFallsDue(ctx: CommandContext, to: number): void {
  const happenings = SCHEDULES.flatMap((schedule) => schedule(ctx, to));
  for (const { at, happen } of happenings.sort((a, b) => a.at - b.at)) {
    ctx.now = at;
    happen();
  }
}

/** What was halted can be taken up after a talk or a fight, but not on another day. */
function dropStaleHalt(ctx: CommandContext, to: number): void {
  const halted = haltedRow.find(ctx.db, 1);
  if (halted && (to < ctx.now || to >= Math.min(halted.endsAt, nextDawn(ctx))))
    haltedRow.remove(ctx.db, 1);
}

function passTimeForAll(ctx: CommandContext, from: number, to: number): void {
  const play = { ...ctx, now: from };
  for (const character of charactersUnderTheClock(ctx.db))
    changeCharacters(ctx.db, [character], () => passTime(play, asBearer(play, character), to));
  for (const { monster, block } of monstersUnderTheClock(ctx.db)) {
    passTime(play, bearerOf(play, monster, block.level), to);
    saveMonster(ctx.db, monster);
  }
}

/**
 * The only way time moves. It goes all the way, so whatever takes longer than a turn asks
 * `nextHalt` first. A party that is not on the move lights no new torch.
 */
export function moveClock(
  ctx: CommandContext,
  to: number,
  { onTheMove = true, eats = true } = {},
): void {
  const from = ctx.now;
  dropStaleHalt(ctx, to);
  playWhatFallsDue(ctx, to);
  ctx.now = to;
  if (to > from) passTimeForAll(ctx, from, to);
  campaignRow.update(ctx.db, 1, { minute: to });
  startScene(ctx);

  forEachGroup(ctx.db, () => burnSince(ctx, from, onTheMove));
  if (eats) eatSince(ctx, from);
}
