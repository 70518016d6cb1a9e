import { once } from 'node:events';
import { createWriteStream, type WriteStream } from 'node:fs';
import { devNull } from 'node:os';
import { PassThrough } from 'node:stream';
import type ExcelJS from 'exceljs';
import WorkbookWriter from 'exceljs/lib/stream/xlsx/workbook-writer.js';
import { type Archive, LEVEL, packAhead, usePackedPieces } from './packing';
import type { WrittenRows } from './written-rows';

/** Large, so that zlib packs one batch on its own thread, in one go, while the next is being filled. */
const BATCH_BYTES = 1 << 20;
/** Most sheets are small, and large buffers make the garbage collector run. */
const FIRST_BATCH_BYTES = 1 << 15;
const MOST_BYTES_A_CHARACTER = 3;
const zlib = { level: LEVEL, chunkSize: BATCH_BYTES / 4 };

/** What ExcelJS writes one part of the archive to. */
class Part {
  readonly stream = new PassThrough({ highWaterMark: BATCH_BYTES / 2 });
  private batch = Buffer.alloc(0);
  private used = 0;
  private total = 0;

  constructor(private readonly discards: boolean) {}

  write(data: string | Buffer | { toBuffer(): Buffer }): void {
    if (this.discards) {
      if (Buffer.isBuffer(data)) packAhead(data);
      return;
    }
    if (Buffer.isBuffer(data)) {
      this.flush();
      this.stream.write(data);
      return;
    }
    const text = typeof data === 'string' ? data : data.toBuffer().toString();
    const room = text.length * MOST_BYTES_A_CHARACTER;
    if (this.used + room > this.batch.length) {
      this.flush();
      this.batch = Buffer.allocUnsafe(Math.max(FIRST_BATCH_BYTES, Math.min(BATCH_BYTES, this.total), room));
    }
    const bytes = this.batch.write(text, this.used);
    this.used += bytes;
    this.total += bytes;
  }

  end(): void {
    this.flush();
    this.stream.end();
  }

  pause(): void {
    // ExcelJS pauses its own kind of stream to silence events that this one does not send.
  }

  private flush(): void {
    if (this.used > 0) this.stream.write(this.batch.subarray(0, this.used));
    this.batch = this.batch.subarray(this.used);
    this.used = 0;
  }
}

/** ExcelJS's streaming writer buffers without limit and ignores a failing disk. This one waits, and fails. */
export class PacedWriter extends WorkbookWriter {
  declare private readonly zip: {
    append(source: PassThrough, entry: { name: string }): void;
    _module: { engine: Archive };
  };
  declare private readonly styles: { addStyleModel(style: Partial<ExcelJS.Style>): number };
  private readonly file: WriteStream;
  private readonly closed: Promise<unknown>;
  private part: Part | undefined;

  constructor(
    path: string,
    private readonly written?: WrittenRows,
  ) {
    const file = createWriteStream(path);
    super({ stream: file, useStyles: true, useSharedStrings: false, zip: { zlib } });
    this.file = file;
    this.closed = once(file, 'close');
    this.closed.catch(() => undefined);
    this.views = [{ x: 0, y: 0, width: 28_000, height: 16_000, firstSheet: 0, activeTab: 0, visibility: 'visible' }];
    this.creator = 'Second Opinion';
    this.lastModifiedBy = this.creator;
    if (written) usePackedPieces(this.zip._module.engine);
    if (written && ![...written.styles].every(([id, style]) => this.styles.addStyleModel(style) === id))
      written.clear();
  }

  /** Called by ExcelJS for each sheet. */
  _openStream(name: string): Part {
    // Of a workbook that goes nowhere, only the rows that are kept need be compressed.
    this.part = new Part(this.file.path === devNull);
    this.zip.append(this.part.stream, { name });
    return this.part;
  }

  styleId(style: Partial<ExcelJS.Style>): number {
    const id = this.styles.addStyleModel(style);
    this.written?.styles.set(id, style);
    return id;
  }

  get full(): boolean {
    return this.part?.stream.writableNeedDrain ?? false;
  }

  async drained(): Promise<void> {
    if (this.part) await Promise.race([once(this.part.stream, 'drain'), this.closed]);
  }

  async finish(): Promise<void> {
    await Promise.race([this.commit(), this.closed]);
    await this.closed;
  }

  /** Lets go of the file, so that it can be removed. */
  async abandon(): Promise<void> {
    this.file.destroy();
    await this.closed.catch(() => undefined);
  }
}
