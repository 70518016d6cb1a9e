import { writeFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import type { AnalysisSettings } from '../../../../../shared/methods/rubric/charts/settings';
import { rubricExportMessages } from '../../../../../shared/methods/rubric/messages/export';
import type { Text } from '../../../../../shared/text';
import { missingCharacters } from './fonts';

/** Four bytes each, while the image is drawn. */
const MOST_PIXELS = 100_000_000;
const POINTS_PER_INCH = 72;
const INCHES_PER_METRE = 39.3701;
/** The signature and the header chunk, which a PNG must start with. */
const PNG_HEAD = 33;

/** Records the resolution, which journals ask for and which decides the printed size. */
function withResolution(png: Buffer, dpi: number): Buffer {
  const chunk = Buffer.alloc(21);
  chunk.writeUInt32BE(9);
  chunk.write('pHYs', 4);
  chunk.writeUInt32BE(Math.round(dpi * INCHES_PER_METRE), 8);
  chunk.writeUInt32BE(Math.round(dpi * INCHES_PER_METRE), 12);
  chunk.writeUInt8(1, 16);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return Buffer.concat([png.subarray(0, PNG_HEAD), chunk, png.subarray(PNG_HEAD)]);
}

async function pdfOf(png: Buffer, [inchesWide, inchesHigh]: readonly [number, number]): Promise<Uint8Array> {
  const pdf = await (await import('pdf-lib')).PDFDocument.create();
  const [width, height] = [inchesWide * POINTS_PER_INCH, inchesHigh * POINTS_PER_INCH];
  pdf.addPage([width, height]).drawImage(await pdf.embedPng(png), { width, height });
  return pdf.save();
}

/** Writes a poster in the chosen format, and gives its warnings. */
export async function writeImage(path: string, svg: string, settings: AnalysisSettings): Promise<Text[]> {
  if (settings.format === 'svg') {
    await writeFile(path, svg);
    return [];
  }
  const warnings: Text[] = [];
  const [inchesWide, inchesHigh] = settings.figureSize;
  const dpi = Math.min(settings.dpi, Math.floor(Math.sqrt(MOST_PIXELS / (inchesWide * inchesHigh))));
  if (dpi < settings.dpi) warnings.push(rubricExportMessages.lowerResolution(dpi));
  const missing = missingCharacters(svg, settings.fonts);
  if (missing.length > 0) warnings.push(rubricExportMessages.missingFont(missing.slice(0, 8).join(' ')));
  const png = new Resvg(svg, { dpi, logLevel: 'off' }).render().asPng();
  await writeFile(path, settings.format === 'pdf' ? await pdfOf(png, settings.figureSize) : withResolution(png, dpi));
  return warnings;
}
