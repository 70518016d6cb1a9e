import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { PDFDocument, PDFName, PDFString } from 'pdf-lib';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../e2e/support/engine';
import { inputFile } from '../../../e2e/support/input-files';
import { writePdf } from '../../../e2e/support/pdf';
import { joinLines } from '../import/documents/pdf/read-pdf';
import { hashOf } from '../store/hash';
import { EvidenceLibrary } from './library';
import { findDocuments, findPassages } from './search-index';
import { addSources, buildIndex } from './sources';
import { storedDocuments } from './stored-documents';

async function library(...paths) {
  const dataFolder = scratchFolder();
  const { sources, notices } = await addSources({ dataFolder, paths });
  const index = await buildIndex({ dataFolder, sources });
  return {
    dataFolder,
    sources,
    index,
    notices: notices.map(({ severity, text }) => `${severity}: ${text.en}`),
    find: (claim, ancestors = []) => findPassages(index, claim, ancestors, 5),
  };
}

const corpus = (...records) => inputFile('corpus.jsonl', records.map((record) => JSON.stringify(record)).join('\n'));
const pdf = (name, pages) => writePdf(join(scratchFolder(), name), pages);

/** As older Chinese and Japanese PDFs are made: the font is only named, and its codes are in a standard map. */
async function unembeddedPdf(hex, encoding, ordering) {
  const document = await PDFDocument.create();
  const { context } = document;
  const page = document.addPage();
  const CIDSystemInfo = { Registry: PDFString.of('Adobe'), Ordering: PDFString.of(ordering), Supplement: 2 };
  const FontDescriptor = context.register(context.obj({ Type: 'FontDescriptor', FontName: 'Named', Flags: 6 }));
  const glyphs = { Type: 'Font', Subtype: 'CIDFontType0', BaseFont: 'Named', CIDSystemInfo, FontDescriptor };
  const font = { Type: 'Font', Subtype: 'Type0', BaseFont: 'Named', Encoding: encoding, DescendantFonts: [glyphs] };
  page.node.setFontDictionary(PDFName.of('F1'), context.register(context.obj(font)));
  page.node.addContentStream(context.register(context.stream(`BT /F1 12 Tf 60 700 Td <${hex}> Tj ET`)));
  return inputFile('guide.pdf', await document.save());
}

function docx(body) {
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  return inputFile('guide.docx', zipSync({ 'word/document.xml': strToU8(xml) }));
}

describe('search', () => {
  const texts = {
    en: 'Anticoagulants prevented strokes, and caused some haemorrhages.',
    zh: '非小细胞肺癌患者应检测EGFR突变。',
    zh2: '胃癌患者应接受内镜检查。',
    ja: 'ワルファリンの投与中は納豆を避ける。',
    syntax: 'The title OR body is NEAR the end.',
  };
  const mixed = () => library(corpus(...Object.entries(texts).map(([id, text]) => ({ id, text }))));

  test.each([
    ['An anticoagulant prevents stroke', 'en'],
    ['hemorrhage', 'en'],
    ['肺癌', 'zh'],
    ['肺癌患者需要做基因检测', 'zh'],
    ['ｅｇｆｒ', 'zh'],
    ['胃', 'zh2'],
    ['納豆はﾜﾙﾌｧﾘﾝの作用を弱める', 'ja'],
    ['"body: NEAR(title* OR -^', 'syntax'],
  ])('%s finds %s', async (claim, id) => expect((await mixed()).find(claim)[0].document).toBe(id));

  test('no words are query syntax, and words that are nowhere find nothing', async () => {
    const { find } = await mixed();
    const hostile = fc.string({
      unit: fc.constantFrom('"', "'", '*', ':', '(', ')', '{', '^', '-', ' OR ', '\0', '\u0301', 'zq'),
    });
    fc.assert(
      fc.property(hostile, (claim) => find(claim, [claim]).length === 0),
      { seed: 7, numRuns: 60 },
    );
  });

  test('a claim’s ancestors settle what it leaves open', async () => {
    const drugs = ['warfarin', 'heparin', 'aspirin'].map((id) => ({ id, text: `The dose of ${id} is halved.` }));
    const { find } = await library(corpus(...drugs));
    expect(find('The dose is halved.', ['Heparin is safe.'])[0].document).toBe('heparin');
  });

  test('documents are distinct, however many of their passages match', async () => {
    const { index } = await library(
      corpus(
        { doc_id: 7, title: 'Statins', abstract: Array(200).fill('Statins lower cholesterol.') },
        { doc_id: 8, abstract: ['Diet and cholesterol.'] },
      ),
    );
    expect(findDocuments(index, 'Statins lower cholesterol', 5).map(({ document }) => document)).toEqual([7, 8]);
  });
});

