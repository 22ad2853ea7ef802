import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chipIn, sumOf } from '#rules/town/paying';
import { sheet } from '../support/sheet';
import { inTown } from './town';

test('a character buys from their own purse, and takes up what they buy', () => {
  const g = inTown();
  g.buy('Sword', g.ada);
  expect(g.purses(g.ada, g.bo, null)).toEqual([10, 20, 0]);
  expect(g.sheetOf(g.ada).gear).toMatchObject([{ kind: 'sword', inUse: true, worth: 10 }]);
  expect(g.rows('ledger').at(-1)).toMatchObject({ thalers: -10, reason: 'Bought: Fenmouth' });
  expect(g.log().at(-1)).toBe('Ada buys Sword for 10 thalers');
});

test('heavier armour is put on as it is bought, unless it would cost magic or spells', () => {
  const g = inTown();
  const wornAfter = (ware, details) => {
    const id = g.enter(`Buyer ${g.rows('characters').length}`, { thalers: 99, ...details });
    g.buy(ware, id);
    return g.sheetOf(id).gear.flatMap(({ inUse, kind }) => (inUse ? kind : []));
  };
  expect(wornAfter('Medium armour', { gear: 'light armour' })).toEqual(['medium armour']);
  expect(wornAfter('Light armour', { gear: 'medium armour' })).toEqual(['medium armour']);
  expect(wornAfter('Medium armour', { gear: 'magic light armour' })).toEqual(['light armour']);
  const caster = { gear: 'light armour', ways: { magic: 1 } };
  expect(wornAfter('Medium armour', caster)).toEqual(['light armour']);
});

test('buying for everyone bills each character, and the party for a hireling', () => {
  const g = inTown();
  const porter = g.employ('Porter');
  g.give(null, 2);
  g.buy('7 rations', 'everyone', { lots: 2 });
  expect([g.ada, g.bo, porter].map(g.gearOf)).toEqual(Array(3).fill(['14 Rations']));
  expect(g.purses(g.ada, g.bo, porter, null)).toEqual([15, 15, 0, 0]);
  expect(g.log().at(-1)).toBe('The party buys 42 rations for 12 thalers');
  g.buy('Knife', 'everyone');
  expect(g.log().at(-1)).toBe('The party buys 3 knives for 3 thalers');
});

test('a purchase beyond a purse buys nothing for anyone, unless the GM allows the debt', () => {
  const g = inTown([20, 3]);
  const order = g.order('Sword', 'everyone');
  expect(g.refused('market.buy', order).sentence).toBe('That costs 10 thalers, and Bo has 3.');
  g.run('market.buy', order, { overrule: true });
  expect(g.purses(g.ada, g.bo)).toEqual([10, -7]);
});

test('the party can pay for one of its members, at a price that was haggled', () => {
  const g = inTown([20, 3]);
  g.buy('Medium armour', g.bo, { price: 15, partyPays: true });
  expect(g.purses(g.ada, g.bo, null)).toEqual([8, 0, 0]);
  expect(g.gearOf(g.bo)).toEqual(['1 Medium armour']);
});

test('supplies go on the stack that is there, whose entries then sum to it', () => {
  const g = inTown();
  const cy = g.enter('Cy', { thalers: 50, gear: '3 days of food, sword' });
  for (const name of ['7 rations', 'Sword', 'Flaming oil', 'Flaming oil']) g.buy(name, cy);
  expect(g.gearOf(cy)).toEqual(['10 Days of food', '1 Sword', '1 Sword', '2 Flaming oil']);
  const entries = g.rows('ledger').filter(({ goods }) => goods === 'Days of food');
  expect(entries.map(({ quantity }) => quantity)).toEqual([3, 7]);
});

test('topping up buys whole lots of what the group lacks, and a second time buys nothing', () => {
  const g = inTown([20, 0]);
  g.run('gear.add', { characterId: g.ada, text: 'bow, 5 arrows, 6 rations, lantern' });
  g.run('gear.add', { characterId: g.bo, text: 'crossbow, torch' });
  g.run('gear.add', { characterId: null, text: '2 rations, 40 arrows' });
  const { placeId } = g;
  expect(g.run('market.wants').price).toBe(7);
  g.run('market.topUp', { placeId });
  expect(g.gearOf(g.ada)).toEqual([
    '1 Bow',
    '25 Arrows',
    '7 Rations',
    '1 Lantern',
    '4 Flasks of oil',
  ]);
  // Bolts have never been counted for Bo, and this does not begin to.
  expect(g.gearOf(g.bo)).toEqual(['1 Crossbow', '7 Torch', '6 Rations']);
  expect(g.purses(g.ada, g.bo, null)).toEqual([13, 0, 0]);
  expect(g.refused('market.topUp', { placeId }).sentence).toBe('Everyone has enough.');
});

test('a market with no prices says what it lacks, and can be given the usual wares', () => {
  const g = inTown();
  const wares = () => g.run('market.wares').filter(({ shelf }) => shelf !== 'Rare');
  const usual = wares().map(({ name }) => name);
  g.campaign.db.sqlite.exec(
    "DELETE FROM tableRows WHERE tableId = (SELECT id FROM randomTables WHERE role = 'equipment')",
  );
  expect(g.run('market.wants')).toEqual({ lines: [], price: 0, unsold: ['rations', 'torches'] });
  g.run('market.stock');
  expect(wares().map(({ name }) => name)).toEqual(usual);
});

test('the market offers half for gear, and their whole worth for a Trove’s goods', () => {
  const g = inTown();
  g.buy('Bow', g.ada);
  g.run('gear.add', { characterId: null, text: 'furs' });
  g.run('gear.update', { id: g.rows('gear').at(-1).id, worth: 90, bulk: 'goods' });
  const offers = () => g.run('market.customers').flatMap((c) => c.goods.map(({ offer }) => offer));
  expect(offers()).toEqual([90, 7]);
  g.run('rules.set', { sellPercent: 100 });
  expect(offers()).toEqual([90, 15]);
});

test('a new character rolls 3d6 thalers, and a hireling has none', () => {
  const g = inTown();
  const input = { ...sheet('Cy'), way: 'steel', level: 1 };
  const cy = g.withDice('character.begin', input, [2, 3], [3, 4], [3, 4], [6, 5, 1]);
  expect(g.purses(cy, g.run('character.random', { hireling: true }))).toEqual([12, 0]);
  expect(g.sheetOf(cy).gear[0]).toMatchObject({ name: 'Sword', worth: 10 });
  g.run('rules.set', { startingThalers: '0' });
  expect(g.purses(g.run('character.random', {}))).toEqual([0]);
  expect(g.refused('rules.set', { startingThalers: 'lots' }).field).toBe('startingThalers');
});

test('chipping in finds all that can be found, evenly, and puts nobody in debt', () => {
  const amount = fc.integer({ min: -5, max: 40 });
  const property = fc.property(fc.nat(120), amount, fc.array(amount), (bill, common, own) => {
    const purses = own.map((thalers, id) => ({ id, thalers }));
    const parts = chipIn(bill, { id: null, thalers: common }, purses);
    const all = [common, ...own].reduce((sum, thalers) => sum + Math.max(0, thalers), 0);
    expect(sumOf(parts)).toBe(Math.min(bill, all));
    const given = own.map((_, id) => parts.find((part) => part.id === id)?.thalers ?? 0);
    for (const [id, gave] of given.entries()) {
      expect(gave).toBeLessThanOrEqual(Math.max(0, own[id]));
      if (gave < own[id]) expect(gave).toBeGreaterThanOrEqual(Math.max(...given) - 1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
