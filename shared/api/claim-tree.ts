import { z } from 'zod';
import type { TreeFigures } from '../claim-tree/figures';
import { limitsSchema, type OwnId, type Source, sourceId, sourceSchema } from '../claim-tree/model';
import type { ClaimReport } from '../claim-tree/report';
import type { Notice } from '../model';
import { call, filePath, review, rowId } from './call';
import type { ReviewInfo } from './review';

export interface TextsPreview {
  passages: number;
  claims: number;
  goldLabels: number;
  /** The first few, cut short. */
  rows: { id: OwnId; text: string; domain: string }[];
  notices: Notice[];
}

const sources = z.array(sourceSchema);

export const claimTreeCalls = {
  /** The files that this computer's evidence library holds. */
  'claimTree.library': call({}).returns<Source[]>(),
  /** Reads files, or folders of them, into the library. One that cannot be read becomes a `skipped` notice. */
  'claimTree.addSources': call({ paths: z.array(filePath).min(1) }).returns<{ sources: Source[]; notices: Notice[] }>(),
  /** Deletes the library's copy of a file's text. Reviews keep the passages that they hold. */
  'claimTree.removeSource': call({ id: sourceId }).returns<null>(),
  'claimTree.preview': call({ path: filePath }).returns<TextsPreview>(),
  /** Makes and opens a review of a file or a pasted text. An `output` that exists is brought up to date. */
  'claimTree.create': call(
    {
      path: filePath.optional(),
      text: z.string().max(2_000_000).default(''),
      sources,
      topK: limitsSchema.shape.topK.unwrap().optional(),
      output: filePath.optional(),
    },
    { updatesOutput: true },
  ).returns<ReviewInfo>(),
  /** Makes and opens a review of one answer of another review. */
  'claimTree.fromAnswer': call({ review, answerId: rowId, sources }).returns<ReviewInfo>(),
  /** The best documents for each claim, or each sentence of a passage. Calls no model and makes no review. */
  'claimTree.retrieve': call({
    path: filePath,
    sources: sources.min(1),
    topK: limitsSchema.shape.topK,
    output: filePath.optional(),
  }).returns<{ claims: ClaimReport[]; notices: Notice[] }>(),
  'claimTree.figures': call({ review }).returns<TreeFigures>(),
  'claimTree.report': call({ review }).returns<{ claims: ClaimReport[]; figures: TreeFigures }>(),
};
