import { z } from 'zod';
import { DOOR_KINDS, DOOR_NAMES, TRAP_STATES } from '#shared/map/terms';
import { count, listOf } from '#shared/words';
import { event } from './define';
import { int, named, text } from './parts';
import { say, strong } from './words';

const door = z.enum(DOOR_KINDS);

const OPENINGS = {
  pick: 'is picked',
  force: 'is forced',
  key: 'is opened with a key',
  hand: 'is opened',
};

/** `words` are what the GM has written of it, which may be nothing. */
export const aTrap = (words: string) => `a trap${words && ` (${words})`}`;

export const DOOR_EVENTS = {
  partyStopped: event('note', { door }, ({ door }) => [
    door === 'secret'
      ? say`The way is a ${strong('secret door')} that the party has not found`
      : say`A ${strong(DOOR_NAMES[door])} stops the party`,
  ]),

  doorOpened: event(
    'note',
    { door, how: z.enum(['pick', 'force', 'key', 'hand']) },
    ({ door, how }) => [say`The ${DOOR_NAMES[door]} ${OPENINGS[how]}`],
  ),

  searchPaidOff: event(
    'note',
    { who: named, doors: int, traps: z.array(text), loot: z.array(text) },
    ({ who, doors, traps, loot }) => {
      const finds = [
        ...(doors > 0 ? [count(doors, 'secret door')] : []),
        ...traps.map(aTrap),
        ...loot,
      ];
      return [
        finds.length > 0
          ? say`${who} finds ${strong(listOf(finds))}`
          : say`${who} is sure that nothing is hidden here`,
      ];
    },
  ),

  trapMarked: event('note', { trap: text, state: z.enum(TRAP_STATES) }, ({ trap, state }) => [
    say`A trap is ${strong(state)}`,
    say`${trap}`,
  ]),
};
