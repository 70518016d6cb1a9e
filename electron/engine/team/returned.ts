import type { Claim, ClaimContent, Decision } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import type { NameChange, TeamChange, Undoing } from '../store/team-changes';
import type { Edit } from './edited-content';

/** A claim as every copy of a review knows it. */
export interface ClaimAddress {
  caseKey: string;
  /** Null for a claim on every answer of its case. */
  answerKey: string | null;
  /** Of the text in which a claim on one answer was found. */
  answerHash: string | null;
  key: string;
}

export interface ReturnedClaim extends ClaimAddress, ClaimContent, Pick<Claim, 'kind'> {
  parentKey: string | null;
  edits: Edit[];
}

export interface ReturnedDecision extends Omit<Decision, 'answerId' | 'claimId'> {
  answerKey: string;
  claimKey: string;
  /** It says again what her earlier sheet said, and so is not counted as new. */
  restated?: boolean;
  /** The decision's cell, when it comes from a sheet. */
  cell?: string;
  /** The claim as the row words it, and the hash that the claim had when the row was written. */
  shown?: { text: string; hash: string };
}

/** A row of a sheet, filled in or not. Its `reviewer` is empty where the sheet names nobody. */
export interface SheetRow
  extends Pick<
    ReturnedDecision,
    'answerKey' | 'claimKey' | 'basis' | 'blind' | 'reviewer' | 'value' | 'comment' | 'shown'
  > {
  cell: string;
  /** For a row of an export: which cells were changed, and the uid and reviewer of each record that it showed. */
  exported?: { redecided: boolean; commented: boolean; flagged: boolean; records: [string, string][] };
}

/** What one colleague's file holds, with keys in place of row ids. */
export interface Returned {
  name: string;
  /** Those that were decided or edited, and their ancestors. Parents come first. */
  claims: ReturnedClaim[];
  /** Under their signatures. */
  decisions: ReturnedDecision[];
  nameChanges: TeamChange<NameChange | Undoing>[];
  /** What a sheet has in place of decisions. */
  rows?: SheetRow[];
  /** Uids of decisions that an export shows but does not hold whole. */
  mentions: string[];
  /** The uid of a review file's current audit. */
  audit?: string;
  warnings: Text[];
}

export interface ReturnedSource {
  path: string;
  /** The file's name as the user knows it. */
  name: string;
  /** Of the review that it is to be merged into. */
  reviewId: string;
  /** When its cases were edited. Any other such time in the file is an edit that the merge cannot carry. */
  caseEdits?: string[];
}
