import fc from 'fast-check';
import { lines } from '#resources/conditions';
import { STARTER_SPELLS } from '#resources/spells';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { ARMOURS, MELEE_WEAPONS, MISSILE_WEAPONS, WEAPONS } from '#shared/terms';
import { SYSTEMS } from './fight';

const between = (min, max) => fc.integer({ min, max });
export const oneOf = (list) => fc.constantFrom(...list);
const spells = fc.subarray(STARTER_SPELLS, { maxLength: 3 });

const switches = Object.keys(HOUSE_DEFAULTS).filter(
  (name) => typeof HOUSE_DEFAULTS[name] === 'boolean',
);
const rules = fc.record({
  ...Object.fromEntries(switches.map((name) => [name, fc.boolean()])),
  system: oneOf(SYSTEMS),
  phaseOrder: oneOf(['standard', 'magic-first', 'missile-first']),
  opposedRoll: oneOf(['d6', '3d6', 'd20']),
  fcFormula: oneOf(['additional-hits', 'maximum-hits']),
  fcDivisor: between(1, 4),
  fcPerDamageDie: between(1, 2),
  stalemateRounds: between(2, 20),
});

const rank = oneOf(['front', 'front', 'rear']);

const character = fc.record({
  ways: fc.record({ steel: between(0, 4), magic: between(0, 4), arts: between(1, 2) }),
  hireling: fc.boolean(),
  hits: between(1, 40),
  gear: fc.shuffledSubarray([...WEAPONS, 'shield', 'heavy armour'], { maxLength: 4 }).map(String),
  wounds: fc.subarray(['broken arm', 'lost leg', 'lost eye'], { maxLength: 1 }),
  spells,
  rank,
});

const group = fc.record({
  count: between(1, 4),
  level: between(1, 8),
  hits: between(1, 30),
  armour: oneOf(ARMOURS),
  shield: fc.boolean(),
  melee: oneOf([...MELEE_WEAPONS, 'spear', 'natural', 'unarmed']),
  missile: fc.option(oneOf(MISSILE_WEAPONS), { freq: 2 }),
  attacks: between(1, 3),
  named: fc.boolean(),
  abilities: oneOf([[], lines('fearless'), lines('flies')]),
  spells,
  rank,
});

export const lineUp = {
  seed: fc.nat(),
  rules,
  frontage: fc.option(between(1, 3), { freq: 2 }),
  fromBehind: oneOf([null, null, 'Party', 'Foes']),
  party: fc.array(character, { minLength: 1, maxLength: 4 }),
  foes: fc.array(group, { minLength: 1, maxLength: 3 }),
};
