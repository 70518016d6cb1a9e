import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inputFile, typographyFixtures } from '../../../../../e2e/support/input-files';
import { readDocx } from './read-docx';

const run = (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const mark = (element) => `<w:r>${element}</w:r>`;
const p = (...runs) => `<w:p>${runs.join('')}</w:p>`;
const up = '<w:vertAlign w:val="superscript"/>';
const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const item = (list, level, text) =>
  p(`<w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr></w:pPr>`, run(text));
const level = (at, format, label) =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${label}"/></w:lvl>`;
const parts = {
  'word/styles.xml': `<w:styles><w:style w:styleId="Up"><w:rPr>${up}</w:rPr></w:style>
    <w:style w:styleId="Citation"><w:basedOn w:val="Up"/></w:style>
    <w:style w:styleId="1"><w:name w:val="heading 1"/></w:style></w:styles>`,
  'word/numbering.xml': `<w:numbering><w:abstractNum w:abstractNumId="0">
    ${level(0, 'decimal', 'Step %1')}${level(1, 'lowerLetter', '%1%2.')}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="0"/>
    <w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num></w:numbering>`,
};

async function read(body) {
  const files = { ...parts, 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>` };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
  const { text, notices } = await readDocx(inputFile('guide.docx', zip));
  for (const { text } of notices) expect(text.en).toMatch(/^guide.docx, at “.+”: /);
  return [text, ...notices.map(({ code }) => code.split('.')[1])];
}

const cell = (content, settings = '') => `<w:tc><w:tcPr>${settings}</w:tcPr>${content}</w:tc>`;
const box = `<w:txbxContent>${p(run('7 days'))}</w:txbxContent>`;

test.each([
  ['a power in several runs', p(run('10'), run('−', up), run('3', up), run('5')), '10⁻³5'],
  [
    'a raised sentence',
    p(run(`Give 5 mg${', then 5 mg'.repeat(3)}`, '<w:position w:val="6"/>')),
    ` Give 5 mg${', then 5 mg'.repeat(3)} `,
  ],
  ['a raised position', p(run('10'), run('9', '<w:position w:val="6"/>')), '10⁹'],
  [
    'smaller type that is moved only a little, as LibreOffice saves it',
    p(
      run('log'),
      run('10', '<w:position w:val="-2"/><w:sz w:val="16"/>'),
      run('5 or 10'),
      ...[...'12'].map((digit) => run(digit, '<w:position w:val="2"/><w:sz w:val="16"/>')),
    ),
    'log₁₀5 or 10¹²',
  ],
  [
    'type of one size that is moved only to line it up',
    p(run('Give ', '<w:sz w:val="16"/>'), run('5', '<w:position w:val="2"/><w:sz w:val="16"/>')),
    'Give 5',
  ],
  ['a character style’s parent', p(run('1.5'), run('12', '<w:rStyle w:val="Citation"/>')), '1.5¹²'],
  [
    'a style that a run turns off',
    p(run('1'), run('2', '<w:rStyle w:val="Up"/><w:vertAlign w:val="baseline"/>')),
    '12',
  ],
  [
    'marks and ordinals',
    p(run('5 m'), run('g', up), run(' 1'), run('st', up), run(' 5'), run('*', up)),
    '5 m^(g) 1st 5*',
  ],
  [
    'breaks',
    p(run('65'), mark('<w:cr/>'), run('6'), mark('<w:tab/>'), run('7'), mark('<w:ptab/>'), run('8')),
    '65\n6\t7\t8',
  ],
  [
    'hyphens',
    p(run('25'), mark('<w:noBreakHyphen/>'), run('50 hepa'), mark('<w:softHyphen/>'), run('rin')),
    '25-50 heparin',
  ],
  ['symbols', p(mark('<w:sym w:font="Symbol" w:char="F06D"/><w:sym w:font="Wingdings" w:char="F0E9"/>')), 'µ↑'],
  ['letters typed in Symbol', p(run('5 '), run('m', '<w:rFonts w:ascii="Symbol"/>'), run('g')), '5 µg'],
  ['a symbol field', p(mark('<w:instrText>SYMBOL 179 \\f "Symbol" \\s 12</w:instrText>'), run('65')), '≥65'],
  ['a field’s result', p(mark('<w:instrText>REF _Ref123</w:instrText>'), run('4')), '4'],
  ['an underlined sign', p(run('5 '), run('+', '<w:u w:val="single"/>'), run(' 2')), '5 ± 2'],
  [
    'a fraction',
    p(run('1'), `<m:oMath><m:f><m:num>${math('1')}</m:num><m:den>${math('2')}</m:den></m:f></m:oMath>`),
    '1 (1/2)',
  ],
  [
    'an equation',
    p(
      `<m:oMath><m:f><m:num>${math('140-age')}</m:num><m:den><m:sSup><m:e>${math('10')}</m:e><m:sup>${math('9')}</m:sup></m:sSup></m:den></m:f></m:oMath>`,
    ),
    '((140-age)/(10⁹))',
  ],
  [
    'list numbers',
    [
      item(1, 0, '200 mg'),
      item(1, 1, 'x'),
      item(1, 1, 'y'),
      item(1, 0, 'z'),
      item(1, 1, 'x'),
      item(2, 0, 'x'),
      item(2, 0, 'y'),
    ].join(''),
    'Step 1) 200 mg\n1a. x\n1b. y\nStep 2 z\n2a. x\nStep 7 x\nStep 8 y',
  ],
  ['a heading whose style has another language’s id', p('<w:pPr><w:pStyle w:val="1"/></w:pPr>', run('剂量')), '# 剂量'],
  [
    'a text box, once',
    p(
      run('1'),
      mark(
        `<mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent>`,
      ),
      run('5 mg'),
    ),
    '15 mg\n7 days',
  ],
  [
    'a table',
    `<w:tbl><w:tr>${cell(p(run('Heparin')), '<w:vMerge w:val="restart"/>')}${cell(p(run('100')) + p(run('200')))}</w:tr>
      <w:tr>${cell(p(), '<w:vMerge/>')}${cell(`<w:tbl><w:tr>${cell(p(run('1')))}${cell(p(run('2')))}</w:tr></w:tbl>`)}</w:tr></w:tbl>`,
    'Heparin | 100; 200\nHeparin | 1 | 2',
  ],
])('%s', async (_, body, text) => expect(await read(body)).toEqual([text]));

test.each([
  [
    'a tracked change',
    p('<w:del><w:r><w:delText>10</w:delText></w:r></w:del>', `<w:ins>${run('20')}</w:ins>`),
    '20',
    'struck',
  ],
  ['struck-out text', p(run('10', '<w:strike/>'), run('20', '<w:strike w:val="0"/>')), '20', 'struck'],
  ['hidden text', p(run('5'), run('0', '<w:vanish/>')), '5', 'struck'],
  ['a soft hyphen between digits', p(run('5'), mark('<w:softHyphen/>'), run('10')), '5-10', 'position'],
  ['a symbol that lost its font', p(run('5 \uf06dg')), '5 µg', 'symbol'],
  ['an unknown symbol', p(run('5'), mark('<w:sym w:font="Webdings" w:char="F035"/>'), run('6')), '5\ufffd6', 'symbol'],
  ['an old equation', p(run('Give '), mark('<w:object/>')), 'Give \ufffd', 'embedded'],
])('warns of %s', async (_, body, text, doubt) => expect(await read(body)).toEqual([text, doubt]));

test('reads a document that LibreOffice wrote', async () => {
  expect((await readDocx(join(typographyFixtures, 'guide.docx'))).text.split('\n')).toEqual([
    'Transfuse platelets below 10 × 10⁹/L. Keep the INR under 1.5¹² before surgery.',
    'Give 75 mg/m² until 10⁻³ of cells remain, if PaCO₂ is under 45^(3,4) mmHg.',
    'Give 25-50 µg if the age is ≥ 65',
    '6 weeks later, check for atrial fibrillation.',
    'Give 20 mg if the weight is ≥50[1] kg.',
    'Grade III: 50 mg',
    'Grade IV: 25 mg',
    'Apixaban | 100 | 200',
    'Stop at 15 mg.',
    '7 days at most',
    '[1] Weigh without shoes.',
  ]);
});
