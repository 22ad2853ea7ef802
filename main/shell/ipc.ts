import { type BrowserWindow, ipcMain } from 'electron';
import { resultOfError } from '#campaign/results';
import { appCalls } from '#shared/contract/app';
import { INVOKE_CHANNEL, PUSH_CHANNEL } from '#shared/contract/channels';
import { isIn, queries } from '#shared/contract/index';
import { type Push, type Request, type Result, request } from '#shared/contract/messages';
import { refuse } from '#shared/refusal';
import { callApp } from './app-calls';
import type { Workspace } from './workspace';

export function push(window: BrowserWindow, message: Push): void {
  if (!window.isDestroyed()) window.webContents.send(PUSH_CHANNEL, message);
}

async function answer(
  window: BrowserWindow,
  workspace: Workspace,
  call: Request,
): Promise<Result<unknown>> {
  const { name } = call;
  if (isIn(appCalls, name)) {
    const before = JSON.stringify(workspace.state);
    const value = await callApp({ workspace, window }, name, call.input);
    if (JSON.stringify(workspace.state) !== before) push(window, { kind: 'app-changed' });
    return { kind: 'done', value, tables: [] };
  }
  const result = (workspace.campaign ?? refuse('No campaign is open.')).call(call);
  if (result.kind === 'done' && !isIn(queries, name))
    push(window, { kind: 'changed', tables: result.tables });
  return result;
}

/** The one gate between the GM's window and everything else. */
export function listen(window: BrowserWindow, workspace: Workspace): void {
  ipcMain.handle(INVOKE_CHANNEL, async (event, message: unknown): Promise<Result<unknown>> => {
    try {
      if (event.senderFrame !== window.webContents.mainFrame) refuse('That window may not ask.');
      return await answer(window, workspace, request.parse(message));
    } catch (error) {
      return resultOfError(error);
    }
  });
}
