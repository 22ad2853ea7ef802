import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { JobRunner } from '#campaign/jobs/runner';
import { scratchFolder } from '../support/folder';

/** Answers every job with its own thread's number. */
const WORKER = `
  import { parentPort, threadId } from 'node:worker_threads';
  parentPort.on('message', ({ serial }) => {
    if (serial) parentPort.postMessage({ serial, progress: { answer: threadId, finished: false } });
  });`;

function newRunner() {
  const script = join(scratchFolder(), 'worker.mjs');
  writeFileSync(script, WORKER);
  const runner = new JobRunner(script);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    runner.stop();
    vi.useRealTimers();
  });
  const thread = async () => (await runner.advance(runner.submit({ name: 'lab.dice' }))).answer;
  return { runner, thread };
}

test('the worker outlasts a pause in play, but not its view', async () => {
  const { runner, thread } = newRunner();
  const first = await thread();
  vi.advanceTimersByTime(120_000);
  expect(await thread()).toBe(first);
  runner.dismiss();
  vi.advanceTimersByTime(1000);
  expect(await thread()).not.toBe(first);
});

test('a dismissed worker finishes what it was asked, and stays for the next view’s job', async () => {
  const { runner, thread } = newRunner();
  const asked = thread();
  runner.dismiss();
  vi.advanceTimersByTime(1000);
  const first = await asked;
  expect(await thread()).toBe(first);
  vi.advanceTimersByTime(120_000);
  expect(await thread()).toBe(first);
});
