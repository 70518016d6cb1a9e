import type { ServerResponse } from 'node:http';
import type { Pushed } from '../../shared/bridge';

/** A tab that the browser has frozen stops reading. It reconnects when it wakes, so its backlog can go. */
const LARGEST_BACKLOG_BYTES = 16 * 2 ** 20;

/** Server-sent events to every open tab. */
export class EventStreams {
  private readonly streams = new Set<ServerResponse>();
  private readonly undelivered: Pushed[] = [];

  attach(response: ServerResponse): void {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n\n');
    this.streams.add(response);
    response.on('close', () => this.streams.delete(response));
    for (const pushed of this.undelivered.splice(0)) this.push(pushed);
  }

  /** Until a page listens, the host's events are kept. The engine's are dropped, since a new page loads fresh data. */
  push(pushed: Pushed): void {
    if (this.streams.size === 0 && pushed.from === 'host') this.undelivered.push(pushed);
    for (const stream of this.streams) {
      if (stream.writableLength > LARGEST_BACKLOG_BYTES) stream.destroy();
      else stream.write(`data: ${JSON.stringify(pushed)}\n\n`);
    }
  }
}
