import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { queryContext } from '#campaign/dispatch';
import { rosterCsv } from '#features/exporting/spreadsheets';
import { vaultFiles } from '#features/exporting/vault/index';
import { lines } from '#resources/conditions';
import { drive, newCampaign } from '../support/campaign';
import { cli } from '../support/cli';
import { effectsOf } from '../support/effects';
import { scratchFolder } from '../support/folder';

const game = newCampaign();
const { run } = game;
const ids = [
  game.enter('Wren', { gear: 'miser’s axe, 3 healing potions, wand of embers, ring, ring' }),
  game.enter('Tam', { gear: 'heron spear' }),
];
const [characterId] = ids;
const [, , wand, , ring] = game.sheetOf(characterId).gear;
run('gear.update', { id: ring.id, abilities: lines('flies\nwhen hit: it sings, badly') });
run('uses.set', { of: { gearId: wand.id }, line: 0, type: 'charges', left: 4 });
run('character.update', { characterId, abilities: lines('+1 damage (Boar)\n%%fearless%%') });
run('creatures.affect', {
  subjects: [{ type: 'character', id: characterId }],
  effects: effectsOf('poisoned for 3 hours'),
});
run('gear.add', { characterId: null, text: 'silver sword' });
const ctx = queryContext(game.campaign);

test('the roster brings gear’s abilities, descriptions and worth, and techniques, to another campaign', async () => {
  const folder = scratchFolder();
  const [file, csv] = ['B.trove', 'roster.csv'].map((name) => join(folder, name));
  writeFileSync(csv, rosterCsv(ctx));
  await cli('import', file, csv);
  const other = drive(Campaign.open(file));
  const carried = ({ abilities, gear }) => [
    abilities,
    gear.map(({ uses, powers, ...rest }) => rest),
  ];
  expect(ids.map(other.sheetOf).map(carried)).toEqual(ids.map(game.sheetOf).map(carried));
  expect(other.sheetOf(characterId).notes).toContain('poisoned (3 hours)');
  other.campaign.close();
});

test('the vault has abilities, charges, prices and conditions, and keeps the hidden as secrets', () => {
  const pages = new Map([...vaultFiles(ctx, new Map())].map((f) => [f.path.at(-1), f.content]));
  for (const words of [
    '  - %%−1 to Stubbornness (Avarice)%%',
    '2d6 fire, Alertness halves · 4 of 7 left',
    '## Conditions\n\n- poisoned (3 hours)',
    '- %%fearless%%',
  ])
    expect(pages.get('Wren.md')).toContain(words);
  expect(pages.get('Wand of embers.md')).toMatch(/price: 600.*charred.*7 charges/s);
  expect(pages.get('Test.md')).toMatch(/Silver sword.*\n {2}- deals silver/);
  expect(pages.get('Test.md')).toContain('- held\n  - cannot move');
});
