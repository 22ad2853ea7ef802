import { contextBridge, ipcRenderer } from 'electron';
import type { PLAYERS_CHANNEL, PlayersBridge } from '#shared/contract/channels';

// Spelt out, since a sandboxed preload cannot load a chunk shared with the other one.
const channel: typeof PLAYERS_CHANNEL = 'trovekeeper:players';

const bridge: PlayersBridge = {
  onView: (listener) => void ipcRenderer.on(channel, (_, view, pane) => listener(view, pane)),
};

contextBridge.exposeInMainWorld('playersScreen', bridge);
