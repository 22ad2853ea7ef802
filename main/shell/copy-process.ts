// A process rather than a thread: it can be stopped in mid-query, and its memory all comes back.
import { constants, setPriority } from 'node:os';
import type { TroubleKind } from '#shared/contract/safety';
import { type Copy, copyAndVerify } from '#store/backups/copy';
import { troubleOf } from '#store/trouble';

export type Report = { copy: Copy } | { kind: TroubleKind; sentence: string };

const report = (message: Report) => process.parentPort.postMessage(message);

/** Not sooner, since a command may be waiting for a step of the copying to end. */
function giveWay(): void {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It is lower than that already.
  }
}

process.parentPort.once('message', async ({ data }) => {
  try {
    report({ copy: await copyAndVerify(data, giveWay) });
  } catch (error) {
    const trouble = troubleOf(error);
    if (!trouble) throw error;
    report({ kind: trouble.kind, sentence: trouble.message });
  }
});
process.on('unhandledRejection', (error) => {
  console.error(error);
  process.exit(1);
});
