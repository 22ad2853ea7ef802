import { join } from 'node:path';
import { app } from 'electron';

/** Set to keep the app's settings and new campaigns together, as on a memory stick. */
const home = process.env.TROVEKEEPER_HOME;

export function placeFolders(): void {
  if (home) app.setPath('userData', join(home, 'settings'));
}

export const defaultCampaignFolder = (): string =>
  home ? join(home, 'campaigns') : join(app.getPath('documents'), 'Trovekeeper');

export const settingsPath = (): string => join(app.getPath('userData'), 'settings.json');

export const backupFolder = (): string => join(home ?? app.getPath('userData'), 'backups');
