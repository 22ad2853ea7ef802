import type { IpcMainInvokeEvent } from 'electron';
import { prepareJob } from '#campaign/jobs/prepare';
import { resultOfError } from '#campaign/results';
import { appCalls } from '#shared/contract/app';
import { isIn, type JobName, jobs, queries } from '#shared/contract/index';
import { type Request, type Result, request } from '#shared/contract/messages';
import { Refusal } from '#shared/refusal';
import { callApp } from './app-calls';
import { push } from './push';
import type { Shell } from './shell';

async function work(shell: Shell, name: JobName, call: Request): Promise<Result<unknown>> {
  const submit = () => {
    const { task, tables } = prepareJob(shell.workspace.needKeeper().campaign, name, call.input);
    return { ticket: shell.jobs.submit(task), tables };
  };
  const { ticket, tables } = call.ticket ? { ticket: call.ticket, tables: [] } : submit();
  const { answer: value, finished } = await shell.jobs.advance(ticket);
  return { kind: 'done', value, tables, ...(finished ? {} : { ticket }) };
}

async function answer(shell: Shell, call: Request): Promise<Result<unknown>> {
  const { window, workspace, players } = shell;
  const { name } = call;
  if (isIn(appCalls, name)) {
    const state = () => JSON.stringify([workspace.state, players.isOpen]);
    const before = state();
    const value = await callApp(shell, name, call.input);
    if (state() !== before) push(window, { kind: 'app-changed' });
    return { kind: 'done', value, tables: [] };
  }
  const result = workspace.needKeeper().call(call);
  if (result.kind === 'done' && !isIn(queries, name))
    push(window, { kind: 'changed', tables: result.tables });
  return result;
}

async function answerOne(shell: Shell, message: unknown): Promise<Result<unknown>> {
  try {
    const call = request.parse(message);
    if (isIn(jobs, call.name)) return await work(shell, call.name, call);
    const result = await answer(shell, call);
    // After the reply, so that the GM never waits for the players' screen.
    if (!isIn(queries, call.name)) shell.players.refreshSoon();
    return result;
  } catch (error) {
    return resultOfError(error);
  }
}

/** The one gate between the GM's window and everything else. */
export async function answerWindow(shell: Shell, event: IpcMainInvokeEvent, message: unknown) {
  if (event.senderFrame !== shell.window.webContents.mainFrame)
    return resultOfError(new Refusal('That window may not ask.'));
  if (!Array.isArray(message)) return answerOne(shell, message);
  return JSON.stringify(await Promise.all(message.map((one) => answerOne(shell, one))));
}
