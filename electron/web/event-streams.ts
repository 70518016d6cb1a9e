import type { ServerResponse } from 'node:http';
import type { Pushed } from '../../shared/bridge';

/** A tab that the browser has frozen stops reading. It reconnects when it wakes, so its backlog can go. */
const LARGEST_BACKLOG_BYTES = 16 * 2 ** 20;

/** Server-sent events to every open tab. */
export class EventStreams {
  private readonly streams = new Set<ServerResponse>();
  private readonly unheard: Pushed[] = [];

  attach(response: ServerResponse): void {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n\n');
    this.streams.add(response);
    response.on('close', () => this.streams.delete(response));
    for (const pushed of this.unheard.splice(0)) this.push(pushed);
  }

  /** The host's own events wait for a tab; the engine's are of no use to one that has yet to load. */
  push(pushed: Pushed): void {
    if (this.streams.size === 0 && pushed.from === 'host') this.unheard.push(pushed);
    for (const stream of this.streams) {
      if (stream.writableLength > LARGEST_BACKLOG_BYTES) stream.destroy();
      else stream.write(`data: ${JSON.stringify(pushed)}\n\n`);
    }
  }
}
