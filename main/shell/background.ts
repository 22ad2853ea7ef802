/// <reference types="electron-vite/node" />
// Work that reads a whole campaign, each piece in a process of its own so that the window stays alive.
import { utilityProcess } from 'electron';
import type { MendOrder } from '#records/mending/rebuild';
import { Refusal } from '#shared/refusal';
import type { Copier } from '#store/backups/copy';
import { FileTrouble } from '#store/trouble';
import type { BackgroundTask, Report, Results } from './background-process';
import script from './background-process?modulePath';

function run<Name extends BackgroundTask['name']>(
  task: BackgroundTask & { name: Name },
  { onSafe, signal }: { onSafe?: (() => void) | undefined; signal?: AbortSignal } = {},
) {
  return new Promise<Results[Name]>((resolve, reject) => {
    const child = utilityProcess.fork(script, [], { serviceName: 'Trovekeeper file work' });
    child.on('message', (report: Report<Results[Name]>) => {
      if (report === 'safe') return onSafe?.();
      if ('result' in report) resolve(report.result);
      else if (report.kind) reject(new FileTrouble(report.kind, report.sentence));
      else reject(new Refusal(report.sentence));
      child.kill();
    });
    child.once('exit', () =>
      reject(new FileTrouble('busy', 'The work on the file stopped before it was finished.')),
    );
    signal?.addEventListener('abort', () => child.kill());
    child.postMessage(task);
  });
}

export const copyInBackground: Copier = (order, onSafe) => run({ name: 'copy', order }, { onSafe });
export const upgradeInBackground = (path: string) => run({ name: 'upgrade', path });
export const mendInBackground = (order: MendOrder) => run({ name: 'mend', order });
export const pageInBackground = (path: string, signal: AbortSignal) =>
  run({ name: 'page', path }, { signal });
