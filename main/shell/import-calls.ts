/// <reference types="electron-vite/node" />

import { dirname } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import { z } from 'zod';
import { isCampaign } from '#formats/first-bytes';
import type { Wanted } from '#formats/sources';
import { DROP_CHANNEL } from '#shared/contract/channels';
import type { importCalls, Preview, Progress } from '#shared/contract/imports';
import { Refusal, refuse } from '#shared/refusal';
import { usersFolder } from './folders';
import type { Report } from './import-worker';
import startWorker from './import-worker?nodeWorker';
import { push } from './push';
import type { ShellHandlers } from './shell';

const WORKER_MEGABYTES = 2048;

/** From main's own dialog or a real drop, and never from the page. */
let paths: string[] = [];
let progress: Progress = { doing: '', share: null };
let work = new AbortController();

export function hearDrops({ webContents }: BrowserWindow): void {
  webContents.ipc.on(DROP_CHANNEL, ({ senderFrame }, dropped: unknown) => {
    if (senderFrame === webContents.mainFrame) paths = z.array(z.string()).catch([]).parse(dropped);
  });
}

/** On demand, so that the launch does not wait for the libraries that decode text. */
const exportedName = async (path: string) =>
  (await import('#formats/campaign-export')).exportedName(path);

/** One thing is read at a time, so beginning cancels whatever went before. */
function begin(doing: string): AbortSignal {
  work.abort();
  work = new AbortController();
  progress = { doing, share: null };
  return work.signal;
}

function readInWorker(wanted: Wanted, signal: AbortSignal): Promise<Preview> {
  const worker = startWorker({
    workerData: wanted,
    resourceLimits: { maxOldGenerationSizeMb: WORKER_MEGABYTES },
  });
  return new Promise<Preview>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve({ kind: 'cancelled' }));
    worker.on('message', (report: Report) => {
      if ('progress' in report) ({ progress } = report);
      else if ('refusal' in report) reject(new Refusal(report.refusal));
      else resolve(report.preview);
    });
    worker.on('error', (error: NodeJS.ErrnoException) => {
      const isTooLarge = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      reject(isTooLarge ? new Refusal('There is too much in it to read at once.') : error);
    });
  }).finally(() => void worker.terminate());
}

export const importHandlers: ShellHandlers<keyof typeof importCalls> = {
  async 'import.choose'({ window, workspace }) {
    // No filter by extension, since a file is recognised by its content.
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: workspace.campaign ? 'Import a file' : 'Restore an export',
      defaultPath: paths[0] ? dirname(paths[0]) : usersFolder('downloads'),
      properties: ['openFile', 'multiSelections'],
    });
    if (filePaths.length > 0) paths = filePaths;
    return filePaths.length > 0;
  },

  async 'import.read'({ workspace }, { pasted, ...choices }) {
    const signal = begin('Reading');
    const [only] = pasted.length === 0 && paths.length === 1 ? paths : [];
    if (only && isCampaign(only)) {
      await workspace.open(only);
      return { kind: 'cancelled' };
    }
    const name = only && (await exportedName(only));
    if (name !== undefined) return { kind: 'export', name };
    if (!workspace.campaign)
      refuse('That is not an export of a campaign. Create or open one to import it into.');
    const sources = pasted.length > 0 ? pasted : paths.map((path) => ({ path }));
    return readInWorker({ sources, ...choices }, signal);
  },

  async 'import.restore'({ workspace, window }) {
    const [path = ''] = paths;
    const name = (await exportedName(path)) ?? refuse('That export is no longer there.');
    const doing = `Restoring ${name}`;
    const signal = begin(doing);
    try {
      const warnings = await workspace.restore(path, name, {
        signal,
        onProgress: (share) => (progress = { doing, share }),
      });
      if (warnings.length > 0) push(window, { kind: 'notice', text: warnings.join(' ') });
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    }
  },

  'import.progress': () => progress,
  'import.cancel': () => work.abort(),
};
