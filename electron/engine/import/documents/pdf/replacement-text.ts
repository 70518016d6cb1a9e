import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFNumber,
  type PDFObject,
  PDFRawStream,
  PDFRef,
  PDFString,
} from 'pdf-lib';

// A PDF may say what some glyphs stand for (ActualText). PDF.js passes on a marked span's tag but not this text,
// so each such span is given an inner, empty span whose tag is the text.

const TAG = 'ActualText-';
const actualText = PDFName.of('ActualText');
const literal = String.raw`\((?:\\[^]|[^\\()]|\((?:\\[^]|[^\\()]){0,200}\)){0,2000}\)`;
const spanOpening = new RegExp(
  String.raw`/ActualText\s*(${literal}|<[\da-fA-F\s]{0,8000}>)[^>]{0,200}>>\s*BDC|/MCID\s+(\d{1,9})\s*>>\s*BDC|/([^\s/<>]{1,127})\s+BDC`,
  'g',
);

/** The replacement text that a span's tag carries, if it is one of ours. */
export function replacementIn(tag: string): string | undefined {
  return tag.startsWith(TAG) ? Buffer.from(tag.slice(TAG.length), 'hex').toString() : undefined;
}

function textIn(holder: PDFObject | undefined): string | undefined {
  const value = holder instanceof PDFDict ? holder.lookup(actualText) : undefined;
  return value instanceof PDFString || value instanceof PDFHexString ? value.decodeText() : undefined;
}

function listOf(value: PDFObject | undefined): PDFObject[] {
  if (value instanceof PDFArray) return value.asArray();
  return value ? [value] : [];
}

/** Replacement texts in the structure tree, by page and number of the span. The first span of each takes the text. */
function structureTexts(objects: [PDFRef, PDFObject][]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [, element] of objects) {
    const text = textIn(element);
    if (text === undefined || !(element instanceof PDFDict)) continue;
    const spans = listOf(element.lookup(PDFName.of('K')));
    if (!spans.every((span) => span instanceof PDFNumber)) continue;
    for (const [at, span] of spans.entries()) texts.set(`${element.get(PDFName.of('Pg'))} ${span}`, at > 0 ? '' : text);
  }
  return texts;
}

function tagged(content: string, textOfSpan: (number: string) => string | undefined, resources?: PDFObject): string {
  const properties = resources instanceof PDFDict ? resources.lookup(PDFName.of('Properties')) : undefined;
  return content.replace(spanOpening, (opening, written?: string, number?: string, name?: string) => {
    let text: string | undefined;
    if (written) text = (written[0] === '(' ? PDFString : PDFHexString).of(written.slice(1, -1)).decodeText();
    else if (number) text = textOfSpan(number);
    else if (name && properties instanceof PDFDict) text = textIn(properties.lookup(PDFName.of(name)));
    return text === undefined ? opening : `${opening} /${TAG}${Buffer.from(text).toString('hex')} BMC EMC`;
  });
}

async function rewrite(bytes: Uint8Array): Promise<Uint8Array> {
  const pdf = await PDFDocument.load(bytes, {
    updateMetadata: false,
    parseSpeed: Infinity,
    throwOnInvalidObject: true,
  });
  const { context } = pdf;
  const objects = context.enumerateIndirectObjects();
  const structure = structureTexts(objects);
  let changed = false;
  const tag = (reference: PDFObject, page: PDFRef | null, resources?: PDFObject): void => {
    const stream = context.lookup(reference);
    if (!(stream instanceof PDFRawStream && reference instanceof PDFRef)) return;
    const content = Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');
    const marked = tagged(content, (number) => structure.get(`${page} ${number}`), resources);
    if (marked === content) return;
    for (const key of ['Filter', 'DecodeParms']) stream.dict.delete(PDFName.of(key));
    context.assign(reference, PDFRawStream.of(stream.dict, Buffer.from(marked, 'latin1')));
    changed = true;
  };
  for (const { node, ref } of pdf.getPages()) {
    const contents = node.Contents() instanceof PDFArray ? node.Contents() : node.get(PDFName.of('Contents'));
    for (const part of listOf(contents)) tag(part, ref, node.Resources());
  }
  for (const [reference, form] of objects) {
    if (form instanceof PDFRawStream && form.dict.get(PDFName.of('Subtype')) === PDFName.of('Form'))
      tag(reference, null, form.dict.lookup(PDFName.of('Resources')));
  }
  return changed
    ? pdf.save({ useObjectStreams: false, updateFieldAppearances: false, objectsPerTick: Infinity })
    : bytes;
}

/** The PDF with its replacement texts in reach, or null when it is encrypted or too irregular to rewrite. */
export function withReplacementTags(bytes: Uint8Array): Promise<Uint8Array | null> {
  return rewrite(bytes).catch(() => null);
}
