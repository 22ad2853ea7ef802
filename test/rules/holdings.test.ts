import { describe, expect, test } from 'vitest';
import { STARTER_TABLES } from '#resources/tables';
import { monsterFc } from '#rules/characters/monsters';
import { seededDice } from '#rules/dice/seeded';
import { rollResidents, spreadOver } from '#rules/holdings/residents';
import { rollTrove } from '#rules/holdings/trove';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { PLAIN_MONSTER } from '#shared/blanks';
import { LIBRARY } from '../support/characters';
import { rolling } from '../support/dice';

describe('residents', () => {
  const kind = { ...PLAIN_MONSTER, name: 'Orc', plural: 'Orcs', level: 2, leader: 'Orc king' };
  const residents = (level, dice, rules) =>
    rolling(
      Array(dice).fill(3),
      (play) =>
        rollResidents(play, { id: 1, name: 'Barrow', level }, { main: kind, companions: [] }),
      rules,
    );

  test.each([7, 6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1].map((dice, i) => [i + 1, dice]))(
    'of a level %i Holding number %id6, and are of its level',
    (level, dice) => {
      expect(residents(level, dice)).toMatchObject({
        bands: [{ count: 3 * dice, block: { level } }],
      });
    },
  );

  test.each([
    [1, 7, 1],
    [3, 5, 1],
    [4, 4, 2],
    [12, 1, 4],
  ])('of level %i have a leader one level higher, with 1 more FC', (level, dice, fc) => {
    const { leader } = residents(level, dice);
    expect([leader.level, monsterFc(HOUSE_DEFAULTS, leader)]).toEqual([level + 1, fc]);
  });

  test('are rolled with the campaign’s own dice by level', () => {
    expect(residents(1, 2, { residentDice: Array(12).fill(2) }).count).toBe(6);
  });

  test.each([1, 2, 3, 4, 12])('are all given one of %i rooms', (count) => {
    const rooms = Array.from({ length: count }, (_, i) => `room ${i}`);
    const homes = spreadOver(seededDice('rooms'), rooms, [20, 7, 3]).flat();
    expect(homes.filter((home) => rooms.includes(home))).toHaveLength(30);
  });
});

describe('a Trove', () => {
  const goods = 1;
  const trove = ({ level = 1, size = [1, 1, 1], share = 1, special = [1, 1] }) =>
    rolling([...size, share, ...special, goods], (play) =>
      rollTrove(play, { id: 1, name: 'Barrow', level }, LIBRARY.tables),
    );
  const row = (role, key) => STARTER_TABLES[role].rows.find(({ low }) => low === key).text;

  test.each([
    [1, 110],
    [3, 990],
    [12, 15_840],
  ])('of level %i is worth level² × 3d6 × 10 thalers', (level, value) => {
    const { coin, goodsWorth } = trove({ level, size: [2, 4, 5] });
    expect(coin + goodsWorth).toBe(value);
  });

  test('is (d6 + 1) × 10% coin, and the rest goods', () => {
    expect(trove({ size: [2, 4, 4], share: 1 })).toMatchObject({ coin: 20, goodsWorth: 80 });
    expect(trove({ size: [2, 4, 4], share: 6 })).toMatchObject({ coin: 70, goodsWorth: 30 });
  });

  test.each([
    [[1, 2], 'plot-devices', 2, 0, false],
    [[2, 3, 4, 5], 'trinkets', 3, 900, false],
    [[3, 4], 'magic-items', 4, 500, true],
    [[4, 4], 'magic-items', 4, 500, true],
    [[5, 4], 'magic-items', 4, 500, true],
    [[6, 2, 5], 'great-items', 25, 0, true],
  ])('on %j holds one of the %s', (special, role, key, specialWorth, specialIsMagic) => {
    expect(trove({ special })).toMatchObject({
      special: row(role, key),
      specialWorth,
      specialIsMagic,
    });
  });
});
