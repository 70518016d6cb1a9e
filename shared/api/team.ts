import { z } from 'zod';
import type { RaterAgreement } from '../statistics/raters';
import type { Text } from '../text';
import { blindSafe, call, filePath, review } from './call';
import { encoding } from './encodings';

const reviewer = z.string().trim().max(200).default('');

const packetSchema = z.object({
  scope: z.enum(['all', 'part', 'audit']).default('all'),
  /** With the scope `part`, the cases are dealt out in turn into `parts` parts, which never overlap. */
  part: z.number().int().min(1).default(1),
  parts: z.number().int().min(1).max(100).default(2),
  /** With the scope `audit`, only the undecided claims at these places of a timed audit's order. */
  stretch: z.object({ from: z.number().int().min(0), to: z.number().int().min(0) }).optional(),
  /** Leaves out votes, scores, model names and everyone's decisions. */
  blind: z.boolean().default(true),
  /** Filled into a sheet's `reviewer` column. */
  reviewer,
});

export type PacketOptions = z.infer<typeof packetSchema>;

export interface PacketSize {
  cases: number;
  claims: number;
}

export interface MergedFile {
  name: string;
  reviewers: string[];
  /** Decisions, comments and flags that were new, and those that the review had already. */
  added: number;
  known: number;
  /** Claims that the file's reviewer added or edited, which were new here. */
  claimChanges: number;
  warnings: Text[];
}

export interface MergeReport {
  files: MergedFile[];
  /** Disagreements in the whole review that wait for an adjudicator. */
  conflicts: number;
}

export const teamCalls = {
  /** Writes a `.review` file, or an `.xlsx` or `.csv` sheet to fill in, by the output's extension. */
  'team.packet': call({ review, output: filePath, ...packetSchema.shape }, blindSafe).returns<PacketSize>(),
  /** Takes in all of the files or none. `reviewer` is for sheets that name nobody. */
  'team.merge': call({ review, paths: z.array(filePath).min(1), reviewer, encoding }, blindSafe).returns<MergeReport>(),
  'team.agreement': call({ review }).returns<RaterAgreement>(),
};
