import { z } from 'zod';
import type { RoleId } from '../model';
import type { Text } from '../text';
import { call, review, rowId } from './call';
import type { ReviewInfo } from './review';

/** What a change would do to the scores that a review has now. */
export interface ScoreChange {
  /** The answers that have a score now. */
  scored: number;
  /** Of those, how many would have another score or range, and how many would have none. */
  changed: number;
  lost: number;
  /** Votes and decisions that would stop counting. They stay in the file. */
  votes: number;
  decisions: number;
}

export interface ChangePreview extends ScoreChange {
  /** The same in sentences, after any caution about the new settings. Empty when there is nothing to say. */
  warnings: Text[];
}

/** A judge whose votes are in the review, or a model whose answers are, and that is not set up on this computer. */
export interface EarlierModel {
  /** What to put in a run's `roles`. It holds the model's name too where the plain name now means another model. */
  id: string;
  name: string;
  model: string;
  roles: RoleId[];
  votes: number;
  answers: number;
}

const claimEdit = z.object({
  answerId: rowId,
  claimId: rowId,
  text: z.string().trim().max(20_000).optional(),
  level: z.string().trim().max(100).optional(),
  retired: z.boolean().optional(),
});

export const scoringCalls = {
  /** What `review.setSettings` would do. Changes nothing. */
  'scoring.previewSettings': call({ review, settings: z.record(z.string(), z.json()) }).returns<ChangePreview>(),
  /** What `review.editClaim` would do. Changes nothing. */
  'scoring.previewEdit': call({ review, ...claimEdit.shape }).returns<ChangePreview>(),
  /** Takes back the last change of settings, of the panel or of the models under test. */
  'scoring.undo': call({ review }).returns<ReviewInfo>(),
  'scoring.earlierModels': call({ review }).returns<EarlierModel[]>(),
};
