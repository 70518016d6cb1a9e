import { z } from 'zod';
import { call, filePath, review, rowId } from '../../api/call';
import { encoding } from '../../api/encodings';
import { evidenceCalls } from '../../api/evidence';
import type { ReviewInfo } from '../../api/review';
import { type OwnId, sourceSchema } from '../../evidence/model';
import type { Notice } from '../../model';
import type { TreeFigures } from './figures';
import type { CheckLink, OriginLink } from './links';
import { limitsSchema } from './model';
import type { ClaimReport } from './report';
import type { RulingSetAside } from './set-aside';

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
  // The first names of the evidence library's calls, kept for programs that use them.
  'claimTree.library': evidenceCalls['evidence.list'],
  'claimTree.addSources': evidenceCalls['evidence.add'],
  'claimTree.removeSource': evidenceCalls['evidence.remove'],
  'claimTree.preview': call({ path: filePath, encoding }).returns<TextsPreview>(),
  /** Makes and opens a review of a file or a pasted text. An `output` that exists is brought up to date. */
  'claimTree.create': call(
    {
      path: filePath.optional(),
      encoding,
      text: z.string().max(2_000_000).default(''),
      sources,
      topK: limitsSchema.shape.topK.unwrap().optional(),
      output: filePath.optional(),
    },
    { updatesOutput: true },
  ).returns<ReviewInfo>(),
  /** Makes and opens a review of one answer of another review. */
  'claimTree.fromAnswer': call({ review, answerId: rowId, sources }).returns<ReviewInfo>(),
  /** The fact-checks that were made from an answer, among the reviews that Home lists. Newest first. */
  'claimTree.checksOf': call({ review, answerId: rowId }).returns<CheckLink[]>(),
  /** The answer that a fact-check was made from, if any. */
  'claimTree.origin': call({ review }).returns<OriginLink | null>(),
  /** The best documents for each claim, or each sentence of a passage. Calls no model and makes no review. */
  'claimTree.retrieve': call({
    path: filePath,
    encoding,
    sources: sources.min(1),
    topK: limitsSchema.shape.topK,
    output: filePath.optional(),
  }).returns<{ claims: ClaimReport[]; notices: Notice[] }>(),
  'claimTree.figures': call({ review }).returns<TreeFigures>(),
  /** The rulings that do not count, since their claims are in no tree now. */
  'claimTree.setAside': call({ review }).returns<RulingSetAside[]>(),
  'claimTree.report': call({ review }).returns<{ claims: ClaimReport[]; figures: TreeFigures }>(),
};
