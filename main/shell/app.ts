import { join, resolve } from 'node:path';
import { app, type BrowserWindow, nativeTheme, protocol } from 'electron';
import { JobRunner } from '#campaign/jobs/runner';
import { settingsPath } from './folders';
import { hearDrops } from './import-calls';
import { listen, push } from './ipc';
import { installMenu } from './menu';
import { PlayersWindow } from './players-window';
import { serve } from './protocol';
import { guardWindow } from './recovery';
import { Settings } from './settings';
import { createWindow } from './window';
import { Workspace } from './workspace';

function fileIn(args: string[], folder: string): string | undefined {
  const file = args.find((arg) => arg.toLowerCase().endsWith('.trove'));
  return file && resolve(folder, file);
}

export function startApp(): void {
  const settings = new Settings(settingsPath());
  const workspace = new Workspace(settings, () => window && push(window, { kind: 'app-changed' }));
  const jobs = new JobRunner(join(import.meta.dirname, 'worker.js'));
  let window: BrowserWindow | undefined;
  let wanted = fileIn(process.argv, process.env.INIT_CWD ?? process.cwd()) ?? settings.values.last;

  function summon(path: string | undefined): void {
    if (!window) {
      wanted = path ?? wanted;
      return;
    }
    if (path) workspace.tryOpen(path);
    else push(window, { kind: 'notice', text: 'Trovekeeper was already running, in this window.' });
    if (window.isMinimized()) window.restore();
    window.focus();
  }

  app.on('open-file', (_, path) => summon(path));
  app.on('second-instance', (_, args, folder) => summon(fileIn(args, folder)));
  app.on('will-quit', () => jobs.stop());

  void app.whenReady().then(() => {
    nativeTheme.themeSource = settings.values.theme;
    serve(protocol, (hash) => workspace.campaign?.picture(hash));
    const gm = createWindow(settings);
    const players = new PlayersWindow(workspace, {
      changed: () => push(gm, { kind: 'app-changed' }),
      blank: () => push(gm, { kind: 'action', id: 'screen.blank' }),
    });
    gm.on('closed', () => app.quit());
    window = gm;
    installMenu((id) => push(gm, { kind: 'action', id }));
    listen({ window: gm, workspace, players, jobs });
    hearDrops(gm);
    guardWindow(gm, workspace);
    if (wanted) workspace.tryOpen(wanted);
    else if (app.commandLine.hasSwitch('sample-at-first')) workspace.greetNewcomer();
  });
}
