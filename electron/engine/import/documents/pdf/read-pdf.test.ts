import { join } from 'node:path';
import fc from 'fast-check';
import { PDFDocument, PDFName, PDFString } from 'pdf-lib';
import { expect, test } from 'vitest';
import { inputFile, typographyFixtures } from '../../../../../e2e/support/input-files';
import { readPdf } from './read-pdf';

const OPENING = 'An invented guideline says:';
const simple = (BaseFont, more = {}) => ({ Type: 'Font', Subtype: 'Type1', BaseFont, ...more });
const differing = (...Differences) => ({ Encoding: { Type: 'Encoding', Differences } });
const CIDSystemInfo = { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Identity'), Supplement: 0 };
const FontDescriptor = { Type: 'FontDescriptor', FontName: 'Unmapped', Flags: 4 };
const fonts = {
  F: simple('Helvetica', { Encoding: 'WinAnsiEncoding' }),
  Symbol: simple('Symbol'),
  Misnamed: simple('ABCDEF+SymbolMT', differing(109, 'm', 179, 'threesuperior')),
  Publisher: simple('AdvP7DA6', { Encoding: 'WinAnsiEncoding' }),
  Private: simple('Private', differing(65, 'uniE123', 'sign7x')),
  Unmapped: {
    ...{ Type: 'Font', Subtype: 'Type0', BaseFont: 'Unmapped', Encoding: 'Identity-H' },
    DescendantFonts: [{ Type: 'Font', Subtype: 'CIDFontType2', BaseFont: 'Unmapped', CIDSystemInfo, FontDescriptor }],
  },
};

/** Page 2 draws `content`, starting at 60, 700 in 12 points. */
async function read(content: string, prepare = (_pdf, _page) => {}) {
  const pdf = await PDFDocument.create();
  for (const drawn of ['', content]) {
    const page = pdf.addPage();
    for (const [name, font] of Object.entries(fonts))
      page.node.setFontDictionary(PDFName.of(name), pdf.context.register(pdf.context.obj(font)));
    const stream = pdf.context.flateStream(`BT /F 12 Tf 60 760 Td (${OPENING}) Tj ET BT 60 700 Td ${drawn} ET`);
    page.node.addContentStream(pdf.context.register(stream));
    if (drawn) prepare(pdf, page);
  }
  const { sections, notices } = await readPdf(inputFile('guide.pdf', await pdf.save()));
  for (const { text } of notices) expect(text.en).toMatch(/^guide.pdf, page 2: /);
  return [sections[1].text.slice(OPENING.length).trim(), ...notices.map(({ code }) => code.split('.')[1])];
}

test.each([
  ['smaller type on a higher baseline', '(10) Tj /F 8 Tf 13.4 4 Td (9) Tj /F 12 Tf 4.5 -4 Td (/L) Tj', '10⁹/L'],
  ['text rise alone', '(10) Tj 3 Ts (-12) Tj 0 Ts ( mol) Tj', '10⁻¹² mol'],
  ['a scaled matrix', '(1.5) Tj .6 0 0 .6 76.7 704 Tm (12,13,14) Tj', '1.5^(12,13,14)'],
  ['a subscript', '(log) Tj /F 8 Tf -2 Ts (10) Tj /F 12 Tf 0 Ts (5) Tj', 'log₁₀5'],
  ['a power that starts a line', '/F 8 Tf 4 Ts (131) Tj /F 12 Tf 0 Ts (I) Tj', '¹³¹I'],
  ['a turned page', '0 1 -1 0 300 100 Tm (10) Tj /F 8 Tf 4 Ts (9) Tj', '10⁹'],
  ['a line break', '(age 65) Tj 0 -14 Td (6 weeks) Tj', 'age 65\n6 weeks'],
  ['ranges broken at a line’s end', '(25-) Tj 0 -14 Td (50 or 5\\226) Tj 0 -14 Td (10) Tj', '25-50 or 5–10'],
  ['a soft hyphen', '(25\\255) Tj 0 -14 Td (50) Tj', '25-50'],
  ['a unit broken at a line’s end', '(mg-) Tj 0 -14 Td (years) Tj', 'mg-years'],
  ['cells', '(100) Tj 60 0 Td (200) Tj 24 0 Td (-300) Tj', '100 | 200 | -300'],
  ['a close cell that stands higher', '(Gamma) Tj 47 6 Td (10) Tj', 'Gamma 10'],
  ['cells that begin with a sign', '(30) Tj 60 0 Td (<15) Tj', '30 | <15'],
  ['cells drawn from the right', '60 0 Td (200) Tj -60 0 Td (100) Tj', '200\n100'],
  ['cells made by letter spacing', '30 Tc (12) Tj', '1 | 2'],
  ['letter spacing', '2 Tc (250 mg) Tj', '250 mg'],
  ['letters placed apart', '[(2) -170 (5) -170 (0) -170 ( ) -170 (m) -170 (g)] TJ', '250 mg'],
  ['bold made by printing twice', '(10 mg) Tj .3 0 Td (10 mg) Tj', '10 mg'],
  ['Symbol', '/Symbol 12 Tf (\\263\\261m) Tj /F 12 Tf (g) Tj', '≥±µg'],
  ['Symbol under the names of letters', '/Misnamed 12 Tf (\\263m) Tj', '≥µ'],
  ['an underlined sign', '(>65) Tj ET 60 698 7 .5 re f BT', '≥65'],
  ['an underlined phrase', '(>65) Tj ET 60 698 21 .5 re f BT', '>65'],
  ['replacement text', '(5 ) Tj /Span <</ActualText <FEFF00B5>>> BDC (m) Tj EMC (g) Tj', '5 µg'],
  ['replacement text for an unmapped glyph', '/Span <</ActualText (\\261)>> BDC /Unmapped 12 Tf <0035> Tj EMC', '±'],
  ['replacement text that flattens a power', '/Span <</ActualText (109)>> BDC (10) Tj 4 Ts (9) Tj EMC', '10⁹'],
])('%s', async (_, content, text) => expect(await read(content)).toEqual([text]));

test.each([
  ['a glyph with no Unicode', '(5) Tj /Unmapped 12 Tf <0035> Tj', '5\ufffd', 'symbol'],
  [
    'a font that is numbered by Unicode',
    `/Unmapped 12 Tf <${Buffer.from('Give apixaban 5 mg', 'utf16le').swap16().toString('hex')}> Tj`,
    'Give apixaban 5 mg',
    'symbol',
  ],
  ['a private character', '/Private 12 Tf (A) Tj', '\ufffd', 'symbol'],
  ['a glyph with an unknown name', '/Private 12 Tf (B) Tj', '\ufffd', 'symbol'],
  ['an m in a font of its own', '/Publisher 12 Tf (m) Tj /F 12 Tf (g) Tj', 'mg', 'symbol'],
  ['a smaller digit on the baseline', '(10) Tj /F 7 Tf (9) Tj', '109', 'position'],
  ['a stacked fraction', '(1) Tj 0 -14 Td (2) Tj ET 59 697 9 .5 re f BT', '1\n2', 'position'],
  ['a struck-out number', '(1020 mg) Tj ET 60 703 13.3 .5 re f BT', '~~10~~20 mg', 'struckKept'],
  ['text after damaged drawing', '(10) Tj /Pattern cs /Missing scn /F 8 Tf 4 Ts (9) Tj', '109', 'layout'],
  ['recognised text', '3 Tr (109/L) Tj', '109/L', 'recognised'],
  ['replacement text with another number', '/Span <</ActualText (50)>> BDC (5) Tj EMC', '50', 'replaced'],
])('warns by page of %s', async (_, content, text, doubt) => expect(await read(content)).toEqual([text, doubt]));

test('finds replacement text in the structure tree and under a name', async () => {
  const found = await read(
    '/Span <</MCID 0>> BDC (u) Tj EMC (g ) Tj /Span /Sign BDC (+) Tj EMC',
    ({ context }, page) => {
      context.register(context.obj({ S: 'Span', Pg: page.ref, K: 0, ActualText: PDFString.of('\\265') }));
      page.node.Resources().set(PDFName.of('Properties'), context.obj({ Sign: { ActualText: PDFString.of('\\261') } }));
    },
  );
  expect(found).toEqual(['µg ±']);
});

test('a raised number never joins the one before it, at any size', async () => {
  const sizes = fc.record({ size: fc.integer({ min: 6, max: 30 }), shrink: fc.integer({ min: 50, max: 100 }) });
  const drawn = fc.sample(fc.tuple(sizes, fc.integer({ min: 18, max: 55 }), fc.nat(999)), { seed: 4, numRuns: 15 });
  const lines = drawn.map(
    ([{ size, shrink }, rise, power]) =>
      `/F ${size} Tf 0 Ts (x 10) Tj /F ${(size * shrink) / 100} Tf ${(size * rise) / 100} Ts (${power}) Tj 0 -44 Td`,
  );
  const raised = (power) => [...String(power)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[digit]).join('');
  expect(await read(lines.join('\n'))).toEqual([drawn.map(([, , power]) => `x 10${raised(power)}`).join(' ')]);
});

test('reads a PDF that LibreOffice wrote', async () => {
  const [{ text }] = (await readPdf(join(typographyFixtures, 'guide.pdf'))).sections;
  const parts = ['10 × 10⁹/L', '1.5¹² before', 'mg/m² until 10⁻³', 'PaCO₂', '45^(3,4)', '25-50 µg', '≥ 65\n6 weeks'];
  for (const part of [...parts, 'fibrillation', '~~10~~20 mg', '≥50¹ kg', '100 | 200']) expect(text).toContain(part);
});
