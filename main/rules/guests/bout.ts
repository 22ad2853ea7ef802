// A bout is a game as it stands, and the steps that brought it there. Any step can be taken back.
import { z } from 'zod';
import type { BoutView, Which } from '#shared/contract/guests';
import { required } from '#shared/domain/fields';
import { type Standing, standing } from '#shared/domain/guests';
import type { Field, Values } from '#shared/domain/lab-fields';
import { LOG_KINDS, type LogLine, span } from '#shared/domain/log';
import { Refusal, refuse } from '#shared/refusal';
import { sameName } from '#shared/words';
import { say, shown, told } from '../log/words';
import { editsBetween, gaugesBetween } from './changes';
import type { Game } from './guest';
import type { GuestPlay } from './play';

const MAX_STEPS = 200;

const line = z.object({
  kind: z.enum(LOG_KINDS),
  text: z.array(span),
  working: z.array(z.array(span)),
});

const shownLine = ({ kind, text, working }: z.infer<typeof line>): LogLine =>
  told(kind, text.map(shown), ...working.map((row) => row.map(shown)));

/** `counter` numbers the bout's own seeded dice, so taking a round back gives no free reroll. */
const moment = z.object({ standing, round: z.int(), counter: z.int() });
type Moment = z.infer<typeof moment>;

const stepKind = z.enum(['play', 'edit', 'restart']);

export const keptBout = z.object({
  now: moment,
  steps: z.array(z.object({ id: z.int(), before: moment, lines: z.array(line), kind: stepKind })),
});
export type KeptBout = z.infer<typeof keptBout>;

/** The bout that was kept, or a new one if there is none that the game's rules still accept. */
export function resume(game: Game, kept: KeptBout | null): KeptBout {
  try {
    if (kept) return { ...kept, now: { ...kept.now, standing: game.checked(kept.now.standing) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return { now: { standing: game.opening(), round: 0, counter: 0 }, steps: [] };
}

export function withStep(
  { now, steps }: KeptBout,
  change: Partial<Moment>,
  lines: LogLine[],
  kind: z.infer<typeof stepKind> = 'play',
): KeptBout {
  const step = { id: (steps.at(-1)?.id ?? 0) + 1, before: now, lines, kind };
  return { now: { ...now, ...change }, steps: [...steps, step].slice(-MAX_STEPS) };
}

export function takeBack({ steps }: KeptBout): KeptBout {
  const { before } = steps.at(-1) ?? refuse('There is nothing to take back in this bout.');
  return { now: before, steps: steps.slice(0, -1) };
}

export function playRound(
  game: Game,
  play: GuestPlay,
  { standing, round }: Moment,
): Partial<Moment> {
  play.log?.('heading', say`${game.unit} ${round + 1}`);
  const after = game.round(play, standing);
  for (const { kind, text } of gaugesBetween(game, standing, after)) play.log?.(kind, text);
  return { standing: after, round: round + 1 };
}

/** What a form sets, without what play keeps count of. */
const asSet = (fields: Field[], all: Values): Values =>
  Object.fromEntries(
    Object.entries(all).filter(
      ([key]) => key === 'name' || fields.some((field) => field.key === key),
    ),
  );

export function restart(game: Game, bout: KeptBout): KeptBout {
  const { rules, fighters } = bout.now.standing;
  const fresh = game.checked({
    rules,
    fighters: fighters.map((one) => asSet(game.form.fighter, one)),
  });
  return withStep(bout, { standing: fresh, round: 0 }, [], 'restart');
}

const seated = ({ fighters }: Standing, seat: number): Values =>
  fighters[seat] ?? refuse('That fighter is not in this bout.');

function withFighter(game: Game, before: Standing, seat: number, values: Values): Standing {
  const one = { ...seated(before, seat), ...asSet(game.form.fighter, values) };
  const { data: name, error } = required('The name', 40).safeParse(one.name);
  if (name === undefined) refuse(error.issues[0]?.message ?? '', 'name');
  if (before.fighters.some((other, i) => i !== seat && sameName(String(other.name), name)))
    refuse(`Someone in this bout is already called ${name}.`, 'name');
  return { ...before, fighters: before.fighters.with(seat, { ...one, name }) };
}

/** Anything can be changed at any time. A run of edits is one step, which is logged once play has begun. */
export function set(game: Game, bout: KeptBout, seat: number | null, values: Values): KeptBout {
  const before = bout.now.standing;
  const after =
    seat === null
      ? { ...before, rules: { ...before.rules, ...asSet(game.form.rules, values) } }
      : withFighter(game, before, seat, values);
  const standing = game.checked(after);
  const unedited = bout.steps.at(-1)?.kind === 'edit' ? takeBack(bout) : bout;
  const lines = editsBetween(game, unedited.now.standing, standing);
  if (lines.length === 0) return unedited;
  return withStep(unedited, { standing }, bout.now.round > 0 ? lines : [], 'edit');
}

export function setGauge(game: Game, bout: KeptBout, seat: number, left: number): KeptBout {
  const before = bout.now.standing;
  const standing = game.withGauge(before, seat, left);
  const lines = gaugesBetween(game, before, standing, ', set by hand');
  return lines.length > 0 ? withStep(bout, { standing }, lines) : bout;
}

function nextName({ extras, seats }: Game, { fighters }: Standing): string | undefined {
  if (!extras || fighters.length >= seats + extras.names.length) return undefined;
  const isFree = (name: string) => !fighters.some((one) => sameName(String(one.name), name));
  return extras.names.find(isFree);
}

export function addFighter(game: Game, bout: KeptBout): KeptBout {
  const { rules, fighters } = bout.now.standing;
  const name = nextName(game, bout.now.standing) ?? refuse('There is no room for another.');
  const after = game.checked({ rules, fighters: [...fighters, { name }] });
  return withStep(bout, { standing: after }, [told('note', say`${name} joins`)]);
}

export function removeFighter(game: Game, bout: KeptBout, seat: number): KeptBout {
  const { rules, fighters } = bout.now.standing;
  const name = String(seated(bout.now.standing, seat).name);
  if (seat < game.seats) refuse(`The bout cannot go on without ${name}.`);
  const after = { rules, fighters: fighters.toSpliced(seat, 1) };
  return withStep(bout, { standing: after }, [told('note', say`${name} leaves`)]);
}

export function viewOf(game: Game, { now, steps }: KeptBout): Omit<BoutView, keyof Which> {
  const { cards, problem, verdict } = game.view(now.standing);
  const current = steps.slice(steps.findLastIndex(({ kind }) => kind === 'restart') + 1);
  return {
    standing: now.standing,
    cards: cards.map((card, seat) => ({ ...card, canLeave: seat >= game.seats })),
    add: (nextName(game, now.standing) && game.extras?.add) ?? null,
    round: now.round,
    verdict,
    problem,
    steps: current
      .flatMap(({ id, lines }) => (lines.length > 0 ? { id, lines: lines.map(shownLine) } : []))
      .reverse(),
    canTakeBack: steps.length > 0,
  };
}
