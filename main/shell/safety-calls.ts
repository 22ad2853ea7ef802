import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { dialog, shell } from 'electron';
import { writeWhole } from '#campaign/safety/copies';
import { HeldTyping } from '#campaign/safety/held-typing';
import type { safetyCalls } from '#shared/contract/safety';
import { refuse } from '#shared/refusal';
import { inodeAt } from '#store/backups/folders';
import { realPath } from '#store/claim';
import { unusedPath } from '#store/file-names';
import { mendInBackground } from './background';
import { backupFolder } from './folders';
import { push } from './push';
import type { Shell, ShellHandlers } from './shell';

const heldTyping = () => new HeldTyping(join(dirname(backupFolder()), 'unsaved'));

async function askWhereToCopy(app: Shell): Promise<string | null> {
  const { path } = app.workspace.needGuard();
  const { filePath } = await dialog.showSaveDialog(app.window, {
    title: 'Save a copy',
    defaultPath: unusedPath(app.workspace.folder, `${parse(path).name} (copy)`, 'trove'),
    filters: [{ name: 'Trovekeeper campaigns', extensions: ['trove'] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (!filePath) return null;
  // The dialog asked about replacing the name as typed, and no other.
  if (!/\.trove$/i.test(filePath))
    return unusedPath(dirname(filePath), basename(filePath), 'trove');
  if (realPath(filePath) === realPath(path) && existsSync(path))
    refuse('That is the campaign’s own file. Choose another name for the copy.');
  return filePath;
}

export const safetyHandlers: ShellHandlers<keyof typeof safetyCalls> = {
  'backups.begin': ({ workspace }) => void workspace.guard?.checked(),
  'backups.make': (app) => app.workspace.needGuard().backUp('asked'),

  'backups.list': ({ workspace }) =>
    workspace.backupFolders
      .all()
      .filter(({ backups }) => backups.length > 0)
      .map(({ folder, label, backups }) => ({
        name: backups[0]?.about?.contents.name ?? basename(folder.path),
        path: label?.path ?? folder.path,
        isOpen: folder.path === workspace.guard?.backupPath,
        backups,
      })),

  async 'backups.restore'({ workspace }, { id }) {
    const backup = workspace.backupFolders
      .all()
      .flatMap(({ backups }) => backups)
      .find((backup) => backup.id === id);
    const { path } = backup ?? refuse('That backup is no longer there.');
    return basename(await workspace.restoreBackup(path));
  },

  'backups.showFolder'({ workspace }) {
    const { root } = workspace.backupFolders;
    try {
      mkdirSync(root, { recursive: true });
    } catch {
      refuse(`The folder for backups cannot be made: ${root}`);
    }
    void shell.openPath(root);
  },

  async 'file.saveCopy'(app, { carryOn }) {
    const guard = app.workspace.needGuard();
    const path = await askWhereToCopy(app);
    if (!path) return null;
    await guard.saveCopy(path);
    if (carryOn) await guard.moveTo(path);
    return basename(path);
  },

  async 'file.keepMine'(app) {
    const guard = app.workspace.needGuard();
    const path = app.workspace.newPathNear(guard.path, inodeAt(guard.path) ? 'mine' : null);
    await guard.saveCopy(path);
    await guard.moveTo(path);
    return basename(path);
  },

  async 'file.openTheirs'(app) {
    const { path } = app.workspace.needGuard();
    await app.workspace.close();
    await app.workspace.open(path);
  },

  async 'file.mend'(app) {
    const { workspace } = app;
    const from = workspace.troubledPath ?? refuse('There is nothing to mend.');
    const path = workspace.newPathNear(from, 'mended');
    await workspace.guard?.settled();
    const backups = workspace.backupFolders.backupsOf(from);
    const mending = await writeWhole(path, (to) => mendInBackground({ from, to, backups }));
    await workspace.open(path);
    return { ...mending, name: basename(path) };
  },

  'file.retry': ({ workspace }) => workspace.retry(),
  'file.dismiss': ({ workspace }) => workspace.dismiss(),

  'typing.hold': ({ workspace }, { opened, texts }) =>
    workspace.state.opened === opened && heldTyping().write(workspace.needGuard().lineage, texts),
  'typing.held': ({ workspace }) => heldTyping().read(workspace.needGuard().lineage),

  async 'typing.save'({ workspace, window }, request) {
    const result = await workspace.needGuard().change(request);
    if (result.kind === 'done') push(window, { kind: 'changed', tables: result.tables });
    else refuse('sentence' in result ? result.sentence : 'That could not be saved.');
  },
};
