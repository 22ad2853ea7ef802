import { app } from 'electron';
import { placeFolders } from './shell/folders';
import { launch } from './shell/launch';
import { declareScheme } from './shell/protocol';

placeFolders();
if (app.requestSingleInstanceLock()) {
  declareScheme();
  launch();
} else {
  app.quit();
}
