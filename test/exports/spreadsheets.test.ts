import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { ledgerCsv, rosterCsv } from '#features/exporting/spreadsheets';
import { read } from '../imports/importing';
import { AWKWARD } from '../support/awkward';
import { newCampaign } from '../support/campaign';
import { cli } from '../support/cli';
import { everyFeature } from '../support/every-feature';
import { scratchFolder } from '../support/folder';

const game = everyFeature(':memory:');
const ctx = queryContext(game.campaign);
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test('the roster has a row for each character, whatever their name', () => {
  const rows = rowsOf(rosterCsv(ctx));
  expect(rows).toHaveLength(game.rows('characters').length);
  expect(rows.map(({ Name }) => Name)).toEqual(expect.arrayContaining(AWKWARD));
  expect(rows.find(({ Name }) => Name === 'Wren')).toMatchObject({
    Player: 'Zoë',
    Way: 'Fighter 1',
    'Max Hits': '8',
    Gear: expect.stringContaining('Sword\nShield'),
    Tasks: expect.stringContaining('Climbing EXPE'),
    Wounds: expect.stringContaining('lost arm (for good)'),
  });
});

test('the roster imports into another campaign', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'roster.csv'), rosterCsv(ctx));
  const { output } = await cli(
    'import',
    join(folder, 'B.trove'),
    join(folder, 'roster.csv'),
    '--json',
  );
  const cards = game.run('party.roster').characters;
  expect(JSON.parse(output).imported).toMatchObject(
    cards.map(({ name, level, maxHits }) => ({ kind: 'character', name, level, maxHits })),
  );
});

test('the ledger has every entry, and each holder’s last balance is what they hold', () => {
  const rows = rowsOf(ledgerCsv(ctx));
  const { characters, purse } = game.run('party.roster');
  const balanceOf = (name) => Number(rows.findLast(({ Holder }) => Holder === name)?.Balance ?? 0);
  expect(rows).toHaveLength(game.rows('ledger').length);
  expect(balanceOf('The party')).toBe(purse);
  expect(characters.map(({ name }) => balanceOf(name))).toEqual(characters.map((c) => c.thalers));
});

test('the ledger is not taken for anything to import', async () => {
  await expect(read(ledgerCsv(ctx), 'ledger.csv')).rejects.toThrow('a log or a tally');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)'])('a cell beginning as %s does stays text', (text) => {
  const { campaign, run, enter } = newCampaign();
  const characterId = enter(text, { player: text, gear: text, thalers: 9 });
  run('thalers.record', { characterId, thalers: 7, to: 'spent', reason: text });
  const safe = `'${text}`;
  expect(rowsOf(rosterCsv(queryContext(campaign)))).toMatchObject([
    { Name: safe, Player: safe, Gear: safe },
  ]);
  expect(rowsOf(ledgerCsv(queryContext(campaign))).at(-1)).toMatchObject({
    Holder: safe,
    Reason: safe,
    Thalers: '-7',
  });
});

test('a sheet for paper has none of the GM’s notes', () => {
  const { id } = game.rows('characters').find(({ name }) => name === 'Wren');
  expect(game.sheetOf(id).notes).toContain('herons');
  expect(JSON.stringify(game.run('sheets.forPlayers', { characterIds: [id] }))).not.toContain(
    'herons',
  );
});
