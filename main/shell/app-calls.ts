import { clipboard, dialog, nativeTheme } from 'electron';
import { parseInput } from '#campaign/results';
import type { AppCallName } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import { exportHandlers } from './export-calls';
import { importHandlers } from './import-calls';
import { enableActions, installMenu } from './menu';
import { pageHandlers } from './players-page';
import { pdfOf, saveAs } from './printing';
import { quit } from './recovery';
import { safetyHandlers } from './safety-calls';
import type { Shell, ShellHandlers } from './shell';
import { sizeText } from './text-size';

const handlers: ShellHandlers<AppCallName> = {
  ...importHandlers,
  ...exportHandlers,
  ...pageHandlers,
  ...safetyHandlers,
  'app.state': ({ workspace, players }) => ({ ...workspace.state, screenOpen: players.isOpen }),
  'app.create': ({ workspace }, { name }) => workspace.create(name),
  'app.openSample': ({ workspace }) => workspace.openSample(),
  'app.close': ({ workspace }) => workspace.close(),
  'app.quit': ({ window }, { loss }) => quit(window, loss),
  'app.offerActions': (_, { ids }) => enableActions(ids),
  'app.dismissJobs': ({ jobs }) => jobs.dismiss(),

  'app.copyText': (_, { text }) => clipboard.writeText(text),

  'app.supplyPixels': ({ players }, { mask, bytes }) => players.feed.supply(mask, bytes),
  'app.savePdf': ({ window, workspace }, { name }) =>
    saveAs({ window, folder: workspace.folder, name, extension: 'pdf' }, () => pdfOf(window)),
  'app.savePng': ({ window, workspace }, { name, bytes }) =>
    saveAs({ window, folder: workspace.folder, name, extension: 'png' }, async () => bytes),

  'app.saveCsv': ({ window, workspace }, { name, rows }) =>
    saveAs({ window, folder: workspace.folder, name, extension: 'csv' }, async () =>
      (await import('#formats/csv')).writeCsv(rows),
    ),

  'app.playersScreen'({ players }, input) {
    if (input.do === 'close') players.close();
    else if (input.do === 'resend') players.feed.restart();
    else players.open();
    if (input.do === 'fullScreen') players.toggleFullScreen();
  },
  'app.ping': ({ players }, spot) => players.ping(spot),

  async 'app.chooseFolder'({ workspace, window }) {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Keep new campaigns in',
      defaultPath: workspace.folder,
      properties: ['openDirectory', 'createDirectory'],
    });
    if (filePaths[0]) workspace.settings.update({ folder: filePaths[0] });
  },

  async 'app.open'({ workspace, window }) {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Open a campaign',
      defaultPath: workspace.folder,
      filters: [{ name: 'Trovekeeper campaigns', extensions: ['trove'] }],
      properties: ['openFile'],
    });
    if (filePaths[0]) await workspace.open(filePaths[0]);
  },

  'app.openRecent'({ workspace }, { path }) {
    // The window may name only a path that main itself has offered.
    if (!workspace.state.recent.some((entry) => entry.path === path))
      refuse('That is not a recent campaign.');
    return workspace.open(path);
  },

  'app.setKeys'({ window, workspace }, { keys }) {
    workspace.settings.update({ keys });
    installMenu(window, keys);
  },

  'app.sizeText': ({ window, workspace }, { to }) => sizeText(window, workspace.settings, to),

  'app.setTheme'({ workspace }, { theme }) {
    workspace.settings.update({ theme });
    nativeTheme.themeSource = theme;
  },
};

export function callApp<Name extends AppCallName>(shell: Shell, name: Name, input: unknown) {
  return handlers[name](shell, parseInput(name, input));
}
