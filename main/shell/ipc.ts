import { setImmediate } from 'node:timers/promises';
import type { IpcMainInvokeEvent } from 'electron';
import { prepareJob } from '#campaign/jobs/prepare';
import { resultOfError } from '#campaign/results';
import { appCalls } from '#shared/contract/app';
import { isIn, type JobName, jobs, queries } from '#shared/contract/index';
import { isOutdated, type Request, type Result, request, shown } from '#shared/contract/messages';
import { Refusal } from '#shared/refusal';
import { callApp } from './app-calls';
import { push } from './push';
import type { Shell } from './shell';

type Reply = Result<unknown> & { answers?: string };

const NOTICEABLE_MS = 1500;

const allShown = shown.array();

async function work(shell: Shell, name: JobName, call: Request): Promise<Result<unknown>> {
  const submit = () => {
    const { task, tables } = prepareJob(shell.workspace.needGuard().campaign, name, call.input);
    return { ticket: shell.jobs.submit(task), tables };
  };
  const { ticket, tables } = call.ticket ? { ticket: call.ticket, tables: [] } : submit();
  const { answer: value, finished } = await shell.jobs.advance(ticket);
  return { kind: 'done', value, tables, ...(finished ? {} : { ticket }) };
}

/** Spares the window asking, and has null for each query that still stands. */
function answerAgain({ workspace }: Shell, showing: string, changed: string[]): string {
  const answers = (allShown.safeParse(JSON.parse(showing)).data ?? []).map((query) =>
    isIn(queries, query.name) && isOutdated(query, changed)
      ? workspace.needGuard().call(query)
      : null,
  );
  return JSON.stringify(answers);
}

/** Only the first change to a campaign can be kept waiting, while its file is checked. */
async function change({ workspace, window }: Shell, call: Request): Promise<Result<unknown>> {
  const changing = workspace.needGuard().change(call);
  if (call.name === 'campaign.setPosition') {
    // Looking around never waits: the place is noted once it can be.
    const noted: Result<unknown> = { kind: 'done', value: undefined, tables: [] };
    return Promise.race([changing, setImmediate(noted)]);
  }
  const text = 'Checking the campaign’s file before the first change is saved in it…';
  const telling = setTimeout(() => push(window, { kind: 'notice', text }), NOTICEABLE_MS);
  return changing.finally(() => clearTimeout(telling));
}

async function answer(shell: Shell, call: Request, showing: unknown): Promise<Reply> {
  const { window, workspace, players } = shell;
  const { name } = call;
  if (isIn(appCalls, name)) {
    const state = () => JSON.stringify([workspace.state, players.isOpen]);
    const before = state();
    const value = await callApp(shell, name, call.input);
    if (state() !== before) push(window, { kind: 'app-changed' });
    return { kind: 'done', value, tables: [] };
  }
  if (name === 'campaign.position') await workspace.needGuard().settled();
  if (isIn(queries, name)) return workspace.needGuard().call(call);
  const result = await change(shell, call);
  if (result.kind !== 'done') return result;
  if (typeof showing === 'string')
    return { ...result, answers: answerAgain(shell, showing, result.tables) };
  push(window, { kind: 'changed', tables: result.tables });
  return result;
}

async function answerOne(shell: Shell, message: unknown, showing?: unknown): Promise<Reply> {
  try {
    const call = request.parse(message);
    if (isIn(jobs, call.name)) return await work(shell, call.name, call);
    const result = await answer(shell, call, showing);
    // After the reply, so that the GM never waits for the players' screen.
    if (!isIn(queries, call.name)) shell.players.refreshSoon();
    return result;
  } catch (error) {
    return resultOfError(error);
  }
}

/** The one gate between the GM's window and everything else. */
export async function answerWindow(
  shell: Shell,
  event: IpcMainInvokeEvent,
  [message, showing]: unknown[],
) {
  if (event.senderFrame !== shell.window.webContents.mainFrame)
    return resultOfError(new Refusal('That window may not ask.'));
  if (!Array.isArray(message)) return answerOne(shell, message, showing);
  return JSON.stringify(await Promise.all(message.map((one) => answerOne(shell, one))));
}
