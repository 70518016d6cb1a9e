import { writeFile } from 'node:fs/promises';
import { PDFDocument } from 'pdf-lib';

/** A PDF with one text a page. An empty text makes a page like a scan, with a drawing and no words. */
export async function writePdf(path: string, pages: readonly string[]): Promise<string> {
  const pdf = await PDFDocument.create();
  for (const text of pages) {
    const page = pdf.addPage();
    if (text) page.drawText(text, { x: 60, y: 760, size: 12, maxWidth: 300 });
    else page.drawRectangle({ x: 60, y: 60, width: 400, height: 700 });
  }
  await writeFile(path, await pdf.save());
  return path;
}
