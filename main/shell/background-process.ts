// A process rather than a thread: it can be stopped in mid-query, and its memory all comes back.
import { constants, setPriority } from 'node:os';
import { copyAndVerify } from '#campaign/safety/copying';
import type { MendOrder } from '#records/mending/rebuild';
import type { Mending, TroubleKind } from '#shared/contract/safety';
import { Refusal } from '#shared/refusal';
import type { Copy, Order } from '#store/backups/copy';
import { troubleOf } from '#store/trouble';

export type BackgroundTask =
  | { name: 'copy'; order: Order }
  | { name: 'upgrade'; path: string }
  | { name: 'page'; path: string }
  | { name: 'mend'; order: MendOrder };

export interface Results {
  copy: Copy;
  upgrade: undefined;
  mend: Mending;
  page: { html: string; warnings: string[] };
}

export type Report<Result> =
  'safe' | { result: Result } | { kind: TroubleKind | undefined; sentence: string };

const report = (message: Report<unknown>) => process.parentPort.postMessage(message);

/** Not sooner, since a command may be waiting for the copy. */
function giveWay(): void {
  report('safe');
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It is lower than that already.
  }
}

async function makePage(path: string): Promise<Results['page']> {
  const { readForPlayers } = await import('#campaign/exports/players-page');
  const { pageHtml } = await import('#features/players/page/document');
  const content = await readForPlayers(path);
  return { html: pageHtml(content), warnings: content.warnings };
}

async function perform(task: BackgroundTask): Promise<unknown> {
  if (task.name === 'copy') return copyAndVerify(task.order, giveWay);
  if (task.name === 'page') return makePage(task.path);
  if (task.name === 'mend') return (await import('#campaign/safety/mend/index')).mend(task.order);
  return (await import('#campaign/safety/upgrading')).upgradeFile(task.path);
}

process.parentPort.once('message', async ({ data }) => {
  try {
    report({ result: await perform(data) });
  } catch (error) {
    const trouble = troubleOf(error);
    const refusal = trouble ?? error;
    if (!(refusal instanceof Refusal)) throw error;
    report({ kind: trouble?.kind, sentence: refusal.message });
  }
});
process.on('unhandledRejection', (error) => {
  console.error(error);
  process.exit(1);
});
