import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../support/folder';

vi.mock('electron', () => ({
  app: { getPath: vi.fn(), setPath: vi.fn() },
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
}));

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.resetModules();
});

test('a Mac’s menus close and minimise a window, and take no bare key from a field', async () => {
  vi.stubGlobal('process', Object.create(process, { platform: { value: 'darwin' } }));
  (await import('../../main/shell/menu')).installMenu(null, {});
  const [menus] = Menu.setApplicationMenu.mock.lastCall;
  const items = menus.flatMap((menu) => [menu, ...(menu.submenu ?? [])]);
  // Electron gives these roles ⌘Q, ⌘W, ⌘M and ⌘V.
  expect(items.map(({ role }) => role)).toEqual(
    expect.arrayContaining(['appMenu', 'close', 'windowMenu', 'paste']),
  );
  const keys = items.flatMap(({ accelerator }) => accelerator ?? []);
  expect(keys).toContain('CmdOrCtrl+Z');
  expect(keys.filter((key) => !/^CmdOrCtrl\+(Shift\+.|[^QWMH])$/.test(key))).toEqual([]);
});

test('with no Documents folder, campaigns are kept in the home folder', async () => {
  vi.stubEnv('TROVEKEEPER_HOME', undefined);
  const { defaultCampaignFolder } = await import('../../main/shell/folders');
  const documents = scratchFolder();
  app.getPath
    .mockReturnValueOnce(documents)
    .mockReturnValueOnce(join(documents, 'unplugged'))
    .mockImplementationOnce(() => {
      throw new Error("Failed to get 'documents' path");
    });
  expect([documents, homedir(), homedir()].map((folder) => join(folder, 'Trovekeeper'))).toEqual(
    Array.from({ length: 3 }, defaultCampaignFolder),
  );
});

test('a relative TROVEKEEPER_HOME is taken from where the command was typed', async () => {
  const here = scratchFolder();
  vi.stubEnv('INIT_CWD', here);
  vi.stubEnv('TROVEKEEPER_HOME', 'stick');
  const { placeFolders, defaultCampaignFolder } = await import('../../main/shell/folders');
  placeFolders();
  expect(app.setPath).toHaveBeenCalledWith('userData', join(here, 'stick', 'settings'));
  expect(existsSync(join(here, 'stick', 'settings'))).toBe(true);
  expect(defaultCampaignFolder()).toBe(join(here, 'stick', 'campaigns'));
});
