import { execFile, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { PDFDocument } from 'pdf-lib';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { TestReview } from '../support/team';

const hasLibreOffice = spawnSync('soffice', ['--version']).status === 0;

const recommendations = {
  en: 'Pilot Model A for clinicians only, with a pharmacist checking every dose. Offer no model to patients until the dangerous errors below are fixed and the study is repeated.',
  zh: '建议仅面向临床医生试用 Model A，并由药师核对每个剂量。在下列危险错误得到修正并重新评估之前，不向患者提供任何模型。',
  ja: 'Model A は臨床医に限って試験導入し、用量はすべて薬剤師が確認する。下記の危険な誤りが修正され再評価が済むまで、患者にはどのモデルも提供しない。',
};

async function sample() {
  const study = await TestReview.withSample();
  const { engine, review } = study;
  return {
    study,
    brief: (...args: string[]) => runCommand(['brief', ...args], { cwd: engine.folder }),
    async sign(recommendation: string) {
      const criteria = { minScore: 0.7, maxDangerous: 0 };
      await engine.call('brief.save', { review, words: { recommendation, name: 'Dr Example', criteria } });
      const { fingerprint } = await engine.call('brief.facts', { review });
      return (await engine.call('brief.sign', { review, fingerprint })).signature;
    },
  };
}

test('brief writes what was signed in the app, and says when the review has changed since', async () => {
  const { study, brief, sign } = await sample();
  const { fingerprint } = await sign(recommendations.en);
  const signed = await brief(study.path, '-o', 'brief.html', '--json');
  expect(JSON.parse(signed.stdout)).toEqual({
    ...{ output: 'brief.html', fingerprint, signing: 'signed' },
    conclusion: expect.stringContaining('Model A leads'),
  });
  expect([signed.code, signed.stderr]).toEqual([3, expect.stringContaining('1 claim is unresolved')]);
  expect(readFileSync(study.file('brief.html'), 'utf8')).toContain(recommendations.en);

  await (await study.as('Reviewer A')).decide(1, 'not_met');
  const changed = await brief(study.path, '-o', 'brief.docx');
  expect(changed.stderr).toContain('The review has changed since the brief was signed');
  expect(changed.stdout).not.toContain(fingerprint);
});

test('bad input is explained, and nothing is written', async () => {
  const { study, brief } = await sample();
  for (const [input, output, said] of [
    [study.path, 'brief.pdf', '.docx, .html'],
    ['cases.xlsx', 'brief.docx', 'is not a .review file'],
    ['missing.review', 'brief.docx', 'missing.review'],
  ]) {
    const { code, stderr } = await brief(input, '-o', output);
    expect([code, stderr, existsSync(study.file(output))]).toEqual([2, expect.stringContaining(said), false]);
  }
});

test.runIf(hasLibreOffice)("LibreOffice sets the sample's brief on one A4 page, appendix aside", async () => {
  const { study, brief, sign } = await sample();
  const { folder } = study.engine;
  const profile = `-env:UserInstallation=${pathToFileURL(study.file('office'))}`;
  const appendices = { en: 'Appendix', zh: '附录', ja: '付録' };
  for (const [language, recommendation] of Object.entries(recommendations)) {
    const { fingerprint } = await sign(recommendation);
    await brief(study.path, '-o', `${language}.docx`, '--language', language);
    const convert = [profile, '--headless', '--convert-to', 'pdf', `${language}.docx`];
    await promisify(execFile)('soffice', convert, { cwd: folder });
    const pdf = readFileSync(study.file(`${language}.pdf`));
    const { width, height } = (await PDFDocument.load(pdf)).getPage(0).getSize();
    expect([width, height].map(Math.round)).toEqual([595, 842]);
    const [page, next] = (await extractText(new Uint8Array(pdf))).text;
    expect(page, language).toContain(fingerprint);
    expect(page, language).toContain('Prescribe 15 mg once daily');
    expect(next.slice(0, appendices[language].length)).toBe(appendices[language]);
  }
});
