import type { Garrison } from '#shared/contract/holdings';
import { Plan } from '#shared/map/plan';
import type { Style } from '#shared/map/terms';
import { refuse } from '#shared/refusal';
import { STYLES } from '#shared/terms';
import { sameName } from '#shared/words';
import { type Dice, pick } from '../dice/dice';
import { seededDice } from '../dice/seeded';
import type { Play } from '../play';
import { drawFrom, type Tables } from '../tables/rolling';
import type { Holding, Lookups } from './holding';
import { type Mix, pickMix } from './kinds';
import { rollMap } from './new-map';
import { type NewMonsters, rollMonsters } from './new-monsters';
import {
  type Residents,
  residentsNumbering,
  rollResidents,
  roomsFor,
  spreadOver,
  usualResidents,
} from './residents';
import { addRooms, furnish, isBare } from './rooms';
import { awaitsRoll, rollTrove } from './trove';
import { inwardOrder } from './ways';

const TITLES = { crypt: 'The Crypt of', cave: 'The Caves of', stronghold: 'The Keep of' };

export const holdingName = (style: Style, epithet = ''): string => `${TITLES[style]} ${epithet}`;

/** Both are rolled even when the style is given, so that the rest follows from a seed alone. */
export function rollStyleAndName(dice: Dice, tables: Tables, given: Style | null) {
  const picked = pick(dice, STYLES);
  const [epithet] = drawFrom(dice, tables('holding-names'), 1);
  const style = given ?? picked;
  return { style, name: holdingName(style, epithet) };
}

const roomIdsInwards = (holding: Holding): number[] =>
  inwardOrder(holding, new Plan(holding)).map(({ id }) => id);

type Housing = Pick<Lookups, 'bestiary' | 'lastNumber'>;

interface Kinds {
  /** A bestiary entry that is to live here alone, or null for a mix. */
  kindId: number | null;
  /** The one that is to be the most numerous in a mix. */
  mainId?: number | null;
}

function mixFor(dice: Dice, holding: Holding, lookups: Housing, { kindId, mainId }: Kinds): Mix {
  const bestiary = lookups.bestiary();
  const [only, main] = [kindId, mainId].map((wanted) => bestiary.find(({ id }) => id === wanted));
  return only ? { main: only, companions: [] } : pickMix(dice, bestiary, holding, main);
}

const residentsOf = (play: Play, holding: Holding, lookups: Lookups, kinds: Kinds) =>
  rollResidents(play, holding, mixFor(play.dice, holding, lookups, kinds));

/** The leader guards the Trove, or else has the farthest room. */
function moveIn(play: Play, holding: Holding, lookups: Housing, { bands, leader }: Residents) {
  const rooms = roomIdsInwards(holding);
  const counts = bands.map(({ count }) => count);
  const homes = spreadOver(play.dice, rooms, counts);
  const lair = holding.trove?.roomId ?? rooms.at(-1) ?? null;
  const namesakes = bands.find(({ block }) => sameName(leader.name, block.name))?.count ?? 0;
  return [
    ...bands.map(({ block }, i) =>
      rollMonsters(play, { block, roomIds: homes[i] ?? [] }, lookups.lastNumber(block.name)),
    ),
    rollMonsters(
      play,
      { block: leader, roomIds: [lair] },
      lookups.lastNumber(leader.name) + namesakes,
    ),
  ];
}

function describeThreshold(dice: Dice, tables: Tables, holding: Holding): void {
  holding.threshold ||= drawFrom(dice, tables('thresholds'), 1)[0] ?? '';
}

/** A Holding with no rooms is given enough for them. */
export function stockResidents(
  play: Play,
  holding: Holding,
  lookups: Lookups,
  kindId: number | null,
): NewMonsters[] {
  const residents = residentsOf(play, holding, lookups, { kindId });
  if (holding.rooms.length === 0)
    furnish(play.dice, lookups.tables, holding, addRooms(holding, roomsFor(residents.count)));
  return moveIn(play, holding, lookups, residents);
}

/** It stays in its room if it has one, and otherwise lies in the farthest. */
export function stockTrove(play: Play, holding: Holding, tables: Tables): void {
  const { trove, name } = holding;
  if (trove?.state === 'safe') refuse(`The Trove of ${name} has already been plundered.`);
  holding.trove = {
    ...rollTrove(play, holding, tables),
    state: trove?.state ?? 'hidden',
    roomId: trove?.roomId ?? roomIdsInwards(holding).at(-1) ?? null,
  };
}

/** Fills in whatever a drawn map still lacks, and replaces nothing. */
export function stock(
  play: Play,
  holding: Holding,
  lookups: Lookups,
  { kindId, hasResidents }: { kindId: number | null; hasResidents: boolean },
): NewMonsters[] {
  if (holding.rooms.length === 0) refuse('Draw or add a room first, or generate a map.');
  const bare = holding.rooms.filter(isBare);
  furnish(play.dice, lookups.tables, holding, bare);
  describeThreshold(play.dice, lookups.tables, holding);
  const monsters = hasResidents ? [] : stockResidents(play, holding, lookups, kindId);
  if (awaitsRoll(holding.trove)) stockTrove(play, holding, lookups.tables);
  return monsters;
}

/** A whole Holding: the number of residents decides the number of rooms. */
export function generate(
  play: Play,
  holding: Holding,
  lookups: Lookups,
  { style, seed, ...kinds }: { style: Style; seed: string } & Kinds,
): NewMonsters[] {
  holding.style = style;
  const residents = residentsOf(play, holding, lookups, kinds);
  const fewestRooms = roomsFor(residents.count);
  rollMap(play.dice, lookups.tables, holding, { style, seed, fewestRooms });
  describeThreshold(play.dice, lookups.tables, holding);
  const monsters = moveIn(play, holding, lookups, residents);
  stockTrove(play, holding, lookups.tables);
  return monsters;
}

/** All but the residents, for a Holding whose residents are to be measured against the party. */
export function generateUnpeopled(
  play: Play,
  holding: Holding,
  tables: Tables,
  { style, seed }: { style: Style; seed: string },
): void {
  const fewestRooms = roomsFor(usualResidents(play, holding.level));
  rollMap(play.dice, tables, holding, { style, seed, fewestRooms });
  describeThreshold(play.dice, tables, holding);
  stockTrove(play, holding, tables);
}

/** They follow from the Holding's seed and the garrison, and from no other dice. */
export function garrisonOf(
  table: Play,
  holding: Holding,
  lookups: Housing,
  { kindId, garrison }: { kindId: number | null; garrison: Garrison },
): NewMonsters[] {
  const play = { ...table, dice: seededDice(`garrison ${holding.seed} ${garrison.draw}`) };
  const mix = mixFor(play.dice, holding, lookups, { kindId });
  return moveIn(
    play,
    holding,
    lookups,
    residentsNumbering(play, holding.level, mix, garrison.count),
  );
}
