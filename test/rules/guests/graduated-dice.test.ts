import { describe, expect, test } from 'vitest';
import { bout, near, tablesOf } from './bouts';

const plain = {
  skill: 3,
  weapon: 'other',
  speed: 0,
  manoeuvrability: 0,
  range: 2,
  lethality: 0,
  penetration: 0,
};
const duel = (a, b, rules) =>
  bout('graduated-dice', 'duel', rules, { ...plain, ...a }, { ...plain, ...b });
const tags = (it) => it.view().cards.map((card) => card.tags);

test('the better side has 60.0% of the successes at a lead of 1, and at 2 has 91.4% summed or 78.0% keeping the higher', () => {
  expect(tablesOf('graduated-dice')['The author’s claims beside ours'].slice(1, 3)).toEqual([
    ['1', 'd8 against d12', '3 in 5', '60.0%', '60.0%'],
    ['2', 'd6 against 2d8', '4 in 5', '91.4%', '78.0%'],
  ]);
});

test.each([
  [3, {}, ['d10', 'd10'], [4, 4]],
  [2, {}, ['d8', 'd12'], [4, 4]],
  [1, {}, ['d6', '2d8'], [4, 4, 4]],
  [1, { keepHigher: true }, ['d6', '2d8kh1'], [4, 4, 4]],
  [0, {}, ['d4', '2d10'], [4, 4, 4]],
])('skill 3 against %i with %j rolls %j', (skill, rules, dice, faces) => {
  expect(duel({}, { skill }, rules).round(faces).rolled).toEqual(dice);
});

test('ranks stop at 1 and 8', () => {
  expect(duel({ skill: 5 }, { skill: 0 }).round([4, 4, 4]).rolled).toEqual(['d4', '2d12']);
});

test.each([
  [0, [3, 2, 1, 0, 0]],
  [1, [3, 3, 2, 1, 0]],
  [-1, [2, 1, 0, 0, 0]],
])('at lethality %i, rolls of 1 to 5 deal %j wounds', (lethality, wounds) => {
  expect([1, 2, 3, 4, 5].map((face) => 3 - duel({ lethality }).round([face, 9]).left()[1])).toEqual(
    wounds,
  );
});

describe('speed', () => {
  test('when equal lets both blows land', () => {
    expect(duel().round([1, 1]).view().verdict).toBe('Draw');
  });

  test('lets the faster hit cancel one that is no better', () => {
    expect(duel({}, { speed: 1 }).round([2, 2]).left()).toEqual([1, 3]);
    expect(duel({}, { speed: 1 }).round([3, 2]).left()).toEqual([2, 1]);
  });

  test('leaves no blow to someone who is put out first', () => {
    expect(duel({ speed: 1 }).round([1]).view().verdict).toBe('Knight wins');
  });
});

test('a passed armour check cancels the hit; a shield betters its rank and penetration worsens it', () => {
  expect(duel({}, { armour: 'mail' }).round([1, 3, 9]).left()).toEqual([3, 3]);
  const check = (a, b) => duel(a, b).round([3, 4, 9]).rolled[1];
  expect(check({}, { armour: 'mail' })).toBe('d8');
  expect(check({}, { armour: 'mail', shield: true })).toBe('d6');
  expect(check({ penetration: 2 }, { armour: 'mail' })).toBe('d12');
});

describe('range', () => {
  const [short, long] = [{ range: 2 }, { range: 3 }];

  test('costs the shorter weapon a free attack if it fails to break the distance', () => {
    const it = duel(short, long).round([4, 2]);
    expect([it.left(), tags(it)]).toEqual([
      [1, 3],
      [['Out of reach'], []],
    ]);
  });

  test('once broken puts the longer weapon a rank worse, unless it has a secondary skill', () => {
    expect(duel(short, long).round([3, 9, 9]).rolled).toEqual(['d10', 'd10', 'd12']);
    expect(duel(short, { ...long, secondary: true }).round([3, 9, 9]).rolled).toEqual([
      'd10',
      'd10',
      'd10',
    ]);
  });

  test('is won back by giving ground, in place of an attack', () => {
    const it = duel(short, { ...long, manoeuvre: 'retreat' }).round([3, 9, 9]);
    expect(tags(it)).toEqual([[], ['Too close']]);
    expect(tags(it.round([3]))).toEqual([['Out of reach'], []]);
  });

  test('can be broken on purpose', () => {
    const it = duel({ manoeuvre: 'close', secondary: true }).round([3, 9, 9]);
    expect(tags(it)).toEqual([[], ['Too close']]);
  });
});

