// The window comes first, so that its process starts while the rest of the app is being loaded.
import { enableCompileCache } from 'node:module';
import { join, resolve } from 'node:path';
import { app, ipcMain, Menu, nativeTheme, protocol } from 'electron';
import { INVOKE_CHANNEL } from '#shared/contract/channels';
import { settingsPath } from './folders';
import { installMenu } from './menu';
import { serve } from './protocol';
import { push } from './push';
import { Settings } from './settings';
import { createWindow } from './window';

function fileIn(args: string[], folder: string): string | undefined {
  const file = args.find((arg) => arg.toLowerCase().endsWith('.trove'));
  return file && resolve(folder, file);
}

export function launch(): void {
  enableCompileCache(join(app.getPath('userData'), 'Compile Cache'));
  // Or Electron builds its own menu first.
  Menu.setApplicationMenu(null);
  const settings = new Settings(settingsPath());
  let wanted = fileIn(process.argv, process.env.INIT_CWD ?? process.cwd()) ?? settings.values.last;
  let summon = (path: string | undefined): void => {
    wanted = path ?? wanted;
  };
  app.on('open-file', (_, path) => summon(path));
  app.on('second-instance', (_, args, folder) => summon(fileIn(args, folder)));

  void app.whenReady().then(async () => {
    nativeTheme.themeSource = settings.values.theme;
    installMenu((id) => push(window, { kind: 'action', id }));
    serve(protocol, async (hash) => (await started).picture(hash));
    const window = createWindow(settings);
    window.on('closed', () => app.quit());
    const started = import('./app').then(({ startApp }) => startApp(window, settings, wanted));
    ipcMain.handle(INVOKE_CHANNEL, async (event, message: unknown) =>
      (await started).answer(event, message),
    );
    ({ summon } = await started);
  });
}
