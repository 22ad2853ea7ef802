import { join } from 'node:path';
import { app, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { JobRunner } from '#campaign/jobs/runner';
import { hearDrops } from './import-calls';
import { answerWindow } from './ipc';
import { PlayersWindow } from './players-window';
import { push } from './push';
import { guardWindow } from './recovery';
import type { Settings } from './settings';
import { Workspace } from './workspace';

const UNSANDBOXED =
  'Trovekeeper is running without its sandbox, which this system denies an AppImage.';

export async function startApp(window: BrowserWindow, settings: Settings, wanted: string | null) {
  const changed = () => push(window, { kind: 'app-changed' });
  const workspace = new Workspace(settings, changed);
  const jobs = new JobRunner(join(import.meta.dirname, 'worker.js'));
  const players = new PlayersWindow(workspace, window);
  const shell = { window, workspace, players, jobs };

  app.on('will-quit', () => jobs.stop());
  hearDrops(window);
  guardWindow(window, workspace);
  // An AppImage's launcher adds this switch unasked, where the system would refuse the sandbox.
  if (process.env.APPIMAGE && app.commandLine.hasSwitch('no-sandbox'))
    push(window, { kind: 'notice', text: UNSANDBOXED });
  if (wanted) workspace.tryOpen(wanted);
  else if (app.commandLine.hasSwitch('sample-at-first')) await workspace.greetNewcomer();

  return {
    answer: (event: IpcMainInvokeEvent, message: unknown[]) => answerWindow(shell, event, message),
    picture: (hash: string) => workspace.campaign?.picture(hash),
    /** The app was asked for again, perhaps with a file. */
    bringToFront(path: string | undefined): void {
      if (path) workspace.tryOpen(path);
      else
        push(window, { kind: 'notice', text: 'Trovekeeper was already running, in this window.' });
      if (window.isMinimized()) window.restore();
      window.focus();
    },
  };
}
