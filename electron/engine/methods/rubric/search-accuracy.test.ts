import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { sumOf } from '../../../../shared/collections';
import { sentenceSearch } from '../../../../shared/evidence/sentence-search';
import { locateQuote, type Span } from '../../../../shared/quote';
import { rubricSample } from './sample';

interface Trial {
  text: string;
  claim: string;
  right: Span[];
}

function measure(name: string, trials: Trial[]) {
  const results = trials.map(({ text, claim, right }) => {
    const marks = sentenceSearch(text)(claim);
    const hits = marks.map((mark) => right.some(({ start, end }) => start < mark.end && mark.start < end));
    return { first: hits[0], any: hits.includes(true), marked: sumOf(marks, (m) => m.end - m.start) / text.length };
  });
  const share = (key: 'first' | 'any' | 'marked') => sumOf(results, (it) => Number(it[key] ?? 0)) / results.length;
  const figures = { claims: trials.length, first: share('first'), any: share('any'), marked: share('marked') };
  if (process.env.SHOW_FIGURES) console.log(name, figures);
  return figures;
}

test('the search marks the words that the sample quotes for a met claim', async () => {
  const { cases } = await rubricSample(resolve('assets'));
  const trials = cases.flatMap(({ claims, answers }) =>
    answers.flatMap(({ text, votes = [] }) =>
      claims.flatMap((claim) => {
        const quote = votes.find((vote) => vote.claimKey === claim.key && vote.value === 'met' && vote.quote)?.quote;
        const right = text && quote && locateQuote(text, quote);
        return right ? [{ text, claim: claim.text, right }] : [];
      }),
    ),
  );
  const { claims, first, any, marked } = measure('sample', trials);
  expect(claims).toBeGreaterThan(100);
  expect(first).toBeGreaterThan(0.8);
  expect(any).toBeGreaterThan(0.85);
  expect(marked).toBeLessThan(0.45);
});

const folder = resolve('../shared/data/scifact');

test.skipIf(!existsSync(folder))('it marks the sentences that SciFact cites (skipped without ../shared/data)', () => {
  const lines = (name: string) =>
    readFileSync(`${folder}/${name}`, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const abstracts = new Map<string, string[]>(lines('corpus.jsonl').map((it) => [String(it.doc_id), it.abstract]));
  const trials = lines('claims_dev.jsonl').flatMap(({ claim, evidence }) =>
    Object.entries<{ sentences: number[] }[]>(evidence).map(([id, cited]) => {
      const sentences = abstracts.get(id) ?? [];
      const endOf = (count: number) => sentences.slice(0, count).join(' ').length;
      const right = cited.flatMap((it) => it.sentences).map((at) => ({ start: endOf(at) + 1, end: endOf(at + 1) }));
      return { text: sentences.join(' '), claim, right };
    }),
  );
  const { claims, first, any, marked } = measure('SciFact', trials);
  expect(claims).toBeGreaterThan(200);
  expect(first).toBeGreaterThan(0.5);
  expect(any).toBeGreaterThan(0.8);
  expect(marked).toBeLessThan(0.45);
});

const workbook = resolve('../shared/data/gaps/GAPS-NSCLC-preview.xlsx');

/** Model-labelled, before the search was run on them: by row and column, the lines that bear on each claim. From 0. */
const chineseLabels: [number, string, string][] = [
  [
    10,
    'gpt_5_answer',
    '0:25 1:2,3,4,8 2:12,13 3:20,21,22 4:2 5:5,12,13 6:7,8,9 7:14,25,27 8:22 9:17,18 10:9 11:26 12:25',
  ],
  [20, 'gemini_2_5_pro_answer', '0:15,70 1:22,26,27,73 2:31,32,73 3:41,42,44,45,74 4:46 5:54'],
  [30, 'claude_opus_4_answer', '0:5,6 1:24,25 2:20 5:23,24 6:35,36'],
  [50, 'gpt_5_answer', '0:0,3,4,35 1:5 2:17,20 3:17,22,27,28 4:8,18,29,30 5:5 11:5 12:17,20 13:17 14:8,9'],
  [70, 'claude_opus_4_answer', '0:13,19 1:13,14,15,16 2:3,5 5:19 12:13,19 13:3,5,21 14:0'],
  [85, 'gemini_2_5_pro_answer', '2:48,50,60,65,68,83,84,85 3:58,71,74,85 9:74 10:74'],
];

test.skipIf(!existsSync(workbook))('it marks the right lines in Chinese (skipped without ../shared/data)', () => {
  const rows = utils.sheet_to_json<Record<string, string>>(Object.values(read(readFileSync(workbook)).Sheets)[0]);
  const trials = chineseLabels.flatMap(([row, column, labels]) => {
    const text = rows[row][column];
    const endOf = (count: number) => text.split('\n').slice(0, count).join('\n').length;
    return labels.split(' ').map((label) => {
      const [claim, ...lines] = label.split(/[:,]/).map(Number);
      const right = lines.map((at) => ({ start: endOf(at), end: endOf(at + 1) }));
      return { text, claim: JSON.parse(rows[row].rubrics)[claim].claim, right };
    });
  });
  const { first, any, marked } = measure('Chinese', trials);
  expect(first).toBeGreaterThan(0.6);
  expect(any).toBeGreaterThan(0.8);
  expect(marked).toBeLessThan(0.25);
});
