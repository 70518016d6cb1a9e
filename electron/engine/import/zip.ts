import { crc32 } from 'node:zlib';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { sumOf } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { inMegabytes, limits } from './limits';

const END_RECORD = Buffer.from('PK\x05\x06');
const END_RECORD_BYTES = 22;

/** A web server may add a line break or a page after a download, which yauzl would refuse. */
function withoutTrailer(bytes: Buffer): Buffer {
  const end = bytes.lastIndexOf(END_RECORD) + END_RECORD_BYTES;
  return bytes.subarray(0, end + bytes.readUInt16LE(end - 2));
}

/** A zip archive whose entries are streamed, and held to the sizes and checksums that it declares. */
export class Zip {
  readonly unpackedBytes: number;
  private bytesRead = 0;

  private constructor(
    readonly fileName: string,
    private readonly archive: ZipFile,
    private readonly entries: Map<string, Entry>,
    private readonly progress: (share: number) => void,
  ) {
    this.unpackedBytes = sumOf(entries.values(), (entry) => entry.uncompressedSize);
  }

  /** Refuses a zip bomb from the archive's directory, before anything is unpacked. */
  static async open(bytes: Buffer, fileName: string, progress: (share: number) => void = () => {}): Promise<Zip> {
    const entries = new Map<string, Entry>();
    let archive: ZipFile;
    try {
      // Names are only looked up, never written to, and `read` checks sizes so that it can say what is wrong.
      archive = await fromBufferPromise(withoutTrailer(bytes), { decodeStrings: false, validateEntrySizes: false });
      for await (const entry of archive.eachEntry()) {
        const name = entry.fileNameRaw.toString().replaceAll('\\', '/').toLowerCase();
        if (entry.isEncrypted()) throw new UserError(messages.password(fileName));
        if (entries.has(name)) throw new UserError(messages.damaged(fileName));
        entries.set(name, entry);
      }
    } catch (error) {
      throw error instanceof UserError ? error : new UserError(messages.damaged(fileName));
    }
    const zip = new Zip(fileName, archive, entries, progress);
    const allowed = Math.min(limits.unpackedBytes, Math.max(limits.harmlessBytes, bytes.length * limits.unpackedRatio));
    if (zip.unpackedBytes > allowed) throw new UserError(messages.zipBomb(fileName, inMegabytes(zip.unpackedBytes)));
    return zip;
  }

  /** In lower case, since writers disagree on it. */
  get names(): string[] {
    return [...this.entries.keys()];
  }

  has(name: string): boolean {
    return this.entries.has(name.toLowerCase());
  }

  damaged(): UserError {
    return new UserError(messages.damaged(this.fileName));
  }

  async *read(name: string): AsyncGenerator<Buffer> {
    const entry = this.entries.get(name.toLowerCase());
    if (!entry) throw this.damaged();
    let size = 0;
    let crc = 0;
    try {
      const chunks = entry.compressedSize === 0 ? [] : await this.archive.openReadStreamPromise(entry);
      for await (const chunk of chunks as AsyncIterable<Buffer>) {
        size += chunk.length;
        if (size > entry.uncompressedSize) break;
        crc = crc32(chunk, crc);
        this.bytesRead += chunk.length;
        this.progress(Math.min(1, this.bytesRead / this.unpackedBytes));
        yield chunk;
      }
    } catch {
      throw this.damaged();
    }
    if (size > entry.uncompressedSize) throw new UserError(messages.falseSize(this.fileName));
    if (size < entry.uncompressedSize || crc !== entry.crc32) throw this.damaged();
  }
}
