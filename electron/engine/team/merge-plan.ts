import type { MergeReport } from '../../../shared/api/team';
import type { Decision } from '../../../shared/model';
import type { NewClaim } from '../store/store';
import type { Merge, NameChange, TeamChange, Undoing } from '../store/team-changes';
import type { Edit } from './edited-content';

/** A row to write. A claim that the review lacks has a negative id until it is written. */
export type MergeStep = { merge: string } & (
  | { claim: NewClaim & { id: number } }
  | { decision: Decision }
  | { shared: string }
);

/** What is written of one file at the moment when it starts to count. */
export interface PlannedFile {
  merge: TeamChange<Merge>;
  nameChanges: TeamChange<NameChange | Undoing>[];
  edits: { claimId: number; arrived: Edit[] }[];
}

export interface MergePlan {
  report: MergeReport;
  /** Each is a list of steps as JSON, so that the engine's thread unpacks one at a time. */
  batches: string[];
  /** Only those that bring something new. */
  files: PlannedFile[];
}
