import type { exportCalls } from '#shared/contract/exports';
import { saveAs } from './printing';
import type { ShellHandlers } from './shell';

export const exportHandlers: ShellHandlers<keyof typeof exportCalls> = {
  'app.saveText': ({ window, workspace }, { name, extension, text }) =>
    saveAs({ window, folder: workspace.folder, name, extension }, async () => text),
};
