import { z } from 'zod';
import { count, listOf } from '#shared/words';
import { event } from './define';
import { aTrap } from './doors';
import { int, named, roll, text } from './parts';
import { tableSteps, tellSteps } from './table-rolls';
import { bad, say, strong } from './words';

const trapWarning = (traps: string[]): string => `The party meets ${listOf(traps.map(aTrap))}.`;

const inTurn = (some: z.infer<typeof named>[]) =>
  some.flatMap((one, i) => say`${i > 0 ? ', ' : ''}${one}`);

export const EXPEDITION_EVENTS = {
  roomEntered: event('note', { key: int, room: text }, ({ key, room }) => [
    say`The party enters room ${key}, ${strong(room)}`,
  ]),

  holdingEntered: event('note', { holding: named }, ({ holding }) => [
    say`The party goes on to ${strong(holding.name)}`,
  ]),

  holdingLeft: event('note', { holding: named }, ({ holding }) => [
    say`The party leaves ${strong(holding.name)}`,
  ]),

  trapsMet: event('note', { traps: z.array(text) }, ({ traps }) => [[bad(trapWarning(traps))]]),

  trapSprung: event('note', { trap: text, victims: z.array(named) }, ({ trap, victims }) => [
    say`${bad('A trap is sprung')} on ${inTurn(victims)}`,
    say`${trap}`,
  ]),

  trapFailed: event('note', { name: text, line: text }, ({ name, line }) => [
    say`${strong(name)}: nothing happens`,
    say`${line}`,
  ]),

  explorationTurn: event('note', { turn: int, moment: text }, ({ turn, moment }) => [
    say`Exploration turn ${turn}`,
    say`${moment}`,
  ]),

  noWanderers: event('roll', { check: roll, chance: int }, ({ check, chance }) => [
    say`No wanderers`,
    check.value <= chance
      ? say`${check} but nobody is left to come`
      : say`${check} needs ${chance} or less`,
  ]),

  wanderersRolled: event(
    'fight',
    { check: roll, result: text, steps: tableSteps },
    ({ check, result, steps }) => [
      say`${bad('Wanderers')}: ${result}`,
      say`${check}`,
      ...tellSteps(steps),
    ],
  ),

  residentsWandered: event(
    'fight',
    { check: roll, monsters: z.array(named), size: roll, outOf: int },
    ({ check, monsters, size, outOf }) => [
      say`${bad('Wanderers')}: ${inTurn(monsters)}`,
      say`${check}`,
      say`${size} of ${count(outOf, 'resident')}`,
    ],
  ),

  wanderersRefused: event('note', { refusal: text }, ({ refusal }) => [
    say`Add these wanderers by hand`,
    [bad(refusal)],
  ]),
};
