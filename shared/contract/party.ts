import { z } from 'zod';
import { type Ability, abilities, type Condition } from '../domain/ability';
import { type CharacterDetails, characterDetails } from '../domain/character';
import { type Spell, spellText, type Task } from '../domain/creature';
import {
  diceText,
  hits,
  id,
  level,
  line,
  maxHits,
  name,
  prose,
  required,
  thalers,
  whole,
} from '../domain/fields';
import type { Gear } from '../domain/gear';
import { gearDetails } from '../domain/gear';
import type { LogLine } from '../domain/log';
import { STAT_METHODS } from '../domain/stat-methods';
import {
  type Armour,
  RANKS,
  STATS,
  STATUSES,
  type Stat,
  type Status,
  WAYS,
  type Way,
} from '../terms';
import { command, nothing, query, returns } from './define';
import type { Load } from './supplies';

interface WoundView {
  id: number;
  name: string;
  effect: string;
  /** "mends in 18 days", or "for good". */
  lasts: string;
}

export interface CharacterCard {
  id: number;
  name: string;
  player: string;
  hireling: boolean;
  status: Status;
  mourned: boolean;
  title: string;
  level: number;
  tier: number;
  hits: number;
  maxHits: number;
  /** Alive, with no Hits left. */
  down: boolean;
  isCaster: boolean;
  fc: number;
  armour: Armour;
  shield: boolean;
  mana: number;
  maxMana: number;
  thalers: number;
  wounds: WoundView[];
  conditions: Condition[];
  hunger: { text: string; note?: string }[];
  portrait: string | null;
  levelsWaiting: number;
  lettersOwed: number;
  spellsOwed: number;
}

export interface SpellView extends Spell {
  summary: string;
  /** Cast since the last dawn. */
  spent: boolean;
  /** Why it cannot be cast now. */
  refusal: string | null;
}

export interface UsesLeft {
  type: 'charges' | 'a day';
  left: number;
  of: number;
}

/** An ability of an item, or a technique. */
export interface AbilityView {
  ability: Ability;
  /** Tells it from all of its bearer's others. */
  key: string;
  counts: UsesLeft[];
}

export interface GearView extends Gear {
  slot: 'weapon' | 'armour' | 'shield' | null;
  /** It is carried, worn or wielded, as its kind requires. */
  atWork: boolean;
  powers: AbilityView[];
}

export interface LedgerEntry {
  id: number;
  thalers: number;
  goods: string;
  reason: string;
  minute: number;
}

export interface Sheet extends CharacterCard, CharacterDetails {
  stats: Record<Stat, { score: number; modifier: number }>;
  ways: Record<Way, number>;
  fcByRules: number;
  /** What abilities give, which `fc` and `fcByRules` both include. */
  fcBonus: number;
  speed: number;
  saves: { name: string; stat: Stat; needs: number; chance: number }[];
  tasks: (Task & { isExpert: boolean; canMaster: boolean })[];
  gear: GearView[];
  techniques: AbilityView[];
  armourWarning: string | null;
  spells: SpellView[];
  /** The level that a new Caster's next spell should have. */
  spellLevelOwed: number | null;
  ledger: LedgerEntry[];
  /** Null while it is not counted. */
  load: Load | null;
}

export interface Roster {
  characters: CharacterCard[];
  unlisted: number;
  purse: number;
  /** How many stacks of goods the party holds in common. */
  stashed: number;
}

const score = (what: string) => whole(what, 1, 99);
const stats = z.object({
  physique: score('Physique'),
  craft: score('Craft'),
  spirit: score('Spirit'),
});
const ways = z.object({
  steel: whole('Steel', 0, 12),
  magic: whole('Magic', 0, 12),
  arts: whole('Arts', 0, 12),
});
const identity = { name, player: line('The player’s name', 80), hireling: z.boolean() };
const task = required('The task');
const letters = whole('Letters', 0, 6);
const nudge = z.int().min(-1).max(1).default(0);
const one = z.object({ characterId: id });
const part = one.extend({ id });

const attempt = one.extend({
  task,
  stat: z.enum(STATS).nullable(),
  difficulty: nudge,
  approach: nudge,
  equipment: nudge,
  other: whole('The modifier', -9, 9).default(0),
  practice: z.boolean().default(false),
});

const price = whole('The price', 0, 1_000_000_000);
const parting = z.object({
  id,
  /** All of it, unless given. */
  quantity: whole('The quantity', 1, 99_999).optional(),
  reason: line('The reason').default(''),
});

const woundEntry = z.object({ name, days: whole('Days', 1, 9999).nullable() });

export const partyQueries = {
  'party.roster': query(
    () =>
      z.object({
        /** How many of the retired and the mourned dead to list, the latest first; null is all. */
        former: z.int().min(0).nullable().default(null),
        /** Listed however long ago they left. */
        alsoId: id.nullable().default(null),
      }),
    returns<Roster>(),
  ),
  'party.stash': query(() => nothing, returns<GearView[]>()),
  'character.sheet': query(() => one, returns<Sheet>()),
  'character.starterTechniques': query(() => nothing, returns<Ability[]>()),
  'task.preview': query(
    () => attempt.extend({ task: line('The task', 80) }),
    returns<{ modifiers: { label: string; value: number }[]; success: number; fumble: number }>(),
  ),
};