describe('manoeuvres', () => {
  test('an active defence, aided by manoeuvrability, cancels a hit no better than itself', () => {
    const defender = { manoeuvre: 'defend', manoeuvrability: 1 };
    const it = duel({}, defender).round([2, 2]);
    expect([it.rolled, it.left()]).toEqual([
      ['d10', 'd8'],
      [3, 3],
    ]);
    expect(duel({}, defender).round([2, 3]).left()).toEqual([3, 1]);
  });

  test('a covered attack both attacks and defends, each a rank worse', () => {
    const it = duel({ manoeuvre: 'covered' }).round([3, 2, 1]);
    expect([it.rolled, it.left()]).toEqual([
      ['d12', 'd10', 'd12'],
      [3, 2],
    ]);
    expect(duel({ manoeuvre: 'covered', manoeuvrability: 2 }).round([8, 9]).rolled[0]).toBe('d8');
  });

  test('a counterattack puts the attacker a rank worse, and answers a clear miss aided by speed', () => {
    const fencer = { manoeuvre: 'counter', speed: 2 };
    expect(duel({}, fencer).round([6]).rolled).toEqual(['d12']);
    const it = duel({}, fencer).round([7, 2]);
    expect([it.rolled, it.left()]).toEqual([
      ['d12', 'd6'],
      [1, 3],
    ]);
  });

  test('an opened guard gives a follow-up past the shield, aided by the best of speed, manoeuvrability and 1', () => {
    const it = duel({ manoeuvre: 'open' }, { shield: true }).round([3, 2, 9]);
    expect([it.rolled, it.left()]).toEqual([
      ['d10', 'd8', 'd10'],
      [3, 1],
    ]);
    expect(duel({ manoeuvre: 'open', manoeuvrability: 2 }).round([3, 6, 9]).rolled).toEqual([
      'd6',
      'd6',
      'd10',
    ]);
  });

  test('a critical opening disarms, until a round is spent picking the weapon up', () => {
    const it = duel({ manoeuvre: 'open' }, { manoeuvre: 'recover' }).round([1, 8, 9]);
    expect(tags(it)[1]).toContain('Disarmed');
    expect(tags(it.round([9]))[1]).toEqual([]);
  });

  test('with a shield it knocks down and back, and getting up takes a round', () => {
    const it = duel({ manoeuvre: 'open', shield: true }).round([1, 8, 9]);
    expect(tags(it)).toEqual([['Out of reach'], ['Out of reach', 'Down']]);
    expect(tags(it.round([9]))[1]).toEqual(['Out of reach']);
  });

  test.each([
    ['counter', 1],
    ['covered', 2],
    ['open', 3],
  ])('%s needs skill %i', (manoeuvre, skill) => {
    expect(duel({ manoeuvre, skill }).view().problem).toBeNull();
    expect(duel({ manoeuvre, skill: skill - 1 }).view().problem).toContain(`needs skill ${skill}`);
  });
});

test('on one wound each, the faster wins 30 of every 51', () => {
  expect(duel({ speed: 1 }, {}, { woundsOut: 1 }).odds()).toEqual(near(30 / 51, 0, 21 / 51));
});

test.each(['attack', 'covered', 'open', 'close'])(
  'neither seat has the better of an equal duel of %s',
  (manoeuvre) => {
    for (const shield of [false, true]) {
      const [win, , loss] = duel({ manoeuvre, shield }, { manoeuvre, shield }).odds();
      expect(win).toBeCloseTo(loss, 8);
    }
  },
);

test('a GM’s own numbers replace the house defaults', () => {
  const own = { minor: 2, mail: 7, rank7: 20, open: 0 };
  const it = duel({}, { armour: 'mail' }, own).round([3, 9, 9, 9]);
  expect([it.rolled[1], it.left()]).toEqual(['2d20', [3, 1]]);
  expect(duel({ manoeuvre: 'open', skill: 0 }, {}, own).view().problem).toBeNull();
});

test('a shield alone is checked at rank 5', () => {
  expect(duel({}, { shield: true }).round([3, 4, 9]).rolled[1]).toBe('d12');
});

test('the log says why nobody rolled, and why a manoeuvre became an attack', () => {
  expect(duel({ manoeuvre: 'defend' }, { manoeuvre: 'counter' }).round([]).log).toEqual([
    'Knight stands on the defence',
    'Mercenary waits to counterattack',
  ]);
  expect(duel({ manoeuvre: 'retreat' }).round([9, 9]).log[0]).toBe(
    'Knight has no need to give ground, and goes on the attack',
  );
});

test('the table of weapons gives the odds of the same duel in play', () => {
  const [longsword] = tablesOf('graduated-dice')['Weapon against weapon'];
  const [win] = bout('graduated-dice', 'duel', {}, {}, { skill: 3, weapon: 'spear' }).odds();
  expect(longsword[4]).toBe(`${(win * 100).toFixed(1)}%`);
});

test('two who only defend draw', () => {
  expect(duel({ manoeuvre: 'defend' }, { manoeuvre: 'counter' }).odds()).toEqual([0, 1, 0]);
});

test('a task starts from any rank, and fails critically from 11', () => {
  const task = bout('graduated-dice', 'task', { from: 6, difficulty: 2 }, { skill: 3 });
  expect(task.odds()).toEqual(near(1 / 12, 1 / 12, 1 / 12, 7 / 12, 2 / 12));
  expect(task.round([11]).log[1]).toBe('[11] on d12, rank 5 (6 − 1 skill): critical failure');
});
