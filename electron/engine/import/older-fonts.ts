import { CFB } from '@e965/xlsx';
import { isSymbolFont } from './typography/symbol-fonts';

const STRIKE = 0x08;
const XLS_FONT = 0x31;
const XLSB_FONT = 0x2b;

/** Both formats start a font's record alike: its flags are at byte 2, and whether it is raised or lowered at `shiftAt`. */
function changesMeaning(font: Buffer, shiftAt: number, name: string): boolean {
  return ((font[2] ?? 0) & STRIKE) !== 0 || (font[shiftAt] ?? 0) !== 0 || isSymbolFont(name);
}

function inXls(stream: Buffer): boolean {
  for (let at = 0; at + 4 <= stream.length; at += 4 + stream.readUInt16LE(at + 2)) {
    if (stream.readUInt16LE(at) !== XLS_FONT) continue;
    const font = stream.subarray(at + 4, at + 4 + stream.readUInt16LE(at + 2));
    if (changesMeaning(font, 8, font.toString(font[15] === 1 ? 'utf16le' : 'latin1', 16))) return true;
  }
  return false;
}

function inXlsb(stream: Buffer): boolean {
  let at = 0;
  const nextNumber = (): number => {
    let value = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      const byte = stream[at++] ?? 0;
      value += (byte & 127) * scale;
      more = byte > 127;
    }
    return value;
  };
  while (at < stream.length) {
    const [type, size] = [nextNumber(), nextNumber()];
    const font = stream.subarray(at, at + size);
    if (type === XLSB_FONT && changesMeaning(font, 6, font.toString('utf16le', 25))) return true;
    at += size;
  }
  return false;
}

/** Whether an .xls, .xlsb or Excel 2003 XML file has a font that changes meaning. SheetJS does not say which text has it. */
export function hasTellingFont(bytes: Buffer): boolean {
  if (bytes[0] !== 0xd0 && bytes[0] !== 0x50)
    return /<(\w+:)?(Sup|Sub|S)[ >]|VerticalAlign="Su|StrikeThrough="1"|(FontName|Face)="(Symbol|Wingdings)/.test(
      bytes.toString('latin1'),
    );
  const container = CFB.read(bytes, { type: 'buffer' });
  const stream = (name: string): Buffer => Buffer.from(CFB.find(container, name)?.content ?? []);
  return inXls(stream('Workbook')) || inXlsb(stream('styles.bin'));
}
