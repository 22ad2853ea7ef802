import { expect, test } from 'vitest';
import { STARTER_CONDITIONS } from '#resources/conditions';
import { readConditions } from '#shared/abilities/read-condition';
import { monsterMeant, slipAmongFoes, slipIn } from '#shared/abilities/slips';
import { writeAbility } from '#shared/abilities/write';
import { newCampaign } from '../support/campaign';

const game = newCampaign();
const conditions = STARTER_CONDITIONS.map(({ name }) => name);
const lexicon = { conditions, ...game.run('library.words') };

test.each([
  ['half damage from missles', 'half damage from missiles'],
  ['immune to cold, posion', 'immune to cold, poison'],
  ['on hit: 1d6 Fier (Fiery bite)', 'on hit: 1d6 fire (Fiery bite)'],
  ['as an action: summons 2 gobblins', 'as an action: summons 2 goblins'],
  ['+1 FC against undaed', '+1 FC against undead'],
  ['immune to paralised', 'immune to paralysed'],
  ['imune to fire', 'immune to fire'],
  ['on hit: Tuoghness or stnuned for 1 round', 'on hit: Toughness or stunned for 1 round'],
  ['on hti: 1d4 fire', 'on hit: 1d4 fire'],
])('“%s” is taken for a slip', (typed, line) => {
  expect(slipIn(typed, lexicon)?.line).toBe(line);
});

test.each(['immune to gold', 'is a swarm', 'smells of wet dog', 'immune to paralysis', ''])(
  '“%s” is left alone',
  (typed) => expect(slipIn(typed, lexicon)).toBeUndefined(),
);

test('no starter monster’s line is doubted', () => {
  const all = game.rows('bestiary').flatMap(({ block }) => JSON.parse(block).abilities);
  expect(all.flatMap((one) => slipIn(writeAbility(one), lexicon) ?? [])).toEqual([]);
});

test('the library’s own words are known, even once the slip has been saved among them', () => {
  const used = [
    ['moonlight', 2],
    ['moonlihgt', 1],
  ];
  expect(slipIn('double from moonlihgt', { ...lexicon, used })?.meant).toBe('moonlight');
  expect(slipIn('double from moonlight', { ...lexicon, used })).toBeUndefined();
});

test('a line of foes is doubted in its name, and in an ability that was not understood', () => {
  expect(monsterMeant('Gobblins', lexicon)).toBe('goblins');
  for (const line of ['2 orcs, imune to fire', '2 orcs L1 imune to fire'])
    expect(slipAmongFoes(line, lexicon)?.meant).toBe('immune');
  expect(slipAmongFoes('4 goblins level 1 bow, light armour', lexicon)).toBeUndefined();
});

test('a summons says what will come', () => {
  const told = (monsters) => game.run('library.summoned', { monsters });
  expect(told('wolfs')).toMatch(/^It brings the bestiary’s Wolf/);
  expect(told('gobblins')).toMatch(/^Nothing in the bestiary is called “gobblins”/);
});

test.each(conditions)('%s keeps the time that is typed after it', (condition) => {
  expect(readConditions(`${condition} 10 minutes`, conditions).options[0]).toMatchObject({
    condition,
    lasts: { dice: '10', unit: 'minute' },
  });
});

test('a search finds a condition', () => {
  expect(game.run('search.find', { text: 'petrified' })[0]).toMatchObject({
    kind: 'Condition',
    target: { to: 'condition' },
  });
});
