import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, DROP_CHANNEL, INVOKE_CHANNEL, PUSH_CHANNEL } from '#shared/contract/channels';

const bridge: Bridge = {
  invoke: (request, showing) => ipcRenderer.invoke(INVOKE_CHANNEL, request, showing),
  ask: (requests) => ipcRenderer.invoke(INVOKE_CHANNEL, requests),
  onPush: (listener) => void ipcRenderer.on(PUSH_CHANNEL, (_, message) => listener(message)),
  handOver(files) {
    const paths = files.map((file) => webUtils.getPathForFile(file));
    if (paths.includes('')) return false;
    ipcRenderer.send(DROP_CHANNEL, paths);
    return true;
  },
};

contextBridge.exposeInMainWorld('trovekeeper', bridge);
