// What is stored of an ability. `shared/abilities/` reads it from a line and writes it back.
import { z } from 'zod';
import {
  BONUSES,
  CIRCUMSTANCES,
  CROWDS,
  LISTS,
  MOMENTS,
  MOST_ABILITIES,
  OPEN_ENDS,
  QUALITIES,
  TIME_UNITS,
} from '../ability-terms';
import { SAVES } from '../terms';

const [int, text] = [z.int(), z.string()];
const words = z.array(text);
/** A dice expression or a plain number. */
const dice = text;

const label = {
  name: text,
  /** It works, but the players are never shown it. */
  hidden: z.boolean(),
};

export const standing = z.discriminatedUnion('type', [
  z.object({ ...label, type: z.literal('quality'), quality: z.enum(QUALITIES) }),
  z.object({ ...label, type: z.enum(LISTS), words }),
  z.object({ ...label, type: z.literal('at most'), most: int, words }),
  z.object({ ...label, type: z.literal('surprises'), upTo: int }),
  z.object({
    ...label,
    type: z.literal('bonus'),
    amount: int,
    kind: z.enum([...BONUSES, 'to tasks']),
    /** Tasks, saves or stats. */
    tasks: words,
    when: z.object({ type: z.enum(CIRCUMSTANCES), words }).nullable(),
  }),
]);
/** An ability that is always true. */
export type Standing = z.infer<typeof standing>;
export type Bonus = Extract<Standing, { type: 'bonus' }>;

const limit = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['a fight', 'a day', 'charges']), uses: int }),
  z.object({ type: z.literal('recharges'), from: int }),
  z.object({ type: z.literal('chance'), chances: int, sides: int }),
  z.object({ type: z.literal('unless harmed by'), words }),
  z.object({ type: z.literal('while'), condition: text }),
]);
export type Limit = z.infer<typeof limit>;

const duration = z.union([z.enum(OPEN_ENDS), z.object({ dice, unit: z.enum(TIME_UNITS) })]);
export type Duration = z.infer<typeof duration>;

const outcome = z.discriminatedUnion('type', [
  z.object({ type: z.literal('harm'), dice, kind: text.nullable() }),
  z.object({ type: z.enum(['regains', 'heals', 'loses maximum']), dice }),
  z.object({ type: z.enum(['regains the harm', 'dies', 'identifies']) }),
  z.object({
    type: z.literal('condition'),
    condition: text,
    /** What it means here, where that is not left to the library. */
    meaning: z.array(standing).nullable(),
    lasts: duration,
  }),
  z.object({ type: z.literal('ends'), condition: text }),
  z.object({ type: z.literal('summons'), dice, monsters: text }),
]);
export type Outcome = z.infer<typeof outcome>;

const save = z.object({ name: z.enum(SAVES), modifier: int });
export type SaveCalled = z.infer<typeof save>;

const target = z.union([
  z.object({ whom: z.enum(CROWDS) }),
  z.object({ whom: z.enum(['enemies', 'allies']), upTo: int }),
]);
export type Target = z.infer<typeof target>;

const effect = z.object({
  outcomes: z.array(outcome),
  /** One roll for all of the outcomes. If it only `halves` harm, it still avoids the rest. */
  save: save.extend({ halves: z.boolean() }).nullable(),
  /** Null leaves it to the moment. */
  target: target.nullable(),
});
export type Effect = z.infer<typeof effect>;

export const effects = z.array(effect);

const limits = z.array(limit);

const trigger = z.object({
  ...label,
  type: z.literal('trigger'),
  moment: z.enum(MOMENTS),
  limits,
  effects,
});
export type Trigger = z.infer<typeof trigger>;

/** `text` is the whole line, word for word. */
const reminder = z.object({
  ...label,
  type: z.literal('reminder'),
  moment: z.enum(MOMENTS).nullable(),
  limits,
  text,
});
export type Reminder = z.infer<typeof reminder>;

export const ability = z.discriminatedUnion('type', [standing, trigger, reminder]);
export type Ability = z.infer<typeof ability>;

export const storedAbilities = z.array(ability);

export const abilities = storedAbilities.max(
  MOST_ABILITIES,
  `There can be at most ${MOST_ABILITIES} abilities.`,
);

/** How often each limited ability has been used, and the minute at which that is forgotten. */
export const uses = z.record(text, z.object({ count: int, until: int.nullable() }));
export type Uses = z.infer<typeof uses>;

/** A library's entry. */
export interface ConditionKind {
  name: string;
  abilities: Ability[];
}

/** A creature's own copy of a condition. With none of its three ends, it lasts for good. */
export const condition = z.object({
  name: text,
  abilities: storedAbilities,
  /** Rounds left, counting the present one. */
  rounds: int.nullable(),
  /** It is rolled as each round closes, and a success ends the condition. */
  save: save.nullable(),
  endsWithFight: z.boolean(),
});
export type Condition = z.infer<typeof condition>;

/** What an effect does besides harm, once its dice have been rolled. */
export const change = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['regains', 'heals', 'loses maximum']), amount: int }),
  z.object({ type: z.literal('dies') }),
  z.object({ type: z.literal('condition'), condition }),
  z.object({ type: z.literal('ends'), name: text }),
  z.object({ type: z.literal('summons'), amount: int, monsters: text }),
]);
export type Change = z.infer<typeof change>;
