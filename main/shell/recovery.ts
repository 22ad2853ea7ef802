import { setImmediate as nextTurn } from 'node:timers/promises';
import { app, type BrowserWindow, dialog } from 'electron';
import { push } from './push';
import type { Workspace } from './workspace';

/** A page that dies this soon after it was revived would only die again. */
const TOO_SOON = 3000;
const REVIVALS_IN_A_ROW = 3;

/** Loads the page again when its process dies. All that it showed is in the campaign. */
export function reviveOnCrash(window: BrowserWindow, onRevived?: () => void): void {
  const { webContents } = window;
  let last = { at: -Infinity, inARow: 0 };
  webContents.on('render-process-gone', async (_, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    const at = performance.now();
    last = { at, inARow: at - last.at < TOO_SOON ? last.inARow + 1 : 1 };
    if (last.inARow > REVIVALS_IN_A_ROW) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'error',
        message: 'This window keeps stopping. Nothing in the campaign has been lost.',
        buttons: ['Try again', 'Close the window'],
      });
      if (response === 1) return window.close();
    }
    // Reloading from within this event crashes Electron itself.
    await nextTurn();
    if (window.isDestroyed()) return;
    if (onRevived) webContents.once('did-finish-load', onRevived);
    webContents.reload();
  });
}

/** Nothing that is in no file yet goes with the window unless the GM says so. */
export function quit(window: BrowserWindow, loss: string | null): void {
  const isCalledOff =
    loss !== null &&
    dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Some of your work is not in any file yet.',
      detail: loss,
      buttons: ['Go back', 'Quit and lose it'],
      defaultId: 0,
      cancelId: 0,
    }) === 0;
  if (isCalledOff) return;
  window.webContents.once('will-prevent-unload', (event) => event.preventDefault());
  app.quit();
}

function guardQuitting(workspace: Workspace): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    // A large campaign's closing backup takes a while, and must not keep the app from starting again.
    app.releaseSingleInstanceLock();
    // Electron ignores a second `quit` until the first has been called off.
    void workspace.release().finally(() => setImmediate(() => app.quit()));
  });
}

export function guardWindow(window: BrowserWindow, workspace: Workspace): void {
  const text = 'The window stopped and was reloaded. The campaign is safe.';
  reviveOnCrash(window, () => push(window, { kind: 'notice', text }));
  guardQuitting(workspace);
}
