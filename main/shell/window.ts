import { join } from 'node:path';
import { app, BrowserWindow, type Session, screen } from 'electron';
import { ORIGIN } from '#shared/contract/channels';
import icon from '../../resources/icon.png?asset';
import type { Settings } from './settings';
import { offerTextMenu } from './text-menu';
import { keepTextSized } from './text-size';

const GROUND = { dark: '#17140f', light: '#f3ecdd' };

/** Set by `npm run dev`. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

function goOffline(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  // With any language set, the spell checker downloads its dictionary.
  session.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') session.setSpellCheckerLanguages([]);
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];
  const devHost = devServer && new URL(devServer).host;
  session.webRequest.onBeforeRequest({ urls }, ({ url }, decide) =>
    decide({ cancel: new URL(url).host !== devHost }),
  );
}

export const pageUrl = (page: string): string => `${devServer ?? ORIGIN}/${page}`;

export function confine({ webContents }: BrowserWindow): void {
  goOffline(webContents.session);
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => {
    // Live reload is the one navigation there is.
    if (!devServer || event.url !== webContents.getURL()) event.preventDefault();
  });
}

export function createWindow(settings: Settings): BrowserWindow {
  const { theme, window: last } = settings.values;
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Trovekeeper',
    icon,
    width: Math.min(last?.width ?? 1366, room.width),
    height: Math.min(last?.height ?? 796, room.height),
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: GROUND[theme],
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (last?.maximized) window.maximize();
  window.on('close', () => {
    const { width, height } = window.getNormalBounds();
    settings.update({ window: { width, height, maximized: window.isMaximized() } });
  });

  confine(window);
  offerTextMenu(window);
  keepTextSized(window, settings);
  void window.loadURL(pageUrl('index.html'));
  return window;
}
