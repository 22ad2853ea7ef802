// Loading the app keeps this process too busy to serve files. So the page is served first, and its
// first call is the sign to load the app, while the window runs its scripts.
import { flushCompileCache } from 'node:module';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { app, ipcMain, Menu, nativeTheme, protocol } from 'electron';
import { z } from 'zod';
import { INVOKE_CHANNEL } from '#shared/contract/channels';
import { settingsPath, startingFolder } from './folders';
import { installMenu } from './menu';
import { declareScheme, serve } from './protocol';
import { Settings } from './settings';
import { createWindow } from './window';

const AFTER_LAUNCH_MS = 1000;

function fileIn(args: string[], folder: string): string | undefined {
  const file = args.find((arg) => arg.toLowerCase().endsWith('.trove'));
  return file && resolve(folder, file);
}

function addFeatures(list: 'enable-features' | 'disable-features', features: string[]): void {
  const asked = app.commandLine.getSwitchValue(list);
  app.commandLine.appendSwitch(list, [asked, ...features].filter(Boolean).join(','));
}

/** Left alone, each heap grows to several times what it holds, and no key is quicker for it. */
function keepHeapsSmall(): void {
  // This heap is already made, so it is too late to give it a size.
  setFlagsFromString(
    '--semi-space-growth-factor=1 --heap-growing-percent=20 --memory-pool-timeout=1',
  );
  // Never --optimize-for-size, which can freeze a window for good. V8's compilers then wait for the
  // page's thread to collect garbage, and may hold every thread that could fetch the font it waits for.
  const small = '--max-semi-space-size=1 --heap-growing-percent=10 --no-memory-pool';
  // A page's code runs too seldom to repay the top compiler. It collects garbage between views.
  app.commandLine.appendSwitch('js-flags', `${small} --max-opt=2 --expose-gc`);
  // These have Chromium's allocator hold on to megabytes that have been freed.
  addFeatures('disable-features', [
    'PartitionAllocLargeThreadCacheSize',
    'PartitionAllocLargeEmptySlotSpanRing',
    'PartitionAllocAdjustSizeWhenInForeground',
  ]);
}

async function loadApp() {
  // Or zod writes code for each schema on its first use. The busy ones are compiled in any case.
  z.config({ jitless: true });
  // Node caches only what is compiled as a module loads, which would leave the rest to the first keys.
  setFlagsFromString('--no-lazy');
  try {
    return await import('./app');
  } finally {
    setFlagsFromString('--lazy');
    // Until then Node holds a copy of the whole cache in memory.
    setTimeout(flushCompileCache, AFTER_LAUNCH_MS);
  }
}

export function launch(): void {
  declareScheme();
  keepHeapsSmall();
  // Nothing here uses the network, so it needs no process of its own.
  addFeatures('enable-features', ['NetworkServiceInProcess2']);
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
      .then(loadApp)
      .then(({ startApp }) => startApp(window, settings, wanted));
    ipcMain.handle(INVOKE_CHANNEL, async (event, ...message: unknown[]) => {
      served.resolve();
      return (await started).answer(event, message);
    });
    ({ bringToFront } = await started);
  });
}
