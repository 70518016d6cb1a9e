import type { OwnId, Source } from '../../../../shared/evidence/model';
import { sentencesOf } from '../../../../shared/evidence/sentences';
import type { ClaimReport } from '../../../../shared/methods/claim-tree/report';
import type { Notice } from '../../../../shared/model';
import { writerFor } from '../../../../shared/output-format';
import { findDocuments } from '../../evidence/search-index';
import { buildIndex } from '../../evidence/sources';
import type { Row, Table } from '../../export/table';
import { writeWhole } from '../../files/files';
import type { JobContext } from '../../jobs/contract';
import { type InputText, readTexts } from './input/read-texts';

/** Without a model, a passage's sentences stand in for its claims. */
function claimsOf({ id, text, single }: InputText): { id: OwnId; claim: string }[] {
  const sentences = single ? [] : sentencesOf(text);
  if (sentences.length < 2) return [{ id, claim: text }];
  return sentences.map(({ start, end }, at) => ({ id: `${id}.${at + 1}`, claim: text.slice(start, end) }));
}

function tableOf(claims: readonly ClaimReport[]): Table {
  const rows = claims.flatMap(({ id, claim, evidence }): Row[] =>
    evidence.length === 0
      ? [[id, claim]]
      : evidence.map((found, at) => [
          id,
          claim,
          at + 1,
          found.document,
          found.title || found.section,
          found.page,
          found.text,
        ]),
  );
  const widths = { id: 10, claim: 60, rank: 8, document: 28, heading: 36, page: 8, passage: 100 };
  return {
    name: 'Evidence',
    rows,
    columns: Object.entries(widths).map(([header, width]) => ({ header, width, wrap: true })),
  };
}

const writers: Record<string, (path: string, claims: ClaimReport[]) => Promise<void>> = {
  xlsx: async (path, claims) => (await import('../../export/workbook')).writeWorkbook(path, [tableOf(claims)]),
  csv: async (path, claims) => (await import('../../export/csv')).writeCsv(path, tableOf(claims)),
  json: async (path, claims) =>
    (await import('../../export/text-file')).writeText(path, [JSON.stringify({ claims }, null, 2)]),
};

export async function retrieveJob(
  input: { path: string; encoding?: string; dataFolder: string; sources: Source[]; topK: number; output?: string },
  job: JobContext,
): Promise<{ claims: ClaimReport[]; notices: Notice[] }> {
  const { output } = input;
  const write = output === undefined ? undefined : writerFor(output, writers);
  const { texts, notices } = await readTexts(input.path, { encoding: input.encoding, amongOthers: true });
  const index = await buildIndex(input, { progress: (share) => job.progress(share / 2) });
  const claims = texts.flatMap(claimsOf).map(({ id, claim }, at, all): ClaimReport => {
    job.progress(0.5 + at / all.length / 2);
    const evidence = findDocuments(index, claim, input.topK).map((passage) => ({ ...passage, cited: false }));
    return { id, claim, verdict: null, reason: '', basis: null, evidence, children: [] };
  });
  if (output !== undefined && write) await writeWhole(output, (partial) => write(partial, claims));
  return { claims, notices };
}
