import { z } from 'zod';
import { blindSafe, call, filePath, review } from '../../../api/call';
import {
  type DraftEstimate,
  type DraftingStatus,
  type DraftList,
  type DraftSummary,
  depths,
  draftOptionsSchema,
  type SectionCoverage,
} from './model';

const id = z.string().min(1);
const words = z.string().trim().min(1).max(20_000);

/** Whatever these change, a drafting's progress included, is announced by a `change` event. */
export const draftingCalls = {
  /** What is left to draft under these options. Calls no model and changes nothing. */
  'drafting.estimate': call({ review, options: draftOptionsSchema }).returns<DraftEstimate>(),
  /**
   * Drafts what is missing, from the documents in the setting `guideline`, and returns once it has begun. After a stop,
   * what was spent still counts against the budget, unless it starts `anew`.
   */
  'drafting.start': call({
    review,
    options: draftOptionsSchema,
    anew: z.boolean().optional(),
  }).returns<DraftingStatus>(),
  /** The last drafting, of this launch or an earlier one. */
  'drafting.status': call({ review }, blindSafe).returns<DraftingStatus | null>(),
  /** Returns once the present drafting has ended. */
  'drafting.wait': call({ review }).returns<DraftingStatus | null>(),
  'drafting.stop': call({ review }, blindSafe).returns<DraftingStatus | null>(),
  'drafting.summary': call({ review }, blindSafe).returns<DraftSummary>(),
  'drafting.list': call({ review }).returns<DraftList>(),
  /** The guideline's sections in order, with the questions that each has. */
  'drafting.coverage': call({ review }).returns<SectionCoverage[]>(),
  /**
   * Puts a drafted claim into its rubric, or makes a drafted question a case. `text`, `level` (of a claim) and `depth`
   * (of a question) are her edits. A draft that failed a check is refused unless she has rewritten it.
   */
  'drafting.accept': call({
    review,
    id,
    text: words.optional(),
    level: z.string().trim().min(1).optional(),
    depth: z.enum(depths).optional(),
  }).returns<null>(),
  /** Rejects a drafted claim or question, and takes it out of the review if it had been accepted. */
  'drafting.reject': call({ review, id }).returns<null>(),
  /** Takes back the last acceptance or rejection, and says which draft that was. */
  'drafting.undo': call({ review }).returns<{ id: string; caseKey: string } | null>(),
  /** Writes the drafts as .xlsx or .csv, one claim a row, each with its state and its citation. */
  'drafting.export': call({ review, output: filePath }).returns<null>(),
};
