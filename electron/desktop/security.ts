import { app, type IpcMainInvokeEvent, ipcMain, protocol, session } from 'electron';
import { toResult, UserError } from '../../shared/errors';
import { hostMessages } from '../../shared/messages/hosts';
import { readRendererFile, securityHeaders } from '../web/renderer-files';

const scheme = 'second-opinion';
export const pageUrl = `${scheme}://app/`;

/** Node gives every custom scheme the origin "null", so origins cannot be compared. */
function isOwn(address: string | undefined): boolean {
  const url = URL.parse(address ?? '');
  return url?.protocol === `${scheme}:` && url.host === 'app';
}

/** Must run before the app is ready. */
export function confineWindows(): void {
  protocol.registerSchemesAsPrivileged([{ scheme, privileges: { standard: true, secure: true } }]);
  app.on('web-contents-created', (_event, contents) => {
    // The page may reload itself, and go nowhere else.
    contents.on('will-navigate', (event) => event.url.split('#')[0] === pageUrl || event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

export function servePage(buildFolder: string): void {
  protocol.handle(scheme, async ({ url }) => {
    const file = isOwn(url) && (await readRendererFile(buildFolder, new URL(url).pathname));
    if (!file) return new Response(null, { status: 404 });
    return new Response(file.body, { headers: { ...securityHeaders, 'content-type': file.type } });
  });

  const { defaultSession } = session;
  const allows = (permission: string, url: string | undefined): boolean =>
    permission === 'clipboard-sanitized-write' && isOwn(url);
  defaultSession.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(allows(permission, requestingUrl)),
  );
  defaultSession.setPermissionCheckHandler((_contents, permission, origin) => allows(permission, origin));
  // Its dictionaries would be downloaded from Google.
  defaultSession.setSpellCheckerEnabled(false);
}

/** Every IPC handler goes through this. It serves only our top frame, and returns a `Result`, as IPC strips errors. */
export function handle(channel: string, work: (input: unknown) => unknown): void {
  ipcMain.handle(channel, ({ senderFrame }: IpcMainInvokeEvent, input: unknown) =>
    toResult(() => {
      if (senderFrame?.parent !== null || !isOwn(senderFrame.url)) throw new UserError(hostMessages.foreignCaller);
      return work(input);
    }),
  );
}
