import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, channels } from '../shared/bridge';

const bridge: Bridge<File> = {
  call: (name, input) => ipcRenderer.invoke(channels.call, { name, input }),
  listen(listener) {
    ipcRenderer.on(channels.pushed, (_event, pushed) => listener(pushed));
    void ipcRenderer.invoke(channels.listen);
  },
  chooseFiles: (choice) => ipcRenderer.invoke(channels.chooseFiles, choice),
  // Only a file that the user really dropped has a path, so the page cannot grant itself one by naming it.
  pathsOfDropped: (files) =>
    ipcRenderer.invoke(
      channels.grantDropped,
      files.map((file) => ({ name: file.name, path: webUtils.getPathForFile(file) })),
    ),
  chooseOutput: (suggestedName) => ipcRenderer.invoke(channels.chooseOutput, suggestedName),
  deliver: async (output) => ({ ok: true, value: output }),
};

contextBridge.exposeInMainWorld('secondOpinion', bridge);
