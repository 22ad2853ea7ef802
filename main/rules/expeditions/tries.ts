// The tasks of exploring: who is best at each, and what comes of it.
import type { Character } from '#shared/domain/character';
import { isOn, isShut, isUnfound, trapState } from '#shared/map/features';
import type { Feature } from '#shared/map/model';
import type { Plan } from '#shared/map/plan';
import { STEPS, squareAt } from '#shared/map/squares';
import type { DoorKind, DoorTry } from '#shared/map/terms';
import { refuse } from '#shared/refusal';
import { has } from '../abilities/powers';
import { type Attempt, attemptChances, attemptTask, plainAttempt } from '../characters/attempts';
import { asBearer } from '../characters/effects';
import type { Play, Setting } from '../play';
import { findTask } from '../tasks/tasks';
import { type Halted, inFront, putInFront } from './halts';

export const SEARCHING = plainAttempt('Searching', 'craft');
export const DISARMING = plainAttempt('Disarming traps', 'craft');

const AT_A_DOOR: Record<DoorTry, Attempt> = {
  listen: plainAttempt('Listening', 'craft'),
  pick: plainAttempt('Lockpicking', 'craft'),
  force: plainAttempt('Forcing doors', 'physique'),
};

/** The likeliest first. */
const OPENED_BY: Partial<Record<DoorKind, DoorTry[]>> = {
  locked: ['pick', 'force'],
  stuck: ['force'],
  barred: ['force'],
  portcullis: ['force'],
};

export function triesAt(door: Feature): DoorTry[] {
  if (isUnfound(door)) return [];
  return [...((isShut(door) && OPENED_BY[door.door]) || []), 'listen'];
}

/** Forcing a barred door is hard. */
export const attemptAt = ({ door }: Feature, how: DoorTry): Attempt => ({
  ...AT_A_DOOR[how],
  difficulty: how === 'force' && door === 'barred' ? -1 : 0,
});

const canTry = (setting: Setting, one: Character): boolean =>
  !one.dead && one.hits > 0 && !has(asBearer(setting, one), 'cannot act');

export interface Volunteers {
  party: Character[];
  /** Whom the GM has chosen. */
  characterId: number | null;
}

/** The one who is chosen, or else the likeliest to succeed. Among equals, the nearest to EXPERT. */
export function whoTries(setting: Setting, { party, characterId }: Volunteers, attempt: Attempt) {
  const chosen = party.find(({ id }) => id === characterId);
  const lettersOf = (one: Character) => findTask(one, attempt.task)?.letters ?? 0;
  return (chosen ? [chosen] : party.filter((one) => canTry(setting, one)))
    .map((who) => ({ who, chance: attemptChances(setting, who, attempt).success }))
    .sort((a, b) => b.chance - a.chance || lettersOf(b.who) - lettersOf(a.who))[0];
}

export function tryTask(play: Play, volunteers: Volunteers, attempt: Attempt) {
  const { who } = whoTries(play, volunteers, attempt) ?? refuse('Nobody is here who can try.');
  play.gate(canTry(play, who) ? null : `${who.name} cannot act.`);
  return { who, result: attemptTask(play, who, attempt).result };
}

export function openDoor(play: Play, door: Feature, how: 'pick' | 'force' | 'key' | 'hand'): void {
  Object.assign(door, { known: true, opened: true });
  play.log?.({ type: 'doorOpened', door: door.door, how });
}

/** The secret doors and traps of the party's room, or its stretch of passage, and any that has stopped it. */
export function uncover(map: Halted, plan: Plan): { doors: Feature[]; traps: Feature[] } {
  const here = map.party ? [squareAt(map.party)] : [];
  const area = new Set([...here, ...here.flatMap((square) => plan.areaAround(square))]);
  const around = new Set(
    [...area].flatMap((square) =>
      STEPS.flatMap((step) => plan.doorBetween(square, square + step) ?? []),
    ),
  );
  const ahead = inFront(map);
  const isHere = (trap: Feature) =>
    area.has(squareAt(trap)) ||
    ahead.includes(trap) ||
    [...around].some((door) => isOn(trap, door));
  const doors = [...around].filter(isUnfound);
  const traps = map.features.filter((item) => trapState(item) === 'hidden' && isHere(item));
  for (const item of [...doors, ...traps]) item.known = true;
  if (traps.length > 0) putInFront(map, traps);
  return { doors, traps };
}
