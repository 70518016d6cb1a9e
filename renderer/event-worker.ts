import type { Pushed } from '../shared/bridge';

// A shared worker, named by the address of the engine's events. A browser opens only six connections to one host,
// so with a stream for each tab, six tabs would leave none for saving a decision.
const tabs = new BroadcastChannel(self.name);
const source = new EventSource(self.name);
let connected = true;

function report(now: boolean): void {
  if (now !== connected)
    tabs.postMessage({ from: 'host', event: { type: 'connection', connected: now } } satisfies Pushed);
  connected = now;
}

source.onmessage = (message) => tabs.postMessage(JSON.parse(message.data));
source.onopen = () => report(true);
source.onerror = () => report(false);
