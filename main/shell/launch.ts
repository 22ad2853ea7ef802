// Loading the app keeps this process too busy to serve files. So the page is served first, and its
// first call is the sign to load the app, while the window runs its scripts.
import { enableCompileCache } from 'node:module';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { app, ipcMain, Menu, nativeTheme, protocol } from 'electron';
import { INVOKE_CHANNEL } from '#shared/contract/channels';
import { settingsPath, startingFolder } from './folders';
import { installMenu } from './menu';
import { serve } from './protocol';
import { Settings } from './settings';
import { createWindow } from './window';

function fileIn(args: string[], folder: string): string | undefined {
  const file = args.find((arg) => arg.toLowerCase().endsWith('.trove'));
  return file && resolve(folder, file);
}

/** Left alone, each heap grows to several times what it holds, and no key is quicker for it. */
function keepHeapsSmall(): void {
  setFlagsFromString('--optimize-for-size');
  // That flag can freeze a window for good. It makes V8's compilers wait for the page's thread to
  // collect garbage, and they may hold every thread that could fetch the font the page waits for.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=1 --heap-growing-percent=10');
}

/** Nothing here uses the network, so it needs no process of its own. */
function doWithoutNetworkProcess(): void {
  const asked = app.commandLine.getSwitchValue('enable-features');
  const features = [asked, 'NetworkServiceInProcess2'].filter(Boolean);
  app.commandLine.appendSwitch('enable-features', features.join(','));
}

export function launch(): void {
  enableCompileCache(join(app.getPath('userData'), 'Compile Cache'));
  keepHeapsSmall();
  doWithoutNetworkProcess();
  // Or Electron builds its own menu first.
  Menu.setApplicationMenu(null);
  const settings = new Settings(settingsPath());
  let wanted = fileIn(process.argv, startingFolder) ?? settings.values.last;
  let bringToFront = (path: string | undefined): void => {
    wanted = path ?? wanted;
  };
  app.on('open-file', (event, path) => {
    event.preventDefault();
    bringToFront(path);
  });
  app.on('second-instance', (_, args, folder) => bringToFront(fileIn(args, folder)));

  void app.whenReady().then(async () => {
    nativeTheme.themeSource = settings.values.theme;
    const served = Promise.withResolvers<void>();
    serve(protocol, async (hash) => (await started).picture(hash));
    const window = createWindow(settings);
    installMenu(window, settings.values.keys);
    window.on('closed', () => app.quit());
    // In case the page never calls.
    window.webContents.once('did-stop-loading', () => served.resolve());

    const started = served.promise
      .then(() => import('./app'))
      .then(({ startApp }) => startApp(window, settings, wanted));
    ipcMain.handle(INVOKE_CHANNEL, async (event, ...message: unknown[]) => {
      served.resolve();
      return (await started).answer(event, message);
    });
    ({ bringToFront } = await started);
  });
}
