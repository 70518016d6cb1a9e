import { basename } from 'node:path';
import type { EncodingChoice } from '../../../shared/decode-text';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { readBytes } from './bytes';
import { inMegabytes, limits } from './limits';
import { type FormattedCells, readFormattedCells } from './ods-text';
import type { Workbook } from './sheet';
import { openXlsx } from './xlsx';
import { workbookPart } from './xlsx-parts';
import { Zip } from './zip';

const ZIP = '504b0304';
const COMPOUND_FILE = 'd0cf11e0';

export interface OpenOptions extends EncodingChoice {
  progress?(share: number): void;
  /** Replaces each text of an .xlsx as it is read, for a caller that can keep it in less memory. */
  keep?(text: string): string;
}

async function openOlderFormat(bytes: Buffer, fileName: string, formatted?: FormattedCells): Promise<Workbook> {
  return (await import('./sheetjs')).openWithSheetJs(bytes, fileName, formatted);
}

async function openZipped(bytes: Buffer, zip: Zip, keep: (text: string) => string): Promise<Workbook> {
  const { fileName } = zip;
  const main = await workbookPart(zip);
  if (main) return openXlsx(zip, main, keep);
  if (!zip.has('content.xml') && !zip.has('xl/workbook.bin')) {
    if (zip.has('encrypted-package')) throw new UserError(messages.password(fileName));
    throw zip.names.some((name) => name.startsWith('xl/'))
      ? zip.damaged()
      : new UserError(messages.unknownFormat(fileName));
  }
  if (zip.unpackedBytes > limits.heldBytes) {
    throw new UserError(messages.tooLarge(fileName, inMegabytes(zip.unpackedBytes), inMegabytes(limits.heldBytes)));
  }
  // SheetJS trusts an archive's sizes and ignores its checksums, so every entry is read through first.
  for (const name of zip.names.sort((a, b) => Number(b.startsWith('meta-inf')) - Number(a.startsWith('meta-inf')))) {
    for await (const chunk of zip.read(name)) {
      if (name === 'meta-inf/manifest.xml' && chunk.includes('encryption-data'))
        throw new UserError(messages.password(fileName));
    }
  }
  return openOlderFormat(bytes, fileName, zip.has('content.xml') ? await readFormattedCells(zip) : undefined);
}

/** Any file of rows. Its content decides the format, since people rename files. */
export async function openWorkbook(
  path: string,
  { progress = () => {}, keep = (text) => text, ...choice }: OpenOptions = {},
): Promise<Workbook> {
  const fileName = basename(path);
  const bytes = await readBytes(path);
  const signature = bytes.toString('hex', 0, 4);
  if (signature === ZIP) return openZipped(bytes, await Zip.open(bytes, fileName, progress), keep);
  if (signature === COMPOUND_FILE && bytes.includes('EncryptedPackage', 0, 'utf16le')) {
    throw new UserError(messages.password(fileName));
  }
  const excelXml = /^\W*<\?xml.*office:spreadsheet/s.test(bytes.toString('utf8', 0, 2048));
  if (signature === COMPOUND_FILE || excelXml) return openOlderFormat(bytes, fileName);
  return (await import('./text-workbook')).openText(bytes, fileName, choice);
}
