/// <reference types="electron-vite/node" />
import { utilityProcess } from 'electron';
import type { Copier } from '#store/backups/copy';
import { FileTrouble } from '#store/trouble';
import type { Report } from './copy-process';
import script from './copy-process?modulePath';

export const copyInBackground: Copier = (order) =>
  new Promise((resolve, reject) => {
    const child = utilityProcess.fork(script, [], { serviceName: 'Trovekeeper backup' });
    child.once('message', (report: Report) => {
      if ('copy' in report) resolve(report.copy);
      else reject(new FileTrouble(report.kind, report.sentence));
      child.kill();
    });
    child.once('exit', () => reject(new FileTrouble('noBackup', 'The copy was not finished.')));
    child.postMessage(order);
  });
