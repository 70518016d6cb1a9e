import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import type { Doubts, OnDoubt } from '../../typography/doubts';
import { type Drawing, Pen } from './drawing';
import { linesOf } from './lines';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** PDF.js hands over each font with this method, which Node 20 lacks. */
function supplyBufferTransfer(): void {
  if ('transferToFixedLength' in ArrayBuffer.prototype) return;
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length: number): ArrayBuffer {
      return this.slice(0, length);
    },
  });
}

async function drawingOf(page: Page, knowsReplacements: boolean): Promise<Drawing> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  // The fonts have been sent by now, and are ready a moment later.
  await nextTurn();
  const pen = new Pen((id) => (page.commonObjs.has(id) ? page.commonObjs.get(id) : {}), knowsReplacements);
  const names = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));
  const methods = pen as unknown as Record<string, ((...operands: unknown[]) => void) | undefined>;
  for (const [at, code] of fnArray.entries()) methods[names.get(code) ?? '']?.(...(argsArray[at] ?? []));
  return pen.drawing;
}

async function readPage(page: Page, knowsReplacements: boolean, onDoubt: OnDoubt): Promise<string> {
  const drawing = await drawingOf(page, knowsReplacements);
  const { items } = await page.getTextContent({ disableNormalization: true });
  const plain = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
  if ((await page.getAnnotations()).some(({ subtype }) => subtype === 'StrikeOut')) onDoubt('struckKept');
  // PDF.js stops drawing, without a word, at a pattern or a colour that is damaged. Its plain text reads on.
  if (drawing.characters >= plain.replace(/\s/g, '').length) return linesOf(drawing, onDoubt);
  onDoubt('layout');
  return plain;
}

/** Each page's lines. Doubts are noted under the page's number. */
export async function pageTexts(
  bytes: Uint8Array,
  knowsReplacements: boolean,
  doubts: Doubts<number>,
): Promise<string[]> {
  supplyBufferTransfer();
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    // Without the character maps, Chinese and Japanese in a font that is not embedded would read as nothing.
    cMapUrl: `${join(dirname(createRequire(__filename).resolve('pdfjs-dist/package.json')), 'cmaps')}/`,
    // PDF.js prints its warnings on standard output, which --json keeps for itself.
    verbosity: 0,
    disableFontFace: true,
    fontExtraProperties: true,
    // No picture is decoded.
    maxImageSize: 0,
  });
  try {
    const texts: string[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      texts.push(await readPage(page, knowsReplacements, (doubt) => doubts.add(doubt, number)));
      page.cleanup();
    }
    return texts;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