describe('files', () => {
  test('a PDF keeps its pages, and names those with no text', async () => {
    const path = await pdf('guide.pdf', [
      'Aspirin inhibits platelets.',
      '',
      'Warfarin needs monitoring of the INR, at first every few days and later monthly.',
    ]);
    const { find, notices, sources } = await library(path);
    expect(find('INR monitoring')).toMatchObject([
      { document: 'guide.pdf', page: 3, text: expect.stringContaining('every few days and later monthly') },
    ]);
    expect(sources).toMatchObject([{ pages: 3, passages: 2 }]);
    expect(notices).toEqual([expect.stringMatching(/^warning: guide.pdf has 1 page with no text.*\(2\)/)]);
  });

  test.each([
    ['非小细胞肺癌患者应当检测基因突变', 'UniGB-UCS2-H', 'GB1'],
    ['肺癌の患者には遺伝子検査を勧める', 'UniJIS-UCS2-H', 'Japan1'],
  ])('a PDF whose font is not embedded reads as %s', async (text, encoding, ordering) => {
    const hex = Buffer.from(text, 'utf16le').swap16().toString('hex');
    expect((await library(await unembeddedPdf(hex, encoding, ordering))).find('肺癌')).toMatchObject([{ text }]);
  });

  test('a PDF’s lines are joined', () => {
    expect(joinLines('anti-\ncoagulant in IL-\n6 ﬁbrosis\n肺\n癌 患 者')).toBe(
      'anticoagulant in IL-6 fibrosis 肺癌患者',
    );
  });

  test('a Word document keeps its headings, table rows and powers', async () => {
    const run = (text, style = '') => `<w:r>${style}<w:t xml:space="preserve">${text}</w:t></w:r>`;
    const cell = (text) => `<w:tc><w:p>${run(text)}</w:p></w:tc>`;
    const raised = run('9', '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>');
    const { find } = await library(
      docx(`<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${run('Doses')}</w:p>
        <w:p>${run('Platelets &lt; 50 × 10')}${raised}</w:p><w:tbl><w:tr>${cell('Apixaban')}${cell('5 mg')}</w:tr></w:tbl>`),
    );
    expect(find('apixaban')).toMatchObject([{ section: 'Doses', text: 'Platelets < 50 × 10⁹\nApixaban | 5 mg' }]);
  });

  test('Markdown passages know the headings above them', async () => {
    const { find } = await library(
      inputFile('a.md', '# Drugs\r\n## Warfarin\r\nAvoid in pregnancy.\r\n## Heparin\r\nIt is injected.'),
    );
    expect(find('heparin')).toMatchObject([{ section: 'Drugs › Heparin', text: 'It is injected.' }]);
  });

  test('each file that cannot be used is named with its cause, and the others go in', async () => {
    const { sources, notices } = await library(
      await pdf('scan.pdf', ['', '12']),
      inputFile('broken.pdf', '%PDF-1.7 and no more'),
      inputFile('broken.docx', 'not a zip'),
      inputFile('slides.pptx', 'x'),
      inputFile('corpus.jsonl', '{"id": 1, "text": "Fine."}\n{"id": 2}\n{"id": '),
    );
    expect(sources).toMatchObject([{ name: 'corpus.jsonl', documents: 1 }]);
    const causes = [
      'scan.pdf is a scanned PDF',
      'broken.pdf is damaged',
      'broken.docx is damaged',
      'slides.pptx is not a kind',
      'corpus.jsonl',
      'corpus.jsonl:2 has no',
    ];
    expect(notices).toEqual(causes.map((cause) => expect.stringMatching(new RegExp(`^skipped: .*${cause}`))));
  });

  test('a folder’s documents are named by their place in it', async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, '2024'));
    for (const name of ['guide.md', '2024/guide.md', '.hidden.md', '~$guide.docx'])
      writeFileSync(join(folder, name), 'Rest.');
    const { sources, notices } = await library(folder);
    expect({ names: sources.map(({ name }) => name), notices }).toEqual({
      names: ['2024/guide.md', 'guide.md'],
      notices: [],
    });
  });

  test('a file that is added twice is held once, and removing it leaves none of its text', async () => {
    const path = inputFile('a.txt', 'Rest.');
    const { dataFolder, sources } = await library(path, path);
    const held = new EvidenceLibrary(dataFolder);
    expect(await held.list()).toEqual(sources);
    await held.remove(sources[0].id);
    expect([held.sourcesFolder, held.indexesFolder].flatMap((folder) => readdirSync(folder))).toEqual([]);
  });
});

describe('a corpus', () => {
  test('that is added again gives the same source and warnings, and is read anew once it has changed', async () => {
    const path = corpus({ id: 1, text: 'Give 10 mg.' }, { id: 2 });
    const input = { dataFolder: scratchFolder(), paths: [path] };
    const held = new EvidenceLibrary(input.dataFolder);
    const first = await addSources(input);
    expect(first.notices).toHaveLength(1);
    // Reading the file again would put its text back.
    rmSync(held.documentsPath(first.sources[0].id));
    expect(await addSources(input)).toEqual(first);
    expect(readdirSync(held.sourcesFolder).filter((name) => name.endsWith('.documents'))).toEqual([]);

    await held.remove(first.sources[0].id);
    expect(readdirSync(held.sourcesFolder)).toEqual([]);
    expect(await addSources(input)).toEqual(first);

    const { atime, mtime } = statSync(path);
    writeFileSync(path, readFileSync(path, 'utf8').replace('10 mg', '20 mg'));
    utimesSync(path, atime, mtime);
    const index = await buildIndex({ ...input, ...(await addSources(input)) });
    expect(findDocuments(index, 'Give', 1)[0].text).toBe('Give 20 mg.');
  });

  test('keeps the id that the first release gave it, and is read in that release’s layout too', async () => {
    const records = Array.from({ length: 1001 }, (_, id) => ({ id, text: `肺 "${id}"],\n[` }));
    const { dataFolder, sources } = await library(corpus(...records));
    const path = new EvidenceLibrary(dataFolder).documentsPath(sources[0].id);
    const documents = JSON.parse(readFileSync(path, 'utf8'));
    const stored = () => Array.from(storedDocuments(path), ([document]) => document);
    expect(documents.map(({ id, sections }) => ({ id, text: sections[0].text }))).toEqual(records);
    expect(sources[0].id).toBe(hashOf('corpus.jsonl', documents));
    expect(stored()).toEqual(documents);
    writeFileSync(path, JSON.stringify(documents));
    expect(stored()).toEqual(documents);
  });
});
