import { expect, test } from 'vitest';
import { linesOf, paste } from './reading';

const attacksOf = (columns) =>
  paste(
    ['Name', 'HD', 'AC', ...Object.keys(columns)].join('\t'),
    ['Beast', 2, '7 [12]', ...Object.values(columns).map((cell) => `"${cell}"`)].join('\t'),
  ).found[0].attacks ?? 1;

test.each([
  ['2 claws, bite', 3],
  ['claw/claw/bite', 3],
  ['1d4/1d4/1d8', 3],
  ['1-4/1-4/2-12', 3],
  ['3.0', 3],
  ['3/2', 2],
  ['2/round', 2],
  ['two claws and a bite', 3],
  ['claw x2, bite', 3],
  ['claws (x2)', 2],
  ['2×claw(1d6)+bite(2d8)', 3],
  ['2 claws(1d4)+1 bite(1d8)', 3],
  ['1 breath or 2 claws, 1 bite', 3],
  ['[2 × claw (1d4), 1 × bite (2d8)] or breath', 3],
  ['2 tentacle (near) +5 (1d8 + curse) or 1 tail +5 (3d6)', 2],
  ['5 to 12 bites', 5],
  ['1 bite + poison', 1],
  ['bite, poison', 1],
  ['bite, 1d6', 1],
  ['1d6 + 1d4 fire', 1],
  ['1 bite + swallow on 19/20', 1],
  ['1 × weapon (1d6 or by weapon)', 1],
  ['1 bite + swallow on a natural 19 or 20', 1],
  ['2 or 3', 3],
  ['+3', 1],
  ['None', 1],
  ['sword, spear or bow', 1],
  ['sword and dagger', 2],
  ['claw, claw, bite or breath', 3],
  ['claw/claw/bite 1d4/1d4/1d8', 3],
  ['8, paralysing', 8],
])('the attacks “%s” are %i a round', (Attacks, count) => {
  expect(attacksOf({ Attacks })).toBe(count);
});

test.each([
  [{ Damage: '1d4 (x2), 1d8' }, 3],
  [{ Damage: '1d6 or 1d4/1d4' }, 2],
  [{ Attacks: 'claws, bite', Damage: '1d4/1d4/1d8' }, 3],
  [{ Attacks: '1', Damage: '1d6/1d8' }, 1],
  [{ Actions: '2 Claws (1d4) + Bite (1d8), CON test or be sick' }, 3],
  [{ Actions: 'Claw x2: 1d4\nBite: 1d6\nHowl: wakes the dead' }, 3],
  [{ Actions: 'Sword: 1d8\nLongbow: 1d6' }, 1],
  [{ Actions: 'Beak: +7 to hit. Hit: 1d10\nClaw: +7 to hit. Hit: 2d8' }, 1],
  [{ Actions: 'Multiattack: It makes three attacks.\nBeak: +7 to hit. Hit: 1d10' }, 3],
])('%j is %i a round', (columns, count) => expect(attacksOf(columns)).toBe(count));

test.each([
  ['claw/claw/bite, ML 9', 3],
  ['2 claws, bite, ML 9', 3],
  ['2 fists 1d6', 2],
  ['ML 9 2 rusty swords 1d6', 2],
  ['fears swords, hates bows', 1],
  ['#AT 1, D energy drain, ML 12', 1],
  ['#AT 8, D paralysis', 8],
])('a stat line that ends “%s” has %i a round', (tail, count) => {
  expect(paste(`Beast: AC 6 [13], HD 2, ${tail}`).found[0].attacks ?? 1).toBe(count);
});

test('a monster that makes no attacks says so', () => {
  const { found, warnings } = paste('Fungus: AC 7 [12], HD 3, Att none');
  expect([linesOf(found[0]), warnings]).toEqual([
    ['Attacks: none'],
    [expect.stringContaining('makes no attacks')],
  ]);
});
