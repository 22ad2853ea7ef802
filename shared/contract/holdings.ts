import { z } from 'zod';
import { abilities, type Condition } from '../domain/ability';
import {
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
import { ATTITUDES, type Attitude } from '../domain/meeting';
import { type Defeat, type StatBlock, statBlock } from '../domain/monster';
import type { Style } from '../map/terms';
import type { Token } from '../map/tokens';
import type { TroveState } from '../terms';
import { STYLES } from '../terms';
import { command, nothing, query, returns } from './define';
import type { LootView } from './groups';
import type { MeetingView } from './meetings';

export interface PlaceView {
  id: number;
  name: string;
  /** Its pin, as a share of the region's width and height. */
  x: number;
  y: number;
  town: boolean;
  warning: string | null;
  holdings: {
    id: number;
    name: string;
    level: number;
    living: number;
    /** It has no map, residents or Trove until it is first opened. */
    unopened: boolean;
    hasParty: boolean;
    trove: TroveState | null;
    links: string[];
  }[];
}

export interface ResidentGroup {
  id: number;
  block: StatBlock;
  detail: string;
  /** The worst among them. */
  attitude: Attitude | null;
  members: {
    id: number;
    name: string;
    number: number | null;
    hits: number;
    maxHits: number;
    dead: boolean;
    hidden: boolean;
    defeat: Defeat | null;
    conditions: Condition[];
  }[];
}

export interface ExitView {
  /** "North, locked door" */
  way: string;
  /** `past` is a door further along that bars the way there. */
  rooms: { id: number; key: number; label: string; past: string | null }[];
  /** How many rooms further off it also leads to. */
  more: number;
  holding: { id: number; name: string } | null;
  /** It leads to the threshold. */
  leadsOut: boolean;
}

export interface RoomView {
  id: number;
  key: number;
  name: string;
  readAloud: string;
  notes: string;
  drawn: boolean;
  exits: ExitView[];
  residents: ResidentGroup[];
  living: number;
  /** An unfinished fight here. */
  fightId: number | null;
  canFight: boolean;
  /** Null where there is none to be had. */
  meeting: MeetingView | null;
  /** The Trove lies here, hidden or found. */
  hasTrove: boolean;
  loot: LootView[];
}

const treasure = z.object({
  coin: thalers,
  goods: line('The goods', 300),
  goodsWorth: thalers,
  special: line('The special item', 300),
  specialWorth: thalers,
  specialIsMagic: z.boolean(),
  /** Its own copy, which no later change to the library reaches. */
  specialAbilities: abilities,
});
export type Treasure = z.infer<typeof treasure>;

export interface TroveView extends Treasure {
  id: number;
  roomId: number | null;
  state: TroveState;
  value: number;
  /** It has its room, and nothing in it yet. */
  awaitsRoll: boolean;
  /** The name of the Holding in which it lies dropped. */
  droppedIn: string | null;
  /** Whom it would raise today. */
  prospect: string;
}

export interface HoldingView {
  id: number;
  name: string;
  level: number;
  place: { id: number; name: string; position: number; of: number };
  threshold: string;
  notes: string;
  wanderers: string;
  /** What it was generated from, if it was. */
  style: Style | null;
  seed: string;
  links: { id: number; name: string }[];
  /** It has no map, residents or Trove until `holding.open`. */
  unopened: boolean;
  /** Stocking would still add something. */
  unstocked: boolean;
  turn: { minutes: number; checksIn: number };
  warnings: string[];
  rooms: RoomView[];
  /** Residents who are in no room, such as those who fled a fight. */
  wandering: ResidentGroup[];
  trove: TroveView | null;
  tokens: Token[];
}

const one = z.object({ id });
/** An id, and whichever of these fields are to change. */
const changesTo = <Fields extends z.ZodRawShape>(fields: Fields) =>
  z.object(fields).partial().extend({ id });
/** Shares of the sheet, which pass 0 or 1 only where hexes reach beyond a picture. */
const pin = z.object({ x: z.number(), y: z.number() });
const kindId = id.nullable().default(null);
const recipe = {
  /** Null picks one. */
  style: z.enum(STYLES).nullable().default(null),
  /** Empty draws one from the campaign's dice. */
  seed: line('The seed', 80).default(''),
};

/** The residents of a Holding that is aimed at the party: how many follow the leader, and which draw of them. */
const garrison = z.object({ count: whole('The number of residents', 1, 999), draw: z.int() });
export type Garrison = z.infer<typeof garrison>;

export const newHolding = z.object({
  /** Empty lets a generated Holding name itself. */
  name: line('The name', 80).default(''),
  level,
  ...recipe,
  /** An existing place, or a new one of this name; empty names it after the Holding. */
  place: line('The place', 80).default(''),
  stock: z.boolean().default(true),
  /** The one kind to live there, or null for a mix. */
  kindId,
  /** Null leaves the number of residents to the dice. */
  garrison: garrison.nullable().default(null),
});

export const holdingQueries = {
  'holdings.atlas': query(
    () => nothing,
    returns<{ places: PlaceView[]; partyLevel: number; picture: string | null }>(),
  ),
  /** What there is to open. Far less changes this than the atlas, so it can stay on the screen. */
  'holdings.outline': query(
    () => nothing,
    returns<{ holdingIds: number[]; placeIds: number[]; partyLevel: number }>(),
  ),
  /** Null for one that is gone. */
  'place.view': query(() => one, returns<PlaceView | null>()),
  'holding.view': query(() => one, returns<HoldingView>()),
  /** The ids of the random tables whose rows mostly bring monsters. */
  'holdings.wandererTables': query(() => nothing, returns<number[]>()),
};

export const holdingCommands = {
  'atlas.setPicture': command('region picture', () =>
    z.object({ bytes: z.instanceof(Uint8Array).nullable() }),
  ),
  'place.add': command(
    'new place',
    () => z.object({ name, at: pin.nullable().default(null) }),
    returns<number>(),
  ),
  'place.move': command('moving a pin', () => one.extend({ at: pin })),
  'place.rename': command('renaming a place', () => one.extend({ name })),
  'place.remove': command('deleting a place', () => one),
  'holding.create': command('new Holding', () => newHolding, returns<number>()),
  /** Maps and stocks one that is unopened. */
  'holding.open': command('mapping a Holding', () => one),
  'holding.update': command('Holding change', () =>
    changesTo({ name, level, threshold: prose, notes: prose, wanderers: prose }),
  ),
  /** To the place of this name, which is made if there is none. */
  'holding.move': command('moving a Holding', () => one.extend({ place: name })),
  'holding.remove': command('deleting a Holding', () => one),
  'holding.rollResidents': command('rolling residents', () => one.extend({ kindId })),
  'holding.stock': command('stocking', () => one.extend({ kindId })),
  'holding.rollMap': command('rolling the map', () => one.extend(recipe)),
  'holding.rollTrove': command('rolling the Trove', () => one),
  'trove.update': command('Trove change', () =>
    changesTo({
      state: z.enum(['hidden', 'found', 'carried']),
      roomId: id.nullable(),
      ...treasure.shape,
    }),
  ),
  'room.add': command('new room', () => z.object({ holdingId: id, name }), returns<number>()),
  'room.update': command('room change', () =>
    changesTo({ key: whole('The key', 1, 9999), name, readAloud: prose, notes: prose }),
  ),
  'room.remove': command('deleting a room', () => one),
  'room.furnish': command('rolling a room', () => one),
  'room.clear': command('clearing a room', () => one),
  'room.addResidents': command('new residents', () =>
    one.extend({ text: required('The residents', 300) }),
  ),
  'monsters.updateBlock': command('monster change', () =>
    z.object({ groupId: id, block: statBlock }),
  ),
  'monsters.update': command('monster change', () =>
    z
      .object({
        hits,
        maxHits,
        roomId: id.nullable(),
        hidden: z.boolean(),
        surrendered: z.boolean(),
        attitude: z.enum(ATTITUDES).nullable(),
      })
      .partial()
      .extend({ ids: z.array(id) }),
  ),
  'monsters.remove': command('removing residents', () => z.object({ ids: z.array(id) })),
};
