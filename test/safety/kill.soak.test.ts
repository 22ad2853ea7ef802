import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { checkSoundness } from '#records/soundness';
import { commands } from '#shared/contract/index';
import { openFile } from '#store/file';
import { journalOf } from '#store/header';
import { FORMAT_VERSION } from '#store/migrations/index';
import { openCopy, startingPoints } from '../support/busy-campaign';
import { drive } from '../support/campaign';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/folder';
import { randomInputs } from '../support/random-calls';
import { bytesIn, computer, copyOfFixture, snapshotOf } from '../support/safety';

const KILLS = Number(process.env.KILLS ?? 200);
/** Each file is killed this many times over, and played on from wherever it was left. */
const KILLS_PER_FILE = 10;
/** Enough in all to go through every command three times. */
const COMMANDS_PER_LIFE = Math.max(2, Math.ceil(800 / KILLS));
/** A writer lives for half a second, which is too short to gain by optimising or collecting. */
const SHORT_LIVED = ['--single-threaded', '--no-opt', '--no-maglev', '--min-semi-space-size=32'];

async function bundleWriter() {
  // Within the checkout, where the bundle can find SQLite.
  const out = join(import.meta.dirname, '..', '..', 'out');
  mkdirSync(out, { recursive: true });
  const outDir = mkdtempSync(join(out, 'writer-'));
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: { ssr: join(import.meta.dirname, 'writer.ts'), outDir },
  });
  return join(outDir, 'writer.js');
}

const writer = await bundleWriter();
afterAll(() => rmSync(join(writer, '..'), { recursive: true, force: true }));

function fingerprint(game) {
  const preferences = game.campaign.db.all('SELECT * FROM preferences ORDER BY key');
  const rows = JSON.stringify([game.snapshot(), game.rows('history'), preferences]);
  return createHash('sha1').update(rows).digest('hex');
}

/** Every command in turn, over and over, with some undoing between them. */
function* everyCommand() {
  const random = seedrandom('order');
  const names = [...Object.keys(commands), ...Array(20).fill('history.undo')];
  for (;;) yield* names.toSorted(() => random() - 0.5);
}

/** The next commands that succeed, with the state that the campaign must be in after each. */
function script(path, names, random) {
  const game = openCopy(path);
  const requests = [];
  const states = [fingerprint(game)];
  while (requests.length < KILLS_PER_FILE * COMMANDS_PER_LIFE) {
    const name = names.next().value;
    for (let tries = 0; tries < 5; tries++) {
      const input = randomInputs(game, random()).commands[name]?.();
      if (game.call(name, input, { overrule: true }).kind !== 'done') continue;
      requests.push({ name, input, overrule: true });
      states.push(fingerprint(game));
      break;
    }
  }
  game.campaign.close();
  return { requests, states };
}

function start(writer, order) {
  const env = { ...process.env, NODE_COMPILE_CACHE: join(writer, '..', 'cache') };
  const stdio = ['ignore', 'pipe', 'inherit', 'ipc'];
  const child = fork(writer, { env, stdio, execArgv: SHORT_LIVED, serialization: 'advanced' });
  child.send(order);
  return child;
}

/** Kills it `delay` milliseconds after `due` acknowledgements, and returns how many it gave. */
async function playAndKill(writer, order, due, delay) {
  const child = start(writer, order);
  let acknowledged = 0;
  child.stdout.on('data', (dots) => {
    acknowledged += dots.length;
    if (acknowledged >= due) setTimeout(() => child.kill('SIGKILL'), delay);
  });
  const [, signal] = await once(child, 'close');
  expect(signal).toBe('SIGKILL');
  return acknowledged;
}

test(`killed ${KILLS} times, the file is always sound and holds every acknowledged command, whole`, {
  timeout: 3000 * KILLS,
}, async () => {
  const starts = startingPoints(scratchFolder());
  const names = everyCommand();
  const played = new Set();
  let killedWhileWriting = 0;

  // One run to the end fills the compile cache, which makes the others start sooner.
  const { requests } = script(starts[0], everyCommand(), seedrandom('rehearsal'));
  const rehearsal = { path: join(scratchFolder(), 'Test.trove'), requests, isRehearsal: true };
  copyFileSync(starts[0], rehearsal.path);
  expect(await once(start(writer, rehearsal), 'exit')).toEqual([0, null]);

  async function torment(seed) {
    const random = seedrandom(`${seed}`);
    const first = starts[seed % starts.length];
    const { requests, states } = script(first, names, random);
    const folder = scratchFolder();
    const path = join(folder, 'Test.trove');
    copyFileSync(first, path);
    for (let life = 0, held = 0; life < KILLS_PER_FILE; life++) {
      // A life first does what the last left undone, so the commands played never depend on timing.
      const due = life * COMMANDS_PER_LIFE + 1;
      const order = { path, requests: requests.slice(held, (life + 1) * COMMANDS_PER_LIFE) };
      const acknowledged = held + (await playAndKill(writer, order, due - held, random() * 30));
      if (existsSync(journalOf(path)) && ++killedWhileWriting <= 5) {
        const before = bytesIn(folder);
        expect((await cli('check', path)).error).toBeUndefined();
        expect(bytesIn(folder)).toEqual(before);
      }

      const db = openFile(path);
      await checkSoundness(db, path);
      const state = fingerprint(drive({ db }));
      db.sqlite.close();
      // It may have been killed between committing a command and acknowledging it.
      const allowed = states.slice(acknowledged, acknowledged + 2);
      expect(allowed, `file ${seed}, life ${life}`).toContain(state);
      held = acknowledged + allowed.indexOf(state);
      for (const { name } of requests.slice(0, due)) played.add(name);
    }
  }

  const seeds = Array.from({ length: KILLS / KILLS_PER_FILE }, (_, seed) => seed);
  const lane = async () => {
    while (seeds.length > 0) await torment(seeds.pop());
  };
  await Promise.all([lane(), lane()]);
  console.info(
    `${killedWhileWriting} kills fell in mid-save, among ${played.size} kinds of command.`,
  );
  expect(killedWhileWriting).toBeGreaterThan(0);
  expect(played.size).toBeGreaterThan(Object.keys(commands).length * 0.75);
});

test('killed at any point of its upgrade, a campaign is the old one or the new one', async () => {
  const upgraded = snapshotOf(copyOfFixture('format-1.trove'));
  const outcomes = new Set();
  for (let dieAfter = 1, signal = 'SIGKILL'; signal; dieAfter *= 3) {
    const { folder, open } = computer();
    const path = copyOfFixture('format-1.trove', folder);
    [, signal] = await once(
      start(writer, { path, requests: [], isRehearsal: true, dieAfter }),
      'exit',
    );
    const { formatVersion } = JSON.parse((await cli('check', path, '--json')).output);
    outcomes.add(`${formatVersion}${existsSync(journalOf(path)) ? ', in mid-save' : ''}`);
    const game = await open(path);
    expect(game.snapshot()).toEqual(upgraded);
    game.close();
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['1, in mid-save', `${FORMAT_VERSION}`]));
});
