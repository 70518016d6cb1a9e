import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Model } from '../../../shared/model';
import { openDatabase } from '../store/format';
import { type Recording, type Rows, recordedIn, replayed } from '../store/recorded-rows';
import { type Marks, readCase } from '../store/records';

/** How many cases ahead of the job the second thread starts, and the most that it gets ahead. */
const LEAD = { least: 8, most: 200 };
const ENDED = 2 ** 30;

export interface Reading {
  path: string;
  caseIds: number[];
  models: Model[];
  marks: Marks;
}

export interface ReadAheadRequest extends Reading {
  port: MessagePort;
  /** Holds the place in `caseIds` that the job has reached. */
  reached: Int32Array;
}

/**
 * Reads cases in a second thread while a job assesses the earlier ones. The job never waits for it: a case that has not
 * come, because that thread is slow or has failed, is read by the job itself.
 */
export class ReadAhead {
  private readonly places: Map<number, number>;
  private readonly arrived = new Map<number, Recording>();
  private readonly reached = new Int32Array(new SharedArrayBuffer(4));
  private readonly port: MessagePort;
  /** Resolves once the thread has stopped, and let go of the file. */
  readonly ended: Promise<unknown>;

  constructor(workerFile: string, reading: Reading) {
    const { port1, port2 } = new MessageChannel();
    const workerData: ReadAheadRequest = { ...reading, port: port2, reached: this.reached };
    const worker = new Worker(workerFile, { workerData, transferList: [port2], execArgv: [] });
    this.places = new Map(reading.caseIds.map((id, place) => [id, place]));
    this.port = port1;
    this.ended = new Promise((resolve) => worker.on('error', () => undefined).on('exit', resolve));
  }

  take(caseId: number): Rows | undefined {
    const place = this.places.get(caseId);
    if (place === undefined) return undefined;
    this.reach(place);
    while (!this.arrived.has(place)) {
      const message: [place: number, Recording] | undefined = receiveMessageOnPort(this.port)?.message;
      if (!message) return undefined;
      if (message[0] >= place) this.arrived.set(...message);
      if (message[0] > place) return undefined;
    }
    const recording = this.arrived.get(place) ?? [];
    this.arrived.delete(place);
    return replayed(recording);
  }

  async end(): Promise<void> {
    this.reach(ENDED);
    await this.ended;
    this.port.close();
  }

  private reach(place: number): void {
    Atomics.store(this.reached, 0, place);
    // Waking the thread costs more than reading a small case, so it is woken only now and then.
    if (place % LEAD.least === 0) Atomics.notify(this.reached, 0);
  }
}

/** The second thread's work. */
export function readAhead({ path, caseIds, models, marks, port, reached }: ReadAheadRequest): void {
  const db = openDatabase(path, { readOnly: true });
  try {
    for (let place = 0; ; place++) {
      let at = Atomics.load(reached, 0);
      for (; place > at + LEAD.most; at = Atomics.load(reached, 0)) Atomics.wait(reached, 0, at);
      if (place <= at + 1) place = at + LEAD.least;
      const id = caseIds[place];
      if (id === undefined) return;
      const recording: Recording = [];
      db.transaction(
        () => readCase(db, id, models, marks, { briefly: { textOf: () => null }, rows: recordedIn(recording, db) }),
        'DEFERRED',
      );
      port.postMessage([place, recording]);
    }
  } finally {
    db.close();
  }
}
