import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cachedCampaign } from './campaigns';
import { median, ms, percentile, report } from './report';

const LAUNCHES = 9;

/** Runs `work` with a way to start the real app on a copy of each campaign, or a blank window. */
function withWindows(scales, work) {
  const home = mkdtempSync(join(tmpdir(), 'trovekeeper-bench-'));
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const starter =
    (subject, ...args) =>
    (scene) => {
      const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
      const probe = join('test', 'bench', 'probe', 'index.mjs');
      const plan = JSON.stringify({ subject, scene, startedAt: Date.now() });
      const { stdout, stderr } = spawnSync(process.execPath, [...sandbox, probe, ...args], {
        env: { ...env, TROVEKEEPER_HOME: home, PROBE: plan },
        encoding: 'utf8',
        timeout: 900_000,
      });
      const answer = /^PROBE (.*)$/m.exec(stdout);
      if (!answer) throw new Error(`The ${subject} window gave no answer to ${scene}.\n${stderr}`);
      return JSON.parse(answer[1]);
    };
  try {
    const apps = scales.map((scale) => {
      const path = join(home, `${scale}.trove`);
      copyFileSync(cachedCampaign(scale), path);
      return starter('app', path);
    });
    work(starter('blank'), ...apps);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** They take turns, so that a busy moment falls on both. The first visits fill the caches. */
function launches(...windows) {
  for (const scene of ['warm-up', 'launch', 'launch']) for (const start of windows) start(scene);
  const rounds = Array.from({ length: LAUNCHES }, () => windows.map((start) => start('launch')));
  return windows.map((_, i) => median(rounds.map((round) => round[i])));
}

function compare(measure, [ours, floor], limit, against, unit = ms) {
  const ratio = `${(ours / floor).toFixed(2)} × ${against}, at most ${limit}`;
  report(measure, `${unit(ours)} against ${unit(floor)}, ${ratio}`, ours / floor <= limit);
}

const megabytes = (kilobytes) => `${Math.round(kilobytes / 1024)} MB`;
const slowEnd = (times) => percentile(times, 0.95);

export const benchWindow = () =>
  withWindows([1], (blank, app) => {
    compare('Launch to a usable roster', launches(app, blank), 1.5, 'a blank window');
    const memory = [app('tour'), blank('memory')];
    compare('Memory after visiting every view', memory, 1.5, 'a blank window', megabytes);

    const { call, frame } = blank('floor');
    const floor = 'an empty IPC call and one frame';
    const keys = (what, scene) => {
      const times = app(scene);
      const measure = `${what} (median ${ms(median(times))}), 95th percentile`;
      compare(measure, [slowEnd(times), call + frame], 2, floor);
    };
    keys('Key to painted result, 48 combatants with abilities', 'fight');
    keys('Search as you type', 'search');
    compare('Frame time panning a 200×200 map', [app('pan'), frame], 2, 'an empty canvas');
    // Last, since they end the fight and leave the large map.
    keys('Key to painted result, a step in a Holding', 'explore');
    keys('Key to painted result, a day’s travel', 'travel');
  });

export const benchRegion = () =>
  withWindows([0], (blank, app) => {
    const frames = [app('panRegion'), blank('floor').frame];
    compare('Frame time panning a 100×100 region', frames, 1.5, 'an empty canvas');
  });

export const benchScreen = () =>
  withWindows([1], (_, app) => {
    const { open, close } = app('watched');
    const measure = 'Key to painted result with the players’ screen open, median';
    compare(measure, [median(open), median(close)], 1.1, 'with it closed');
  });

export const benchTyping = () =>
  withWindows([0], (_, app) => {
    const { long, short } = app('typing');
    const spread = `median ${ms(median(long))}, slowest ${ms(Math.max(...long))}`;
    const measure = `Typing in a note of 200,000 characters (${spread}), 95th percentile`;
    compare(measure, [slowEnd(long), slowEnd(short)], 2, 'a short note');
  });

export const benchTenTimes = () =>
  withWindows([10, 0], (_, vast, fresh) => {
    const against = 'a new campaign';
    compare('Launch at ten times the size', launches(vast, fresh), 1.2, against);
    const steps = [vast('steps'), fresh('steps')];
    for (const [measure, key] of [
      ['A command', 'commands'],
      ['Undo', 'undos'],
    ]) {
      const times = steps.map((step) => median(step[key]));
      compare(`${measure} at ten times the size`, times, 1.2, against);
    }
  });
