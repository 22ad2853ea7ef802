import { expect, test } from 'vitest';
import { readSources } from '#formats/sources';
import { newCampaign } from '../support/campaign';
import { watabou } from '../support/maps';
import { bytesOf, read } from './importing';

const ROSTER = [
  'Name,Player,Class,HP,Thalers,Status,Notes',
  'Maud,Ana,Fighter 2/Caster 1,14,30,,Owes the ferryman',
  'Old Pike,Ben,Fighter 1,5,0,dead,',
].join('\n');
const OMENS = 'd4,Omen\n1-2,A crow\n3-4,A bell';
const GHOUL = 'Ditch ghoul: AC 6 [13], HD 2*, Att 2 × claw (1d3), ML 9';

const files = (contents) =>
  Object.entries(contents).map(([file, content]) => ({ file, bytes: bytesOf(content) }));

test('a roster becomes characters, with their levels, thalers, standing and notes', async () => {
  const game = newCampaign();
  const { made } = game.run('import.commit', await read(ROSTER, 'party.csv'));
  expect(made.map(({ facts }) => facts)).toEqual([
    { kind: 'character', name: 'Maud', level: 3, maxHits: 14 },
    { kind: 'character', name: 'Old Pike', level: 1, maxHits: 5 },
  ]);
  expect(game.rows('characters')).toMatchObject([
    { player: 'Ana', dead: 0, notes: expect.stringContaining('Owes the ferryman') },
    { player: 'Ben', dead: 1 },
  ]);
  expect(game.rows('ledger')).toMatchObject([{ thalers: 30 }]);
});

test('several files of different kinds are one undo step, and a bad one is a warning', async () => {
  const game = newCampaign();
  const before = game.snapshot();
  const steps = [];
  const { items, warnings } = await readSources(
    files({ 'a.json': watabou(), 'b.csv': OMENS, 'c.pdf': '%PDF-1.4', 'd.txt': GHOUL }),
    ({ share }) => steps.push(share),
  );
  expect(warnings).toEqual([expect.stringMatching(/^“c.pdf” cannot be imported. This is a PDF/)]);
  expect(steps).toEqual([0, 0.25, 0.5, 0.75]);
  game.run('import.commit', { items });
  expect(game.log().at(-1)).toBe('Imported Cellar of the Salt Widow, 1 table and 1 monster');
  game.run('history.undo');
  expect(game.snapshot()).toEqual(before);
});

test('importing again says what the campaign already had', async () => {
  const game = newCampaign();
  const findings = await readSources(files({ 'a.csv': ROSTER, 'b.txt': GHOUL }));
  game.run('import.commit', findings);
  const monsters = game.rows('bestiary');
  expect(game.run('import.commit', findings).warnings).toEqual([
    'The campaign already had a character named Maud, and now has both.',
    'The campaign already had a character named Old Pike, and now has both.',
    'The library already had “Ditch ghoul”, and nothing is there twice.',
  ]);
  expect(game.rows('bestiary')).toEqual(monsters);
});

test('a commit that fails part way, or has nothing ticked, changes nothing', async () => {
  const game = newCampaign();
  const { items } = await readSources(files({ 'a.json': watabou(), 'b.csv': ROSTER }));
  items[2].hits = 99;
  expect(game.refused('import.commit', { items }).sentence).toMatch(/^Old Pike cannot be imported/);
  expect(game.refused('import.commit', { items: [] }).sentence).toBe('Tick something to import.');
});

test('a library file is recognised, and a pasted export is sent back to its file', async () => {
  const entries = [{ kind: 'item', role: 'trinkets', name: 'Tin owl', text: 'It hoots.' }];
  const { items } = await read({ format: 'trovekeeper-library', version: 1, entries });
  expect(newCampaign().run('import.commit', { items }).made).toMatchObject([
    { facts: { kind: 'item', name: 'Tin owl' } },
  ]);
  const text = '{"format":"trovekeeper-campaign","name":"Salt Coast"}';
  await expect(readSources([{ text }])).rejects.toThrow('Import its file by itself');
});
