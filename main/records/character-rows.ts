import { z } from 'zod';
import { condition, storedAbilities, uses } from '#shared/domain/ability';
import { LEVEL_SOURCES, SPENDINGS } from '#shared/domain/character';
import { BULKS, HARDSHIPS, SUPPLIES } from '#shared/supply-terms';
import { GEAR_KINDS, RANKS, STATS, STATUSES, WAYS } from '#shared/terms';
import { flag, json, Table } from '#store/table';
import { spellColumns } from './library/entries';

const [int, text] = [z.int(), z.string()];

export const characterRows = new Table(
  'characters',
  'character',
  z.object({
    id: int,
    name: text,
    player: text,
    hireling: flag,
    standing: z.enum(STATUSES).exclude(['dead']),
    dead: flag,
    mourned: flag,
    rank: z.enum(RANKS),
    physique: int,
    craft: int,
    spirit: int,
    hits: int,
    maxHits: int,
    mana: int,
    fcOverride: int.nullable(),
    manaOverride: int.nullable(),
    lettersOwed: int,
    spellsOwed: int,
    daysUnfed: int,
    hardships: json(z.array(z.enum(HARDSHIPS))),
    style: text,
    abilities: json(storedAbilities),
    uses: json(uses),
    notes: text,
    portrait: text.nullable(),
  }),
);

export const levelRows = new Table(
  'levels',
  'level',
  z.object({
    id: int,
    source: z.enum(LEVEL_SOURCES),
    reason: text,
    way: z.enum(WAYS).nullable(),
    maxHits: int.nullable(),
    earnedAt: int,
  }),
);

export const accomplishmentRows = new Table(
  'accomplishments',
  'Accomplishment',
  z.object({
    id: int,
    text,
    endgame: flag,
    fulfilledAt: int.nullable(),
    spentOn: z.enum(SPENDINGS).nullable(),
    reward: text,
  }),
);

export const taskRows = new Table(
  'tasks',
  'task',
  z.object({
    id: int,
    name: text,
    letters: int,
    master: flag,
    stat: z.enum(STATS).nullable(),
    letterScene: int.nullable(),
  }),
);

export const gearRows = new Table(
  'gear',
  'gear',
  z.object({
    id: int,
    name: text,
    kind: z.enum(GEAR_KINDS),
    quantity: int,
    inUse: flag,
    twoHanded: flag,
    magic: flag,
    broken: flag,
    supply: z.enum(SUPPLIES).nullable(),
    bulk: z.enum(BULKS),
    worth: int,
    notes: text,
    abilities: json(storedAbilities),
    uses: json(uses),
  }),
);

export const spellRows = new Table('spells', 'spell', z.object({ ...spellColumns, readyAt: int }));

export const woundRows = new Table(
  'wounds',
  'wound',
  z.object({
    id: int,
    name: text,
    abilities: json(storedAbilities),
    takenAt: int,
    healsAt: int.nullable(),
  }),
);

export const conditionRows = new Table(
  'conditions',
  'condition',
  z.object({
    id: int,
    name: text,
    abilities: json(storedAbilities),
    rounds: int.nullable(),
    save: json(condition.shape.save).nullable(),
    endsWithFight: flag,
  }),
);
