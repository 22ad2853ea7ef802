import type { BrowserWindow } from 'electron';
import { PUSH_CHANNEL } from '#shared/contract/channels';
import type { Push } from '#shared/contract/messages';

export function push(window: BrowserWindow, message: Push): void {
  if (!window.isDestroyed()) window.webContents.send(PUSH_CHANNEL, message);
}
