import type { Roll } from '#shared/domain/dice';
import type { Monster } from '#shared/domain/monster';
import { Plan } from '#shared/map/plan';
import { singularOf } from '#shared/nouns';
import { Refusal } from '#shared/refusal';
import { byGm, pick } from '../dice/dice';
import type { Holding, Lookups } from '../holdings/holding';
import { type NewMonsters, rollMonstersFrom } from '../holdings/new-monsters';
import { roomNearest } from '../holdings/ways';
import type { Play, Setting } from '../play';
import { type FindTable, rollWithin } from '../tables/rolling';

export interface Wanderers {
  /** The room that they come to. */
  roomId: number | null;
  residents: Monster[];
  newcomers: NewMonsters[];
}

export const turnsUntilCheck = ({ rules }: Setting, turns: number): number =>
  rules.wanderingTurns - (turns % rules.wanderingTurns);

/** The party's room, or the nearest to it. */
const meetingRoom = (holding: Holding): number | null =>
  (holding.party && roomNearest(new Plan(holding), holding.party)) ?? holding.rooms[0]?.id ?? null;

/** Up to d4 of one kind. Those already at large come first. */
function chooseResidents<T extends Monster>(play: Play, check: Roll, free: T[]): T[] {
  const { groupId } = pick(play.dice, free);
  const size = play.dice.roll('d4', byGm('number of wanderers'));
  const kin = free
    .filter((monster) => monster.groupId === groupId)
    .sort((a, b) => Number(a.roomId !== null) - Number(b.roomId !== null));
  const monsters = kin.slice(0, size.value);
  play.log?.({ type: 'residentsWandered', check, monsters, size, outOf: kin.length });
  return monsters;
}

/** A line with no count is an omen rather than a monster. */
const bringsMonsters = (line: string): boolean => /^\d*d?\d+\b/.test(line);

export const suitsWanderers = (rows: { text: string }[]): boolean =>
  rows.filter(({ text }) => bringsMonsters(text)).length > rows.length / 2;

/** What follows a colon is only read out. */
export const monstersNamedIn = (line: string): string | null =>
  bringsMonsters(line) ? line.replace(/:.*/s, '') : null;

/** "1d4 wolves" is read out as "1 wolf", if the die shows 1. */
export const readOut = (written: string, text: string): string =>
  written.startsWith('1 ')
    ? text
    : text.replace(/(?<=^1 )[\p{L}’' -]+?(?=[:,.]| with | and |$)/u, singularOf);

export function monstersOfLine(
  play: Play,
  { text, level, roomId }: { text: string; level: number; roomId: number | null },
  lookups: Lookups,
): NewMonsters | null {
  try {
    return rollMonstersFrom(play, { text, level, roomId }, lookups);
  } catch (error) {
    // Refusing the turn would only meet the same dice, and the same line, again.
    if (!(error instanceof Refusal)) throw error;
    play.log?.({ type: 'wanderersRefused', refusal: error.message });
    return null;
  }
}

/**
 * They come from the Holding's table if it has one, as a line such as "2d4 goblins", and otherwise
 * from among its residents.
 */
export function whoWanders<T extends Monster>(
  play: Play,
  holding: Pick<Holding, 'wanderers' | 'trove'>,
  { roomId, residents }: { roomId: number | null; residents: T[] },
  findTable: FindTable,
): T[] | string {
  const chance = play.rules.wanderingChance;
  const check = play.dice.roll('d6', byGm('wanderers'));
  function nobody(): T[] {
    play.log?.({ type: 'noWanderers', check, chance });
    return [];
  }
  if (check.value > chance) return nobody();

  // Those with the party are there already, and the Trove's guards do not leave it.
  const free = residents.filter(
    (monster) =>
      monster.roomId === null || ![roomId, holding.trove?.roomId].includes(monster.roomId),
  );
  const table = holding.wanderers.split('\n').flatMap((line) => line.trim() || []);
  if (table.length + free.length === 0) return nobody();
  if (table.length === 0) return chooseResidents(play, check, free);

  const line = pick(play.dice, table);
  const { text, steps } = rollWithin(play.dice, line, byGm('Wanderers'), findTable);
  play.log?.({ type: 'wanderersRolled', check, result: readOut(line, text), steps });
  return monstersNamedIn(text) ?? [];
}

export function checkForWanderers(
  play: Play,
  holding: Holding,
  residents: Monster[],
  lookups: Lookups,
): Wanderers | null {
  const roomId = meetingRoom(holding);
  const comers = whoWanders(play, holding, { roomId, residents }, lookups.findTable);
  if (typeof comers !== 'string')
    return comers.length > 0 ? { roomId, residents: comers, newcomers: [] } : null;
  const monsters = monstersOfLine(play, { text: comers, level: holding.level, roomId }, lookups);
  return monsters && { roomId, residents: [], newcomers: [monsters] };
}

/** Counts a turn that has just ended, at the `moment` that the calendar calls it. True if a check falls on it. */
export function countTurn(play: Play, holding: Holding, moment: string): boolean {
  const isCheckDue = turnsUntilCheck(play, holding.turns) === 1;
  holding.turns++;
  play.log?.({ type: 'explorationTurn', turn: holding.turns, moment });
  return isCheckDue;
}
