// Loading the app keeps this process too busy to serve files. So the page is served first, and the
// window runs its scripts while the app loads.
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

/** The page asks for all its files at once, so the others go out just after the first script. */
const REST_OF_THE_PAGE_MS = 15;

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
    const served = Promise.withResolvers<void>();
    serve(
      protocol,
      async (hash) => (await started).picture(hash),
      () => setTimeout(served.resolve, REST_OF_THE_PAGE_MS),
    );
    const window = createWindow(settings);
    window.on('closed', () => app.quit());
    // With live reload, the page comes from elsewhere.
    window.webContents.once('did-stop-loading', () => served.resolve());

    const started = served.promise
      .then(() => import('./app'))
      .then(({ startApp }) => startApp(window, settings, wanted));
    ipcMain.handle(INVOKE_CHANNEL, async (event, ...message: unknown[]) =>
      (await started).answer(event, message),
    );
    ({ summon } = await started);
  });
}
