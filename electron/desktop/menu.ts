import { basename } from 'node:path';
import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../shared/bridge';
import { menuMessages } from '../../shared/messages/hosts';
import type { Language } from '../../shared/text';

export interface MenuActions {
  choose(): void;
  open(path: string): void;
  command(command: MenuCommand): void;
  showReviewsFolder(): void;
}

type Role = keyof typeof menuMessages & Item['role'];
const separator: Item = { type: 'separator' };

function roles(language: Language, ...names: Role[]): Item[] {
  return names.map((role) => ({ role, label: menuMessages[role][language] }));
}

export function contextMenu(language: Language, isEditable: boolean): Item[] {
  return isEditable ? roles(language, 'cut', 'copy', 'paste', 'selectAll') : roles(language, 'copy');
}

export function applicationMenu(language: Language, isMac: boolean, recent: string[], actions: MenuActions): Item[] {
  const label = (name: keyof typeof menuMessages): string => menuMessages[name][language];
  const command = (name: MenuCommand, accelerator?: string): Item => ({
    label: label(name),
    accelerator,
    click: () => actions.command(name),
  });
  const settings = command('settings', 'CmdOrCtrl+,');
  const macOnly = (...items: Item[]): Item[] => (isMac ? items : []);

  const file: Item[] = [
    { label: label('open'), accelerator: 'CmdOrCtrl+O', click: actions.choose },
    {
      label: label('openRecent'),
      enabled: recent.length > 0,
      // A lone & would mark the next letter as a shortcut.
      submenu: recent.map((path) => ({ label: basename(path).replaceAll('&', '&&'), click: () => actions.open(path) })),
    },
    command('sample'),
    separator,
    command('export', 'CmdOrCtrl+E'),
    { label: label('reviewsFolder'), click: actions.showReviewsFolder },
    separator,
    ...(isMac ? roles(language, 'close') : [settings, separator, ...roles(language, 'quit')]),
  ];
  // The page sees keys first, so Ctrl+Z undoes a decision there and reaches this menu only from a text field.
  const edit = [...roles(language, 'undo', 'redo'), separator, ...contextMenu(language, true)];
  const view: Item[] = [
    command('home'),
    ...roles(language, 'reload'),
    separator,
    // The role's own shortcut needs Shift on most keyboards.
    { role: 'zoomIn', label: label('zoomIn'), accelerator: 'CmdOrCtrl+=' },
    ...roles(language, 'zoomOut', 'resetZoom'),
    separator,
    ...roles(language, 'togglefullscreen'),
  ];
  return [
    ...macOnly({
      label: 'Second Opinion',
      submenu: [...roles(language, 'about'), settings, separator, ...roles(language, 'hide', 'quit')],
    }),
    { label: label('file'), submenu: file },
    { label: label('edit'), submenu: edit },
    { label: label('view'), submenu: view },
    ...macOnly({ role: 'window', label: label('window'), submenu: roles(language, 'minimize') }),
    { role: 'help', label: label('help'), submenu: [command('shortcuts'), ...(isMac ? [] : roles(language, 'about'))] },
  ];
}
