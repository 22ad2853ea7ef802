// A Holding as plain data, which the rules change in place. It needs no campaign file.

import type { Treasure } from '#shared/contract/holdings';
import type { BestiaryEntry } from '#shared/domain/monster';
import type { Halt } from '#shared/map/halt';
import type { MapModel, MapRoom } from '#shared/map/model';
import type { Style } from '#shared/map/terms';
import type { TroveState } from '#shared/terms';
import type { FindTable, Tables } from '../tables/rolling';

export interface Room extends MapRoom {
  name: string;
  /** Its name is only a stand-in. */
  unnamed: boolean;
  readAloud: string;
  notes: string;
}

export interface HoldingTrove extends Treasure {
  roomId: number | null;
  state: TroveState;
}

export interface Holding extends MapModel {
  name: string;
  level: number;
  threshold: string;
  /** Its own table of wanderers, a line for each. */
  wanderers: string;
  /** What its map was generated from, if it was. */
  style: Style | null;
  seed: string;
  /** The exploration turns that have been spent in it. */
  turns: number;
  halt: Halt | null;
  /** In the order of their keys. */
  rooms: Room[];
  nextRoomId: number;
  trove: HoldingTrove | undefined;
}

/** What the rules may need to look up about the rest of the campaign. */
export interface Lookups {
  bestiary(): (BestiaryEntry & { id: number })[];
  tables: Tables;
  findTable: FindTable;
  /** The highest number that a monster of this name has had here, or 0. */
  lastNumber(name: string): number;
}

export const namedHolding = ({ id, name }: Pick<Holding, 'id' | 'name'>) =>
  ({ subject: { type: 'holding', id }, name }) as const;

export const crowding = (holdings: number): string | null =>
  holdings > 3 ? `A place has one to three Holdings, and this has ${holdings}.` : null;
