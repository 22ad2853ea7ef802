// The interface behind which every guest system stands.

import type { z } from 'zod';
import { whole } from '#shared/domain/fields';
import type { Card, Figure, GameForm, GuestForm, GuestOdds, Standing } from '#shared/domain/guests';
import { values } from '#shared/domain/guests';
import { initialValues, type Values } from '#shared/domain/lab-fields';
import { refuse } from '#shared/refusal';
import { fieldsOf } from '../odds/described-fields';
import type { DuelSystem } from '../odds/duel-system';
import type { GuestPlay } from './play';

export interface Guest extends Omit<GuestForm, 'games'> {
  games: Game[];
  figures(): Figure[];
  /** Puts the system on the lab's Duels page. */
  duel?: DuelSystem;
}

export type Named<Fighter> = Fighter & { name: string };

export interface Bout<Rules, Fighter> {
  rules: Rules;
  /** The first is the hero, and in a fight the rest are against them. */
  fighters: [Named<Fighter>, ...Named<Fighter>[]];
}

/** Something to play. Rules change the bout they are given, in place. */
export interface Design<Rules, Fighter> extends Pick<GameForm, 'name' | 'title' | 'step'> {
  /** Fields from `described-fields.ts` are drawn. Any other needs a default, and is what play keeps count of. */
  rules: z.ZodObject & z.ZodType<Rules>;
  fighter: z.ZodObject & z.ZodType<Fighter>;
  /** What the log calls one, if not a round. */
  unit?: string;
  /** Who is there at first, and how they differ from the fields' initial values. */
  seats: Named<Values>[];
  /** Who can be added to them. */
  extras?: { add: string; names: string[] };
  actions?: Record<string, (play: GuestPlay, fighter: Named<Fighter>) => void>;
  card(fighter: Named<Fighter>, bout: Bout<Rules, Fighter>): Card;
  /** Sets by hand how far the card's gauge is below full. */
  setLost?(fighter: Fighter, lost: number): void;
  /** Why no round can be played as things are set. */
  problem?(bout: Bout<Rules, Fighter>): string | null;
  round(play: GuestPlay, bout: Bout<Rules, Fighter>): void;
  /** How it ended, once it has. */
  verdict?(bout: Bout<Rules, Fighter>): string | null;
  /** One answer, or a run of them that sharpens. */
  odds(bout: Bout<Rules, Fighter>): Iterable<GuestOdds>;
}

/** A design over plain values, so that the lab can hold any of them. */
export type Game = ReturnType<typeof game>;

function read<T>(schema: z.ZodType<T>, given: unknown): T {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  return refuse(issue?.message ?? 'That cannot be used.', issue?.path.join('.'));
}

export function game<Rules, Fighter>(design: Design<Rules, Fighter>) {
  const { name, title, step, seats, extras, unit = 'Round', actions = {} } = design;
  const form: GameForm = {
    name,
    title,
    step,
    rules: fieldsOf(design.rules),
    fighter: fieldsOf(design.fighter),
    actions: Object.keys(actions),
  };
  const newcomer = (seat: Values): Values => ({ ...initialValues(form.fighter), ...seat });

  function boutOf({ rules, fighters }: Standing): Bout<Rules, Fighter> {
    const [first, ...rest] = fighters.map((given) => ({
      ...read(design.fighter, newcomer(given)),
      name: String(given.name),
    }));
    const room = seats.length + (extras?.names.length ?? 0);
    if (!first || fighters.length < seats.length || fighters.length > room)
      refuse(`${title} cannot be played by that many.`);
    return {
      rules: read(design.rules, { ...initialValues(form.rules), ...rules }),
      fighters: [first, ...rest],
    };
  }

  function changed(before: Standing, change?: (bout: Bout<Rules, Fighter>) => void): Standing {
    const bout = boutOf(before);
    change?.(bout);
    return { rules: values.parse(bout.rules), fighters: bout.fighters.map((f) => values.parse(f)) };
  }

  function playable(bout: Bout<Rules, Fighter>): Bout<Rules, Fighter> {
    const problem = design.problem?.(bout);
    return problem ? refuse(problem) : bout;
  }

  return {
    form,
    seats: seats.length,
    extras,
    unit,
    opening: (): Standing => changed({ rules: {}, fighters: seats }),
    /** Fills in what is missing, and refuses what does not fit. */
    checked: (standing: Standing): Standing => changed(standing),
    view(standing: Standing) {
      const bout = boutOf(standing);
      return {
        cards: bout.fighters.map((one) => ({ name: one.name, ...design.card(one, bout) })),
        problem: design.problem?.(bout) ?? null,
        verdict: design.verdict?.(bout) ?? null,
      };
    },
    round: (play: GuestPlay, standing: Standing): Standing =>
      changed(standing, (bout) => {
        if (design.verdict?.(bout)) refuse('This bout is over. Start again, or take back a round.');
        design.round(play, playable(bout));
      }),
    act: (play: GuestPlay, standing: Standing, seat: number, label: string): Standing =>
      changed(standing, ({ fighters }) => {
        const [action, fighter] = [new Map(Object.entries(actions)).get(label), fighters[seat]];
        if (!action || !fighter) refuse('That cannot be done in this bout.');
        action(play, fighter);
      }),
    withGauge: (standing: Standing, seat: number, left: number): Standing =>
      changed(standing, (bout) => {
        const fighter = bout.fighters[seat];
        const gauge = fighter && design.card(fighter, bout).gauge;
        if (!gauge || !design.setLost) refuse('That cannot be done in this bout.');
        design.setLost(fighter, gauge.full - read(whole(gauge.label, 0, gauge.full), left));
      }),
    odds: (standing: Standing) => design.odds(playable(boutOf(standing))),
  };
}

/** The two of a game that seats two. */
export function pairOf<Fighter>({ fighters: [a, b] }: Bout<unknown, Fighter>) {
  return [a, b ?? refuse('This takes two.')] as const;
}
