import { Transform, type Writable } from 'node:stream';
import { constants, crc32, deflateRaw, deflateRawSync } from 'node:zlib';

export const LEVEL = 2;
/** Pieces that are compressed in this way can simply be joined. */
const joinable = { level: LEVEL, finishFlush: constants.Z_SYNC_FLUSH };
const END = deflateRawSync('');

const packedAhead = new WeakMap<Buffer, Buffer>();

export function packAhead(piece: Buffer): void {
  if (!packedAhead.has(piece)) packedAhead.set(piece, deflateRawSync(piece, joinable));
}

interface Entry {
  setCrc(crc: number): void;
  setSize(bytes: number): void;
  setCompressedSize(bytes: number): void;
}

/** The stream inside ExcelJS's archiver that writes the archive. */
export interface Archive extends Writable {
  _smartStream(entry: Entry, done: (error: Error | null, entry: Entry) => void): Transform;
  _afterAppend(entry: Entry): void;
}

/** The archiver cannot be given compressed data. This stands in for its compressor, and passes on what was packed ahead. */
export function usePackedPieces(archive: Archive): void {
  archive._smartStream = (entry, done) => {
    let [crc, size, packedSize] = [0, 0, END.length];
    const packing = new Transform({
      transform(piece: Buffer, _encoding, next): void {
        const pass = (error: Error | null, packed: Buffer): void => {
          if (!error) packedSize += packed.length;
          next(error, packed);
        };
        crc = crc32(piece, crc);
        size += piece.length;
        const packed = packedAhead.get(piece);
        if (packed) pass(null, packed);
        else deflateRaw(piece, joinable, pass);
      },
      flush: (next) => next(null, END),
    });
    packing.once('error', (error) => done(error, entry));
    packing.once('end', () => {
      entry.setCrc(crc);
      entry.setSize(size);
      entry.setCompressedSize(packedSize);
      archive._afterAppend(entry);
      done(null, entry);
    });
    packing.pipe(archive, { end: false });
    return packing;
  };
}
