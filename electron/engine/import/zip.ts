import { crc32, createInflateRaw } from 'node:zlib';
import { sumOf } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { inMegabytes, limits } from './limits';

interface Entry {
  stored: boolean;
  crc: number;
  size: number;
  data: Buffer;
}

const END_OF_DIRECTORY = Buffer.from('504b0506', 'hex');
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_FIELD = 1;
const IN_ZIP64 = 0xffffffff;
const CHUNK_BYTES = 256 * 1024;

/** The sizes and offset of an entry, some of which may stand in its Zip64 field. */
function measures(bytes: Buffer, at: number): number[] {
  let field = at + 46 + bytes.readUInt16LE(at + 28);
  const end = field + bytes.readUInt16LE(at + 30);
  while (field + 4 <= end && bytes.readUInt16LE(field) !== ZIP64_FIELD) field += 4 + bytes.readUInt16LE(field + 2);
  let next = 0;
  return [24, 20, 42]
    .map((offset) => bytes.readUInt32LE(at + offset))
    .map((value) => (value === IN_ZIP64 ? Number(bytes.readBigUInt64LE(field + 4 + 8 * next++)) : value));
}

function readDirectory(bytes: Buffer, fileName: string): Map<string, Entry> {
  const end = bytes.lastIndexOf(END_OF_DIRECTORY);
  const end64 = bytes.readUInt32LE(end - 20) === ZIP64_LOCATOR ? Number(bytes.readBigUInt64LE(end - 12)) : null;
  const count = end64 === null ? bytes.readUInt16LE(end + 10) : Number(bytes.readBigUInt64LE(end64 + 32));
  let at = end64 === null ? bytes.readUInt32LE(end + 16) : Number(bytes.readBigUInt64LE(end64 + 48));
  const entries = new Map<string, Entry>();
  let unpacked = 0;
  for (let index = 0; index < count; index++) {
    if (bytes.readUInt16LE(at + 8) & 1) throw new UserError(messages.password(fileName));
    const [size = 0, packed = 0, header = 0] = measures(bytes, at);
    const nameLength = bytes.readUInt16LE(at + 28);
    const name = bytes
      .toString('utf8', at + 46, at + 46 + nameLength)
      .replaceAll('\\', '/')
      .toLowerCase();
    const start = header + 30 + bytes.readUInt16LE(header + 26) + bytes.readUInt16LE(header + 28);
    if (entries.has(name)) throw new UserError(messages.damaged(fileName));
    entries.set(name, {
      stored: bytes.readUInt16LE(at + 10) === 0,
      crc: bytes.readUInt32LE(at + 16),
      size,
      data: bytes.subarray(start, start + packed),
    });
    unpacked += size;
    at += 46 + nameLength + bytes.readUInt16LE(at + 30) + bytes.readUInt16LE(at + 32);
  }
  const allowed = Math.min(limits.unpackedBytes, Math.max(limits.harmlessBytes, bytes.length * limits.unpackedRatio));
  if (unpacked > allowed) throw new UserError(messages.zipBomb(fileName, inMegabytes(unpacked)));
  return entries;
}

function* slices(data: Buffer): Generator<Buffer> {
  for (let at = 0; at < data.length; at += CHUNK_BYTES) yield data.subarray(at, at + CHUNK_BYTES);
}

/** A zip archive whose entries are streamed, and held to the sizes and checksums that it declares. */
export class Zip {
  readonly unpackedBytes: number;
  readonly fileName: string;
  private readonly entries: Map<string, Entry>;
  private readonly progress: (share: number) => void;
  private bytesRead = 0;

  constructor(bytes: Buffer, fileName: string, progress: (share: number) => void) {
    this.fileName = fileName;
    this.progress = progress;
    try {
      this.entries = readDirectory(bytes, fileName);
    } catch (error) {
      throw error instanceof UserError ? error : this.damaged();
    }
    this.unpackedBytes = sumOf(this.entries.values(), (entry) => entry.size);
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
    const plain = entry.stored || entry.data.length === 0;
    const chunks = plain ? slices(entry.data) : createInflateRaw({ chunkSize: CHUNK_BYTES }).end(entry.data);
    let size = 0;
    let crc = 0;
    try {
      for await (const chunk of chunks as AsyncIterable<Buffer>) {
        size += chunk.length;
        if (size > entry.size) break;
        crc = crc32(chunk, crc);
        this.bytesRead += chunk.length;
        this.progress(Math.min(1, this.bytesRead / this.unpackedBytes));
        yield chunk;
      }
    } catch {
      throw this.damaged();
    }
    if (size > entry.size) throw new UserError(messages.falseSize(this.fileName));
    if (size < entry.size || crc !== entry.crc) throw this.damaged();
  }
}
