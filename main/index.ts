import { app } from 'electron';
import { startApp } from './shell/app';
import { placeFolders } from './shell/folders';
import { declareScheme } from './shell/protocol';

placeFolders();
if (app.requestSingleInstanceLock()) {
  declareScheme();
  startApp();
} else {
  app.quit();
}
