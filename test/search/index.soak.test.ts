import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { commands } from '#shared/contract/index';
import { drive, newCampaign } from '../support/campaign';
import { everyFeature } from '../support/every-feature';
import { scratchFolder } from '../support/folder';
import { randomInputs } from '../support/random-calls';

/** Every word of the index, with the entries that it leads to. */
function entries({ db: { sqlite } }) {
  sqlite.exec(`
    CREATE VIRTUAL TABLE IF NOT EXISTS temp.vocabulary USING fts5vocab (main, search, instance)`);
  return sqlite.prepare("SELECT term || ' ' || doc FROM vocabulary").pluck().all();
}

function expectSameAsRebuilt({ campaign }, path) {
  campaign.db.sqlite.prepare('VACUUM INTO ?').run(path);
  const stale = Campaign.open(path);
  stale.db.sqlite.exec(`
    INSERT INTO search (search) VALUES ('delete-all');
    UPDATE searchRecipe SET digest = 'of another release'`);
  stale.close();
  const rebuilt = Campaign.open(path);
  const [kept, fresh] = [new Set(entries(campaign)), new Set(entries(rebuilt))];
  rebuilt.close();
  expect(fresh.size).toBeGreaterThan(1000);
  expect([...kept.symmetricDifference(fresh)]).toEqual([]);
}

test('after random commands, undos and redos, the index equals one made afresh', () => {
  const folder = scratchFolder();
  const game = everyFeature(':memory:');
  const random = seedrandom('index');
  const names = Object.keys(commands)
    .map((name) => ({ name, order: random() }))
    .sort((a, b) => a.order - b.order);
  let checks = 0;
  const check = () => expectSameAsRebuilt(game, join(folder, `${checks++}.trove`));

  for (const [seed, { name }] of names.entries()) {
    game.call(name, randomInputs(game, seed).commands[name](), { overrule: true });
    if (random() < 0.3) game.call('history.undo');
    if (random() < 0.15) game.call('history.redo');
    if (seed % 60 === 59) check();
  }
  check();
  while (game.campaign.history.lastDone()) game.run('history.undo');
  check();
  while (game.campaign.history.nextUndone()) game.run('history.redo');
  check();
});

test('a wound follows its owner’s renaming and deletion, and the undoing of both', () => {
  const game = newCampaign();
  const characterId = game.enter('Wren', { wounds: [{ name: 'lost arm', days: null }] });
  const wounds = (text) => game.run('search.find', { text }).filter(({ kind }) => kind === 'Wound');
  const counts = () => [wounds('wren arm').length, wounds('lark arm').length];
  game.run('character.update', { characterId, name: 'Lark' });
  expect(counts()).toEqual([0, 1]);
  game.run('character.remove', { characterId });
  expect(counts()).toEqual([0, 0]);
  game.run('history.undo');
  expect(counts()).toEqual([0, 1]);
  game.run('history.undo');
  expect(counts()).toEqual([1, 0]);
});

test('a change that touches no words writes nothing to the index', () => {
  const { campaign, run, enter } = newCampaign();
  const characterId = enter('Wren');
  const blocks = () => campaign.db.all('SELECT * FROM search_data');
  const before = blocks();
  run('character.update', { characterId, mourned: true });
  expect(blocks()).toEqual(before);
});

test('opening a campaign whose index is current writes nothing', () => {
  const path = join(scratchFolder(), 'Kept.trove');
  Campaign.create(path, 'Kept').close();
  const { campaign, run } = drive(Campaign.open(path));
  expect(run('search.find', { text: 'skeleton' })).not.toEqual([]);
  expect(campaign.db.number('SELECT total_changes()')).toBe(0);
  campaign.close();
});
