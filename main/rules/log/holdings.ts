import { z } from 'zod';
import { count, listOf } from '#shared/words';
import { event } from './define';
import { flag, int, named, roll, text } from './parts';
import { tableSteps, tellSteps } from './table-rolls';
import { say, strong } from './words';

const monsterKind = z.object({ name: text, plural: text, level: int });

export const SPECIAL_ITEM_NAMES = {
  'plot-devices': 'a plot device',
  trinkets: 'a trinket',
  'magic-items': 'a magic item',
  'great-items': 'a Great Item',
};

const specialItem = z.object({
  role: z.enum(['plot-devices', 'trinkets', 'magic-items', 'great-items']),
  roleRoll: roll,
  roll,
  text,
  steps: tableSteps,
  worth: roll.nullable(),
});

export const HOLDING_EVENTS = {
  mapRolled: event('note', { holding: named }, ({ holding }) => [
    say`A new map for ${strong(holding.name)}`,
    say`Its rooms keep their text and residents`,
  ]),

  residentsRolled: event(
    'roll',
    {
      holding: named,
      level: int,
      bands: z.array(z.object({ block: monsterKind, count: int })),
      roll,
    },
    ({ holding, level, bands, roll }) => {
      const [main = '', ...others] = bands.map((band) =>
        count(band.count, band.block.name, band.block.plural),
      );
      const company = others.length > 0 ? say`, with ${strong(listOf(others))}` : [];
      return [
        say`${holding} holds ${strong(main)} and their leader${company}`,
        say`${roll} residents of level ${level}`,
      ];
    },
  ),

  monsterHitsRolled: event(
    'roll',
    { kind: monsterKind, rolls: z.array(roll), isPlain: flag },
    ({ kind: { name, plural, level }, rolls, isPlain }) => [
      say`Hits for ${strong(rolls.length === 1 ? name : count(rolls.length, name, plural))}`,
      rolls.flatMap((roll, i) =>
        i > 0 && (level > 1 || roll.faces.length !== 1) ? say` · ${roll}` : say`${roll}`,
      ),
      isPlain ? say`Not in the bestiary: a plain monster of level ${level}` : [],
    ],
  ),

  residentHitsSet: event(
    'ruling',
    { monster: named, from: int, to: int },
    ({ monster, from, to }) => [
      say`The GM sets ${strong(monster.name)}’s Hits from ${from} to ${to}`,
    ],
  ),

  roomCleared: event('ruling', { room: named, dead: int }, ({ room, dead }) => [
    say`The GM marks ${strong(room.name)} as cleared`,
    say`${count(dead, 'resident')} dead`,
  ]),

  troveRolled: event(
    'roll',
    {
      holding: named,
      level: int,
      size: roll,
      value: int,
      share: roll,
      tenths: int,
      item: specialItem,
    },
    ({ holding, level, size, value, share, tenths, item }) => [
      say`${holding} hides a Trove of ${strong(count(value, 'thaler'))}`,
      say`${size} × 10 × level ${level}²`,
      say`${share} ${tenths * 10}% in coin`,
      say`${item.roleRoll} ${SPECIAL_ITEM_NAMES[item.role]}`,
      say`${item.roll} ${item.text}`,
      ...tellSteps(item.steps),
      item.worth ? say`${item.worth} × 100 thalers` : [],
    ],
  ),

  troveStateSet: event(
    'plunder',
    { troveId: int, name: text, state: z.enum(['hidden', 'found', 'carried']) },
    ({ name, state }) => [say`The Trove of ${strong(name)} is ${state}`],
  ),

  troveWorthSet: event('ruling', { troveId: int, name: text, worth: int }, ({ name, worth }) => [
    say`The GM sets the Trove of ${strong(name)} to ${count(worth, 'thaler')}`,
  ]),
};
