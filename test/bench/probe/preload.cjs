const { contextBridge, ipcRenderer } = require('electron');

contextBridge.exposeInMainWorld('emptyCall', () => ipcRenderer.invoke('empty'));
