import { type Bridge, type FileChoice, type Pushed, routes } from '../shared/bridge';
import { type Result, toProblem, toResult, UserError, unwrap } from '../shared/errors';
import { hostMessages } from '../shared/messages/hosts';

/** The launch token stays in the page's address, so a reload keeps it. A cookie would reach every local port. */
function address(route: string, query: Record<string, string> = {}): string {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  return `${route}?${new URLSearchParams({ ...query, token })}`;
}

async function post<T>(url: string, body?: BodyInit): Promise<Result<T>> {
  try {
    return await (await fetch(url, { method: 'POST', body })).json();
  } catch {
    return { ok: false, problem: toProblem(new UserError(hostMessages.disconnected, 'stopped')) };
  }
}

function upload(files: File[]): Promise<Result<string[]>> {
  // Files chosen together land in one folder, since some formats look for their companions beside them.
  const batch = crypto.randomUUID();
  return toResult(async () => {
    const paths: string[] = [];
    for (const file of files) {
      // A dropped folder looks like a file until it is read, and sending it would look like a lost connection.
      await file
        .stream()
        .getReader()
        .read()
        .catch(() => Promise.reject(new UserError(hostMessages.notAFile(file.name))));
      paths.push(unwrap(await post<string>(address(routes.upload, { batch, name: file.name }), file)));
    }
    return paths;
  });
}

function pick({ extensions = [], multiple = false }: FileChoice): Promise<File[]> {
  const accept = extensions.map((extension) => `.${extension}`).join(',');
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true, accept, multiple });
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = (): void => {
      resolve(Array.from(input.files ?? []));
      input.remove();
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
}

function listen(listener: (pushed: Pushed) => void): void {
  const name = address(routes.events);
  new BroadcastChannel(name).onmessage = (message) => listener(message.data);
  new SharedWorker(new URL('./event-worker.ts', import.meta.url), /* @vite-ignore */ { type: 'module', name });
}

export function createBrowserBridge(): Bridge<File> {
  return {
    call: (name, input) => post(address(routes.call), JSON.stringify({ name, input })),
    listen,
    chooseFiles: async (choice) => upload(await pick(choice)),
    pathsOfDropped: upload,
    chooseOutput: (name) => post(address(routes.output, { name })),
    async deliver(output) {
      const name = output.replace(/^.*[\\/]/, '');
      const href = address(routes.download, { output });
      Object.assign(document.createElement('a'), { href, download: name }).click();
      return { ok: true, value: name };
    },
  };
}
