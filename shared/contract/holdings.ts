import { z } from 'zod';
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
import { type StatBlock, statBlock } from '../domain/monster';
import type { TroveState } from '../terms';
import { command, nothing, query, returns } from './define';

export interface PlaceView {
  id: number;
  name: string;
  warning: string | null;
  holdings: { id: number; name: string; level: number; living: number; trove: TroveState | null }[];
}

export interface ResidentGroup {
  id: number;
  block: StatBlock;
  detail: string;
  members: { id: number; name: string; hits: number; maxHits: number; dead: boolean }[];
}

export interface RoomView {
  id: number;
  key: number;
  name: string;
  readAloud: string;
  notes: string;
  residents: ResidentGroup[];
  living: number;
  /** An unfinished fight here. */
  fightId: number | null;
}

export interface TroveView {
  id: number;
  roomId: number | null;
  state: TroveState;
  value: number;
  coin: number;
  goods: string;
  goodsWorth: number;
  special: string;
  specialWorth: number;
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
  warnings: string[];
  rooms: RoomView[];
  /** Residents who are in no room, such as those who fled a fight. */
  wandering: ResidentGroup[];
  trove: TroveView | null;
}

const one = z.object({ id });

export const holdingQueries = {
  'holdings.atlas': query(nothing, returns<{ places: PlaceView[]; partyLevel: number }>()),
  'holding.view': query(one, returns<HoldingView>()),
};

export const holdingCommands = {
  'place.rename': command('renaming a place', one.extend({ name })),
  'place.remove': command('deleting a place', one),
  'holding.create': command(
    'new Holding',
    z.object({
      name,
      level,
      /** An existing place, or a new one of this name; empty names it after the Holding. */
      place: line('The place', 80).default(''),
      stock: z.boolean().default(true),
      /** A bestiary entry, or null to pick one. */
      kindId: id.nullable().default(null),
    }),
    returns<number>(),
  ),
  'holding.update': command(
    'Holding change',
    z.object({ name, level, threshold: prose, notes: prose }).partial().extend({ id }),
  ),
  'holding.remove': command('deleting a Holding', one),
  'holding.rollResidents': command(
    'rolling residents',
    one.extend({ kindId: id.nullable().default(null) }),
  ),
  'holding.rollTrove': command('rolling the Trove', one),
  'trove.update': command(
    'Trove change',
    z
      .object({
        state: z.enum(['hidden', 'found', 'carried']),
        roomId: id.nullable(),
        coin: thalers,
        goods: line('The goods', 300),
        goodsWorth: thalers,
        special: line('The special item', 300),
        specialWorth: thalers,
      })
      .partial()
      .extend({ id }),
  ),
  'room.add': command('new room', z.object({ holdingId: id, name }), returns<number>()),
  'room.update': command(
    'room change',
    z
      .object({ key: whole('The key', 1, 9999), name, readAloud: prose, notes: prose })
      .partial()
      .extend({ id }),
  ),
  'room.remove': command('deleting a room', one),
  'room.clear': command('clearing a room', one),
  'room.addResidents': command(
    'new residents',
    one.extend({ text: required('The residents', 300) }),
  ),
  'monsters.updateBlock': command('monster change', z.object({ groupId: id, block: statBlock })),
  'monsters.update': command(
    'monster change',
    z
      .object({ hits, maxHits, roomId: id.nullable() })
      .partial()
      .extend({ ids: z.array(id) }),
  ),
  'monsters.remove': command('removing residents', z.object({ ids: z.array(id) })),
};
