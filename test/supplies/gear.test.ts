import { expect, test } from 'vitest';
import { gearFrom } from '#rules/characters/gear-text';
import { newCampaign, startFight } from '../support/campaign';
import { computer, copyOfFixture, runSql } from '../support/safety';
import { withStores } from './stores';

test.each([
  ['3 days of food', 'ration', 3],
  ['iron rations (7 days)', 'ration', 7],
  ['hooded lantern', 'lantern', 1],
  ['2 flasks of lamp oil', 'oil', 2],
  ['quiver of 20 arrows', 'arrow', 20],
  ['crossbow bolts x12', 'bolt', 12],
  ['10 shots', 'powder', 10],
  ['arrows', null, 1],
  ['2 flaming oil', null, 2],
  ['3 bolts of silk', null, 3],
  ['2 scrolls of lightning bolt', null, 2],
  ['2 sneezing powder', null, 2],
])('“%s” is used as %s, and there are %i', (text, supply, quantity) => {
  expect(gearFrom(text)).toMatchObject({ supply, quantity });
});

test('a rolled character has food and light, and the library sells supplies by the lot', () => {
  const g = withStores(newCampaign());
  const characterId = g.run('character.random', { way: 'steel' });
  expect(g.stocks()).toEqual(expect.arrayContaining(['3 torches', 'food for 3 days']));
  const { id } = g.rows('tableRows').find(({ text }) => text.startsWith('7 rations'));
  g.run('library.giveItem', { id, characterId, quantity: 2 });
  expect(g.rows('gear').at(-1)).toMatchObject({ name: 'Rations', quantity: 14, supply: 'ration' });
});

test('a format 1 campaign counts nothing until it is asked to', async () => {
  const { open, folder } = computer();
  const path = copyOfFixture('format-1.trove', folder);
  runSql(path, "UPDATE gear SET name = 'Days of food', quantity = 4, kind = 'item' WHERE id = 5");
  const g = withStores(await open(path));
  expect(g.left('ration')).toEqual([4]);
  const id = g.enter('Archer', { gear: 'bow, 2 arrows, lantern, oil, 30 bricks', hits: 1 });
  const [gear, overrule] = [g.rows('gear'), true];
  for (const fight of g.rows('fights')) g.run('fight.remove', { fightId: fight.id });
  const conditions = g.rows('conditions');
  const room = g.rows('rooms').find(({ shape }) => shape);
  g.run('clock.days', { days: 9, spent: 'travel', through: true });
  g.run('explore.enter', { roomId: room.id }, { overrule });
  const fight = startFight(g, 'ogre');
  const shot = { fightId: fight.fightId, id: fight.who('Archer').id, outcome: 'miss' };
  for (let n = 0; n < 3; n++) g.run('fight.act', shot, { overrule });

  expect(g.rows('gear')).toEqual(gear);
  expect(g.rows('conditions').length).toBeLessThanOrEqual(conditions.length);
  expect(g.sheetOf(id)).toMatchObject({ hits: 8, speed: 30, load: null, hunger: [] });
  expect(g.run('supplies.view').counted).toBeNull();
  expect(g.run('campaign.overview').torch).toBe(0);
  expect(g.tags().flat().join()).not.toMatch(/arrow|Unfed/);
  g.rule({ supplies: true, load: true });
  expect(g.tags().flat()).toContain('2 arrows');
  expect(g.sheetOf(id).speed).toBe(15);
});
