import { expect, test } from 'vitest';
import { newCampaign } from '../support/campaign';
import { computer, copyOfFixture, runSql } from '../support/safety';

function carrying(gear) {
  const game = newCampaign();
  game.enter('Ada', { gear });
  return {
    ...game,
    edit: (patch) => game.run('gear.update', { id: game.rows('gear')[0].id, ...patch }),
  };
}

test.each([
  ['a torch that is renamed', '3 torches', { name: 'Pine brands' }],
  ['anything that the GM marks as a torch', '3 rushlights', { supply: 'torch' }],
  ['a torch whose name is put right', '3 torchs', { name: 'Torches', supply: null }],
])('%s is lit', (_, gear, patch) => {
  const game = carrying(gear);
  game.edit(patch);
  game.run('explore.lightTorch');
  expect(game.rows('gear')).toMatchObject([{ quantity: 2 }]);
});

test('what is only called a torch is not lit, once the GM says that it is none', () => {
  const game = carrying('torch bracket');
  game.edit({ name: 'Iron torch bracket', supply: null });
  expect(game.refused('explore.lightTorch').canOverrule).toBe(true);
});

test('format 1’s torches are those that it burnt, of any kind, and in its undo history too', async () => {
  const { open, folder } = computer();
  const path = copyOfFixture('format-1.trove', folder);
  runSql(
    path,
    `UPDATE gear SET name = iif(name = 'Knife', 'TORCH knife', 'Torchwood') WHERE id IN (4, 5);
     UPDATE changes SET image = replace(image, 'Opals', 'Spare torches') WHERE tableName = 'gear'`,
  );
  const game = await open(path);
  expect(game.rows('gear').slice(3, 6)).toMatchObject([
    { name: 'TORCH knife', kind: 'knife', supply: 'torch' },
    { name: 'Torchwood', supply: null },
    { name: 'Torches', supply: 'torch' },
  ]);
  const spare = () => game.rows('gear').find(({ name }) => name === 'Spare torches');
  while (!spare()) game.run('history.undo');
  expect(spare().supply).toBe('torch');
});
