import { expect, test } from 'vitest';
import { DAY } from '#shared/clock';
import { startFight } from '../support/campaign';
import { inTown } from './town';

const applicants = (g) => g.run('hirelings.applicants', { placeId: g.placeId });
const owed = (g) => g.run('hirelings.list').map((hireling) => hireling.owed);
const bring = (g, value, more) => ({
  troveIds: [],
  paper: { name: 'Crypt', level: 1, value },
  characterIds: [g.ada, g.bo],
  split: true,
  ...more,
});

test('applicants stay for the week, and the one who is hired is the one who was shown', () => {
  const g = inTown();
  const [first, second, third] = applicants(g);
  g.run('dice.roll', { expression: '3d6' });
  const input = { placeId: g.placeId, key: second.key };
  const { name, title, maxHits, hireling } = g.sheetOf(g.run('hirelings.hire', input));
  expect([name, hireling]).toEqual([second.name, true]);
  expect(second.summary).toContain(`${title} · ${maxHits} Hit`);
  expect(applicants(g)).toEqual([first, third]);
  g.refused('hirelings.hire', input);
  g.wait(7);
  expect(applicants(g)).toHaveLength(3);
  expect(applicants(g)).not.toContainEqual(first);
  g.refused('hirelings.hire', { ...input, key: first.key });
});

test('the first week is paid on hiring, and the GM may let it be owed', () => {
  const g = inTown([0, 0]);
  g.run('rules.set', { applicants: 12 });
  const [one, another] = applicants(g).filter(({ wage }) => wage === 2);
  const hire = ({ key }) => ({ placeId: g.placeId, key });
  expect(g.refused('hirelings.hire', hire(one)).canOverrule).toBe(true);
  g.run('hirelings.hire', hire(one), { overrule: true });
  g.give(g.ada, 5);
  const id = g.run('hirelings.hire', hire(another));
  expect([owed(g), g.purses(g.ada, id)]).toEqual([
    [2, 0],
    [3, 2],
  ]);
});

test('wages come from the party’s purse and then from its characters, each on its own day', () => {
  const g = inTown();
  const porter = g.employ('Porter', { wage: 4 });
  const start = g.rows('campaign')[0].minute;
  g.give(null, 4);
  g.wait(15);
  expect(g.purses(null, g.ada, g.bo, porter)).toEqual([0, 18, 18, 8]);
  const entries = g.rows('ledger').filter(({ characterId }) => characterId === porter);
  expect(entries.map(({ minute }) => (minute - start) / DAY)).toEqual([7, 14, 14]);
});

test('an employer pays alone, until they die', () => {
  const g = inTown();
  g.employ('Porter', { wage: 4, employerId: g.ada });
  g.wait(7);
  g.run('character.update', { characterId: g.ada, status: 'dead' });
  g.wait(7);
  expect(g.purses(g.ada, g.bo)).toEqual([16, 16]);
});

test('the unpaid test Morale each week, and leave when they fail', () => {
  const g = inTown([1, 0]);
  const porter = g.employ('Porter', { wage: 4 });
  const before = g.snapshot();
  g.wait(30, 6, 5);
  expect(g.log().filter((line) => line.includes('owed'))).toEqual([
    'Porter is owed 3 thalers, and stays',
    'Porter is owed 7 thalers, and leaves',
  ]);
  expect([g.sheetOf(porter).status, owed(g)]).toEqual(['retired', []]);
  expect(g.purses(null, g.ada, porter)).toEqual([0, 0, 1]);
  g.run('history.undo');
  expect(g.snapshot()).toEqual(before);
});

test('one who comes back is not paid for the weeks away', () => {
  const g = inTown();
  const id = g.employ('Porter', { wage: 4, owed: 3 });
  g.run('hirelings.dismiss', { id });
  g.wait(20);
  g.run('character.update', { characterId: id, status: 'active' });
  g.wait(1);
  expect(g.purses(id)).toEqual([7]);
});

test('nobody walks out of a fight for want of wages', () => {
  const g = inTown([0, 0]);
  const id = g.employ('Porter', { wage: 4 });
  startFight(g, 'skeleton');
  g.run('clock.set', { day: 9, time: '08:00' }, { overrule: true, hands: { gm: true } });
  expect([g.sheetOf(id).status, owed(g)]).toEqual(['active', [4]]);
  g.refused('hirelings.dismiss', { id });
});

test('setting the clock back and forward again pays no week twice', () => {
  const g = inTown();
  const id = g.employ('Porter', { wage: 4 });
  for (const day of [9, 2, 9]) g.run('clock.set', { day, time: '08:00' });
  expect(g.purses(id)).toEqual([4]);
});

test('a Trove that comes home pays shares and back wages, to the last thaler', () => {
  const g = inTown([0, 0]);
  const [porter, guide] = [g.employ('Porter', { owed: 5 }), g.employ('Guide', { share: 50 })];
  expect(g.run('plunder.preview', bring(g, 101))).toMatchObject({
    payout: '40 thalers each. The party keeps 1 thaler.',
    hirelings: ['Guide takes 20 thalers as a share.', 'Porter is owed 5 thalers in wages.'],
  });
  g.run('plunder.bring', bring(g, 101));
  expect(g.purses(g.ada, g.bo, guide, porter, null)).toEqual([38, 38, 20, 5, 0]);
  expect(owed(g)).toEqual([0, 0]);
  expect([g.ada, guide].map((id) => g.sheetOf(id).levelsWaiting)).toEqual([1, 0]);
});

test.each([
  ['the coin is kept together', () => ({ split: false }), [0, 20, 80]],
  ['the GM withholds it', () => ({ hirelings: false }), [50, 0, 0]],
  ['they are credited', (g, id) => ({ characterIds: [g.ada, id] }), [50, 50, 0]],
])('a hireling’s share, when %s', (_, more, expected) => {
  const g = inTown([0, 0]);
  const guide = g.employ('Guide', { share: 50 });
  g.run('plunder.bring', bring(g, 100, more(g, guide)));
  expect(g.purses(g.ada, guide, null)).toEqual(expected);
});

test('an applicant is listed with every weapon that they bring, in hand or not', () => {
  const g = inTown();
  const stowed = applicants(g).flatMap(({ key, summary }) => {
    const id = g.run('hirelings.hire', { placeId: g.placeId, key });
    return g
      .rows('gear')
      .filter(({ characterId, kind, inUse }) => characterId === id && kind !== 'item' && !inUse)
      .map(({ name }) => summary.includes(name.toLowerCase()));
  });
  expect(new Set(stowed)).toEqual(new Set([true]));
});
