import { expect, test } from 'vitest';
import { attackOdds } from '#rules/odds/attack-odds';
import { duel } from '../../support/fight';

const fightmore = { system: 'fightmore' };
const oddsOf = (f) => attackOdds(f.play, f.fight, f.ada);
const near = (chance) => (chance === null ? null : expect.closeTo(chance, 12));

test.each([
  ['a 5mail blow', {}, { hits: 4 }, {}, [4 / 6, (4 / 6) * (3 / 6), null]],
  [
    'a 5mail blow at a shield',
    {},
    { shield: true, armour: 'medium' },
    {},
    [(2 / 6) * (4 / 6), 0, null],
  ],
  ['a two-die pool', { gear: 'magic sword', fc: 3 }, { hits: 7 }, {}, [1, 3 / 36, null]],
  ['a hopeless shot', { gear: 'bow', state: { range: 3 } }, { armour: 'light' }, {}, [0, 0, null]],
  ['a mutual attack', {}, { hits: 6 }, fightmore, [21 / 36, 21 / 36 / 6, 21 / 36]],
  [
    'a mutual attack with a shield',
    { gear: 'sword, shield' },
    {},
    fightmore,
    [21 / 36, 0, 15 / 36],
  ],
  ['a mutual attack on heavy armour', {}, { armour: 'heavy' }, fightmore, [21 / 72, 0, 21 / 36]],
  [
    'a mutual attack on a d20',
    {},
    {},
    { ...fightmore, opposedRoll: 'd20' },
    [210 / 400, 0, 210 / 400],
  ],
  [
    'a spear that drops its enemy on a tie',
    { gear: 'spear' },
    { hits: 1 },
    { ...fightmore, weaponEffects: true },
    [21 / 36, 21 / 36, 15 / 36],
  ],
])('the odds of %s are exact', (_, ada, orc, rules, chances) => {
  const [hit, drop, hitBack] = chances.map(near);
  expect(oddsOf(duel(ada, orc, rules))).toMatchObject({ hit, drop, hitBack });
});

test('an enemy who only defends cannot hit back', () => {
  const f = duel({}, { fc: 1 }, fightmore);
  f.declare(f.orc, 'defend');
  expect(oddsOf(f)).toMatchObject({ hit: near(15 / 36), drop: 0, hitBack: null });
});

test('working out the odds changes nothing and throws no dice', () => {
  const rules = { ...fightmore, weaponEffects: true, shieldSmashing: true };
  const f = duel({ gear: 'spear, shield', fc: 2 }, { shield: true, hits: 3 }, rules, { scene: 1 });
  const before = structuredClone(f.fight);
  oddsOf(f);
  expect([f.fight, f.thrown()]).toEqual([before, []]);
});

test.each(['1000d100000', 'd6/(d2-1)'])(
  'damage of %s, which cannot be followed, has no odds',
  (damage) => {
    expect(oddsOf(duel({}, { damage }, fightmore))).toBeNull();
  },
);
