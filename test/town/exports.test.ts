import { expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { rosterCsv } from '#features/exporting/spreadsheets';
import { vaultFiles } from '#features/exporting/vault/index';
import { read } from '../imports/importing';
import { newCampaign } from '../support/campaign';
import { inTown } from './town';

const g = inTown();
g.employ('Porter', { wage: 4, share: 25, owed: 3, employerId: g.bo });
g.employ('Guide', { share: 50 });
const entry = { characterId: null, reason: 'Rent', thalers: 10, income: false, everyDays: 7 };
g.run('recurring.save', entry);
g.run('recurring.save', { ...entry, characterId: g.ada, reason: 'The mill', income: true });

async function imported(csv) {
  const game = newCampaign();
  const { items } = await read(csv, 'roster.csv');
  const { warnings } = game.run('import.commit', { items });
  return {
    hirelings: game.run('hirelings.list'),
    notes: items.map(({ notes }) => notes),
    warnings,
  };
}

test('hirelings keep their terms through the roster and into another campaign', async () => {
  const { hirelings, notes } = await imported(rosterCsv(queryContext(g.campaign)));
  expect(hirelings).toMatchObject([
    { name: 'Porter', wage: 4, share: 25, owed: 3, employer: { name: 'Bo' } },
    { name: 'Guide', wage: 0, share: 50, owed: 0, employer: null },
  ]);
  expect(notes.join()).not.toMatch(/wage|share|paid/i);
});

test('terms that cannot be used stay as notes, and the party pays for an unknown employer', async () => {
  const { hirelings, notes, warnings } = await imported(
    'Name,Way,Hireling,Weekly wage,Paid by\nTam,Fighter,yes,2 sp,\nWren,Caster,no,5,\nOdo,Fighter,yes,3,Zed',
  );
  expect(hirelings).toMatchObject([{ wage: 0 }, { wage: 3, employer: null }]);
  expect(notes).toEqual(['Weekly wage: 2 sp', 'Weekly wage: 5', '']);
  expect(warnings).toEqual(['Nobody is named Zed, so the party pays Odo.']);
});

test('the vault has hirelings’ terms, and each recurring entry on its holder’s page', () => {
  const files = [...vaultFiles(queryContext(g.campaign), new Map())];
  const page = (name) => files.find(({ path }) => path.at(-1) === `${name}.md`).content;
  expect(page('Porter')).toContain(
    'Hired for 4 thalers a week and a quarter share · paid by [[Bo]] · owed 3 thalers',
  );
  expect(page('Ada')).toContain('- The mill: 10 thalers in every 7 days · next on Day 8');
  const home = files.find(({ path }) => path.length === 1).content;
  expect(home).toContain('- Rent: 10 thalers out every 7 days · next on Day 8');
  expect(home).not.toContain('The mill');
});
