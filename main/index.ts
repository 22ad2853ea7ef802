import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';
import { placeFolders } from './shell/folders';

placeFolders();
if (app.requestSingleInstanceLock()) {
  // It serves only what is imported afterwards. Electron is not ready until this module has run.
  enableCompileCache(join(app.getPath('userData'), 'Compile Cache'));
  (await import('./shell/launch')).launch();
} else {
  app.quit();
}
