import { z } from 'zod';
import type { RaterAgreement } from '../statistics/raters';
import type { Text } from '../text';
import type { Preferences } from './app';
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

/** What a file changes, counted by where each of its reviewers ends up on each claim. */
export interface MergeCounts {
  decisions: { new: number; changed: number; withdrawn: number; unchanged: number };
  /** Those that are new here. */
  comments: number;
  flags: number;
}

/** Whose an unsigned sheet is taken to be, and why. */
export interface SheetAuthor {
  name: string;
  reason: 'sameSheet' | 'sameComments' | 'unknown';
  /** The people whose earlier sheets it could be a correction of. */
  others: string[];
}

export interface MergedFile extends MergeCounts {
  name: string;
  reviewers: string[];
  /** Records of the history (decisions, comments, flags and undos) that were new, and those that the review had already. */
  added: number;
  known: number;
  /** Claims that the file adds or changes. */
  claimChanges: number;
  /** It is a sheet with filled rows that name nobody. */
  unsigned: boolean;
  /** What was assumed, when it is unsigned and no name was given. */
  author?: SheetAuthor;
  warnings: Text[];
}

export interface MergeReport {
  files: MergedFile[];
  /** Disagreements in the whole review that wait for an adjudicator. */
  conflicts: number;
  /** Claims in the whole review with no outcome, disagreements included. Null while the review is blind. */
  unresolved: number | null;
  /** Claims of the audit that still wait for a decision. */
  auditLeft: number;
}

/** What one person signed in one way, and sent in one file or else did on one day. */
export interface WorkPart {
  id: string;
  signature: string;
  file: string | null;
  /** As "2026-03-31". */
  day: string | null;
  claims: number;
}

export type TeamChangeView = { uid: string; at: string } & (
  | { kind: 'merge'; file: string; reviewers: string[]; decisions: number }
  | { kind: 'rename' | 'join' | 'split'; from: string; to: string }
);

export interface Roster {
  people: { name: string; parts: WorkPart[] }[];
  /** The merges and changes of name that stand, oldest first. */
  changes: TeamChangeView[];
}

const name = z.string().trim().min(1).max(200);

/** For sheets that name nobody, `authors` has a name for each path, and `reviewer` one for all the rest. */
const merging = { review, paths: z.array(filePath).min(1), reviewer, authors: z.array(reviewer).default([]), encoding };

export const teamCalls = {
  /** Writes a `.review` file, or an `.xlsx` or `.csv` sheet to fill in, by the output's extension. */
  'team.packet': call({ review, output: filePath, ...packetSchema.shape }, blindSafe).returns<PacketSize>(),
  /** What `team.merge` would report. It changes nothing. */
  'team.previewMerge': call(merging, blindSafe).returns<MergeReport>(),
  /** Takes in all of the files or none. */
  'team.merge': call(merging, blindSafe).returns<MergeReport>(),
  'team.roster': call({ review }, blindSafe).returns<Roster>(),
  /**
   * Gives someone's work another name. A name that is in use joins two people, and `keep` says whose decision stands
   * where they differ. Some of her `parts` split her in two.
   */
  'team.rename': call(
    {
      review,
      from: z.string(),
      to: name,
      parts: z.array(z.string()).min(1).optional(),
      keep: z.enum(['from', 'to']).optional(),
    },
    blindSafe,
  ).returns<null>(),
  /** Takes back a merge, or undoes a change of name, by its uid in the roster. */
  'team.undo': call({ review, change: z.string() }, blindSafe).returns<null>(),
  /** Changes the name at this computer. With `same` it is a correction, and her work in her reviews stays hers. */
  'team.changeOwnName': call({ name, same: z.boolean() }).returns<Preferences>(),
  'team.agreement': call({ review }).returns<RaterAgreement>(),
};
