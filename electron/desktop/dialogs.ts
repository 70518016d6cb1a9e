import { existsSync } from 'node:fs';
import { dirname, extname, isAbsolute, join } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import type { FileChoice } from '../../shared/bridge';
import { UserError } from '../../shared/errors';
import { safeFileName } from '../../shared/file-names';
import { desktopMessages, hostMessages } from '../../shared/messages/hosts';
import type { Text } from '../../shared/text';
import type { Engine } from '../engine';
import { firstUnused } from '../web/unused-names';

/** The ways in which the user chooses a file. The window may name only files that were chosen. */
export class Dialogs {
  private lastFolder: string;

  constructor(
    private readonly engine: Engine,
    private readonly parent: () => BrowserWindow,
    private readonly translate: (message: Text) => string,
  ) {
    // This is Documents, unless the user keeps her reviews elsewhere.
    this.lastFolder = dirname(engine.host.reviewsFolder);
  }

  async chooseFiles({ extensions = [], multiple = false }: FileChoice): Promise<string[]> {
    const supported = { name: this.translate(desktopMessages.supportedFiles), extensions: [...extensions] };
    const all = { name: this.translate(desktopMessages.allFiles), extensions: ['*'] };
    const { canceled, filePaths } = await dialog.showOpenDialog(this.parent(), {
      defaultPath: this.lastFolder,
      filters: extensions.length > 0 ? [supported, all] : [],
      properties: multiple ? ['openFile', 'multiSelections'] : ['openFile'],
    });
    return canceled ? [] : filePaths.map((path) => this.grant(path, 'read'));
  }

  async chooseOutput(suggestedName: string): Promise<string | null> {
    const name = safeFileName(suggestedName);
    const extension = extname(name).toLowerCase();
    const { canceled, filePath } = await dialog.showSaveDialog(this.parent(), {
      defaultPath: join(this.lastFolder, name),
      filters: extension ? [{ name: extension.slice(1).toUpperCase(), extensions: [extension.slice(1)] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return null;
    // The extension decides the format, so a missing one is added. The dialog did not ask whether to replace a file
    // of that longer name, so an unused name is taken.
    const path = filePath.toLowerCase().endsWith(extension) ? filePath : firstUnused(filePath + extension);
    return this.grant(path, 'write');
  }

  grantDropped(files: { name: string; path: string }[]): string[] {
    const missing = files.find(({ path }) => !isAbsolute(path) || !existsSync(path));
    if (missing) throw new UserError(hostMessages.notAFile(missing.name));
    return files.map(({ path }) => this.grant(path, 'read'));
  }

  private grant(path: string, access: 'read' | 'write'): string {
    this.engine.grant(path, access);
    this.lastFolder = dirname(path);
    return path;
  }
}