export const partyCommands = {
  'character.rollStats': command(
    'stat rolls',
    () => z.object({ name, method: z.enum(STAT_METHODS).default('3d6') }),
    returns<Record<Stat, number>>(),
  ),
  'character.begin': command(
    'new character',
    () => z.object({ ...identity, stats, way: z.enum(WAYS), level }),
    returns<number>(),
  ),
  'character.random': command(
    'random character',
    () =>
      z.object({
        player: identity.player.default(''),
        hireling: z.boolean().default(false),
        way: z.enum(WAYS).nullable().default(null),
        level: level.default(1),
      }),
    returns<number>(),
  ),
  'character.enter': command(
    'new character',
    () =>
      z.object({
        ...identity,
        stats,
        ways,
        maxHits,
        hits: hits.nullable(),
        thalers: thalers.default(0),
        gear: prose.default(''),
        /** What a file says of its gear, which it names as `gear` does. */
        gearDetails: z
          .array(
            gearDetails.pick({
              name: true,
              abilities: true,
              worth: true,
              magic: true,
              broken: true,
            }),
          )
          .optional(),
        abilities: abilities.optional(),
        spells: prose.default(''),
        tasks: z
          .array(z.object({ name: task, letters, master: z.boolean() }))
          .max(200)
          .default([]),
        wounds: z.array(woundEntry).max(50).default([]),
        accomplishments: z
          .array(
            z.object({
              text: required('An Accomplishment', 300),
              state: z.enum(['open', 'fulfilled', 'spent']),
            }),
          )
          .max(100)
          .default([]),
      }),
    returns<number>(),
  ),
  'character.update': command('sheet change', () =>
    z
      .object({
        ...identity,
        ...stats.shape,
        ...ways.shape,
        status: z.enum(STATUSES),
        mourned: z.boolean(),
        rank: z.enum(RANKS),
        hits,
        maxHits,
        mana: whole('Mana', 0, 99),
        maxMana: whole('Mana', 0, 99),
        ...characterDetails.shape,
      })
      .partial()
      .extend(one.shape),
  ),
  'character.affect': command('change of Hits', () =>
    one.extend({ dice: diceText, heals: z.boolean() }),
  ),
  'character.setPortrait': command('portrait', () =>
    one.extend({ bytes: z.instanceof(Uint8Array).nullable() }),
  ),
  'character.remove': command('deleting a character', () => one, returns<string>()),
  'character.mourn': command(
    'farewell',
    () =>
      one.extend({
        /** Null leaves everything with the dead. */
        heir: z.union([id, z.enum(['party', 'replacement'])]).nullable(),
        replacement: z
          .object({ level, way: z.enum(WAYS).nullable(), fightId: id.nullable() })
          .nullable(),
      }),
    returns<number | null>(),
  ),

  'gear.add': command('new gear', () =>
    z.object({
      characterId: id.nullable(),
      text: required('The gear', 2000),
      source: line('Where it came from').default(''),
      /** Paid for all of it together. */
      price: price.default(0),
    }),
  ),
  'gear.update': command('gear change', () => gearDetails.partial().extend({ id })),
  'gear.give': command('handing over', () => parting.extend({ toId: id.nullable() })),
  'gear.sell': command('sale', () => parting.extend({ price })),
  'gear.lose': command('parting with gear', () => parting),
  'gear.remove': command('dropping gear', () => z.object({ id })),
  /** What is left of an item's ability or a character's technique, given by its place in the list. */
  'uses.set': command('change of uses', () =>
    z.object({
      of: z.union([z.object({ gearId: id }), one]),
      line: z.int().min(0),
      type: z.enum(['charges', 'a day']),
      left: whole('What is left', 0, 9999),
    }),
  ),

  'thalers.record': command('thalers', () =>
    z.object({
      /** Null is the party's purse. */
      characterId: id.nullable(),
      thalers: whole('Thalers', 1, 1_000_000_000),
      /** Earned, spent, or handed to this character or the party. */
      to: z.union([id, z.enum(['earned', 'spent', 'party'])]),
      reason: line('The reason'),
    }),
  ),

  'thalers.share': command('sharing out', () =>
    z.object({
      thalers: whole('Thalers', 1, 1_000_000_000),
      characterIds: z.array(id).min(1, 'Tick who shares.'),
      reason: line('The reason').default(''),
    }),
  ),

  'spell.learn': command('new spell', () => one.extend({ name })),
  'spell.update': command('spell change', () => part.extend(spellText.shape)),
  'spell.setReady': command('spell change', () => part.extend({ ready: z.boolean() })),
  'spell.forget': command('forgetting a spell', () => part),

  'task.roll': command('task roll', () => attempt, returns<LogLine[]>()),
  'task.add': command('new task', () => one.extend({ task })),
  'task.placeLetter': command('placing a letter', () => one.extend({ task })),
  'task.setLetters': command('letters', () => one.extend({ task, letters })),
  'task.rename': command('renaming a task', () => part.extend({ name: task })),
  'task.merge': command('merging tasks', () => part.extend({ intoId: id })),
  'task.master': command('MASTER', () => part),
  'task.remove': command('removing a task', () => part),

  'wound.add': command('wound', () => one.extend(woundEntry.shape)),
  'wound.remove': command('mending a wound', () => part),
};
