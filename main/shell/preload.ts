import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, INVOKE_CHANNEL, PUSH_CHANNEL } from '#shared/contract/channels';

const bridge: Bridge = {
  invoke: (request) => ipcRenderer.invoke(INVOKE_CHANNEL, request),
  onPush: (listener) => void ipcRenderer.on(PUSH_CHANNEL, (_, message) => listener(message)),
};

contextBridge.exposeInMainWorld('trovekeeper', bridge);
