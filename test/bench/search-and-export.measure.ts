import { createWriteStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { restoreCampaign } from '#campaign/exports/restore';
import { SearchIndex } from '#campaign/search/indexing';
import { writeDump } from '#store/dump/write';
import { drive, startFight } from '../support/campaign';
import { scratchFolder } from '../support/folder';

const random = seedrandom('ten years');
const any = (list) => list[Math.floor(random() * list.length)];
const SYLLABLES = 'a ba con de e fen gra hol i ka lor mi nu o pre ri sal the u ven wo st'.split(
  ' ',
);
const WORDS = Array.from({ length: 20_000 }, (_, i) =>
  Array.from({ length: 1 + (i % 4) }, () => any(SYLLABLES)).join(''),
);
/** A few words are very common and most are rare, as in prose. */
const words = (length) =>
  Array.from({ length }, () => WORDS[Math.floor(WORDS.length ** random())]).join(' ');

/** The log is that of a real fight, repeated. */
function tenYears(path) {
  const game = drive(Campaign.create(path, 'Ten years', 'bench'));
  const { sqlite } = game.campaign.db;
  sqlite.transaction(() => {
    const [characterId] = ['Wren', 'Brannoc', 'Ysolde'].map((name) =>
      game.enter(name, { gear: 'sword, Baron’s seal', maxHits: 30 }),
    );
    game.run('wound.add', { characterId, name: 'lost arm', days: null });
    const { fightId, view } = startFight(game, '6 skeletons');
    for (let turn = 0; turn < 80; turn++) {
      const id = view().turn?.actorId;
      game.call(id ? 'fight.act' : 'fight.endPhase', { fightId, id });
    }
    for (let i = 0; i < 57; i++) game.run('character.random', {});
    const lines = game.rows('log').filter((line) => line.fightId || line.id % 10 === 0);
    const addLine = sqlite.prepare(
      'INSERT INTO log (night, minute, kind, text, working) VALUES (?, ?, ?, ?, ?)',
    );
    for (let i = 0; i < 200_000; i++) {
      const { kind, text, working } = lines[i % lines.length];
      addLine.run(1 + Math.floor(i / 400), 1000 + i, kind, text, working);
    }
    const addNote = sqlite.prepare("INSERT INTO notes (kind, title, text) VALUES ('plot', ?, ?)");
    for (let i = 0; i < 5000; i++) addNote.run(words(3), words(300));
    game.run('campaign.newScene');
  })();
  return game;
}

function timed(work, times = 1) {
  const taken = Array.from({ length: times }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Number(taken.sort((a, b) => a - b)[Math.floor(times / 2)].toFixed(2));
}

async function awaitedTime(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

test('search and export on 5,000 notes and 200,000 log lines, in milliseconds', async () => {
  const folder = scratchFolder();
  const [path, dump, copy] = ['a.trove', 'a.json', 'b.trove'].map((name) => join(folder, name));
  const game = tenYears(path);
  const figures = {};

  const find = (text) => timed(() => game.run('search.find', { text }), 21);
  const letters = [...'abcdefghijklmnopqrstuvwxyz'].map(find).sort((a, b) => a - b);
  figures['one letter, median'] = letters[13];
  figures['one letter, slowest'] = letters[25];
  const typed = ['wren', 'wren arm', 'baron seal', 'skeleton', 'wren brannoc', 's t', 'a b c d e'];
  for (const text of [...typed, 'When did Wren lose that arm?', WORDS[2], WORDS[19_999]])
    figures[`find “${text}”`] = find(text);

  const commands = {
    'a roll': () => game.run('dice.roll', { expression: '3d6' }),
    'saving 300 words': () => game.run('character.update', { characterId: 1, notes: words(300) }),
  };
  for (const [name, run] of Object.entries(commands)) figures[name] = timed(run, 301);
  const { catchUp } = SearchIndex.prototype;
  SearchIndex.prototype.catchUp = () => {};
  for (const [name, run] of Object.entries(commands))
    figures[`${name}, without the index`] = timed(run, 301);
  SearchIndex.prototype.catchUp = catchUp;

  figures.export = await awaitedTime(() =>
    pipeline(writeDump(game.campaign.db), createWriteStream(dump)),
  );
  figures['import, with indexing'] = await awaitedTime(() => restoreCampaign(dump, copy));
  figures['opening the file'] = timed(() => Campaign.open(copy).close(), 11);
  figures['index, MB'] = Math.round(
    game.campaign.db.number('SELECT sum(length(block)) FROM search_data') / 1e6,
  );
  figures['export, MB'] = Math.round(statSync(dump).size / 1e6);
  console.table(figures);
  expect(game.run('search.find', { text: 'wren arm' })[0].kind).toBe('Wound');
  game.campaign.close();
});
