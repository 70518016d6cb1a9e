import { z } from 'zod';
import { type Item, type QueueId, queueIds, type Score, type SetAside } from '../assessment';
import type { HandRule } from '../by-hand';
import type { Answer, Case, ClaimContent, Decision, Detail, Model, Notice, Panel, RoleId } from '../model';
import type { Text } from '../text';
import { type Place, placeSchema } from './app';
import type { Call } from './call';
import { blindSafe, call, filePath, review, rowId } from './call';

/** `audit` and `hand` last until the reviewer leaves them; `packet` is a file from which the hidden parts were removed. */
export type Blindness = 'audit' | 'hand' | 'packet';

/** Another program took away the file of an open review, which is now saved in a new one. */
export interface Recovery {
  /** The path that the review had. */
  from: string;
  /** Whether another file lies there now, which may hold decisions to merge. */
  replaced: boolean;
}

export interface ReviewInfo {
  /** The handle that other calls take. It lasts until the review or the app is closed. */
  review: string;
  path: string;
  title: string;
  method: string;
  /** The content and the votes are model-written examples. */
  sample: boolean;
  blind: Blindness | null;
  /** While blind, the person at this computer sees the disagreements alone, and her decisions settle them. */
  settling: boolean;
  /** It is locked to this computer: its text goes to no model elsewhere, and into no packet or batch. */
  localOnly: boolean;
  /** Null unless reviewers grade it by hand, with no model. */
  byHand: HandRule | null;
  /** The name under which this review shows the work of the person at this computer. Empty until she gives one. */
  reviewer: string;
  cases: number;
  /** Empty while blind. */
  models: Model[];
  panel: Panel;
  /** The panel of the last run, while it waits for its new judges' first votes. Until then `panel` gives the scores. */
  awaitedPanel: Panel | null;
  /** What `scoring.undo` would take back. */
  lastScoringChange: 'settings' | 'models' | null;
  /** Whether `review.undoLabels` has a change to take back. */
  canUndoLabels: boolean;
  /** The roles that this method's runs use. */
  roles: RoleId[];
  settings: Detail;
  /** What can be sent to colleagues, beside a copy of the review: a blind packet, and a sheet to fill in. */
  packets: { blind: boolean; sheets: boolean };
  /** Every level that a claim of this review has. */
  levels: string[];
  notices: Notice[];
  /** About the file's location, such as a synced folder. */
  caution: Text | null;
  recovery: Recovery | null;
  place: Place | null;
}

export interface QueueCount {
  queue: QueueId;
  total: number;
  open: number;
}

export interface ItemView extends Item {
  /** Every queue that holds the item, and whether it still waits there. */
  places: { queue: QueueId; open: boolean }[];
}

/** While blind, votes, verdicts, scores and other reviewers' records are absent, and the model is a label. */
export interface AnswerView {
  case: Case;
  /** The case's 1-based place in this file. In a packet of some cases it is not the case's own number. */
  casePlace: number;
  model: Model;
  answer: Answer;
  items: ItemView[];
  retired: { id: number; number: number; text: string; level: string }[];
  setAside?: SetAside[];
  /** What the method says of the answer as a whole. */
  detail?: Record<string, unknown>;
  score: Score | null;
  judgesScore: number | null;
  /** The answers to the same case, this one included. */
  siblings: { answerId: number; model: string }[];
}

export interface ReviewProgress {
  queues: QueueCount[];
  canUndo: boolean;
  canRedo: boolean;
}

/** What the state of each step follows from. */
export interface StudyFacts {
  blind: Blindness | null;
  byHand: boolean;
  cases: number;
  /** The cases that wait for a rubric, where there are any. Their answers are not among the `unscored`. */
  withoutRubric?: number;
  drafts?: WaitingDrafts;
  queues: QueueCount[];
  /** It has a panel, or its method needs none. False while blind. */
  judgesChosen: boolean;
  /**
   * Present where the last asking was in batches. `waiting`: a provider has one, or a further round is to be sent.
   * `inFiles`: requests went out as files, and their results have not come back.
   */
  batch?: 'waiting' | 'inFiles' | 'idle';
  /** `unasked` are those of the `unscored` about which no model has been asked. Null while blind. */
  answers: { scored: number; unscored: number; unasked: number } | null;
}

/** Drafted questions and claims that wait for approval. */
export interface WaitingDrafts {
  waiting: number;
  /** Those of them that are claims for the study's own cases, whose rubrics are therefore not final. */
  inCases: number;
}

export interface TimeLeft {
  /** To read every answer in which a queue's work waits, and to decide those claims. */
  seconds: Partial<Record<QueueId, number>>;
  /** Whether that is at this reviewer's own pace, or at the default one. */
  measured: boolean;
}

/** Returned only once the change is on disk. */
export interface Change extends ReviewProgress {
  view: AnswerView;
  claimId: number | null;
}

export interface AnswerSummary {
  answerId: number;
  modelId: number;
  state: 'scored' | 'unjudged' | 'empty' | 'pending';
  awaitsRubric?: boolean;
  /** Why a pending answer could not be had, if its model has been asked. */
  failure?: Text;
  score: Score | null;
  items: number;
  decided: number;
  unresolved: number;
  /** Undecided items that are unresolved, split or in conflict. */
  disputes: number;
  /** Its dangerous errors. Absent where it has none. */
  dangers?: number;
}

export interface CaseRow {
  id: number;
  position: number;
  /** The start of the question. */
  question: string;
  category: string;
  awaitsRubric?: boolean;
  answers: AnswerSummary[];
}

export type HistoryEntry =
  | { type: 'decision'; at: string; decision: Decision; stale: boolean }
  | { type: 'edit'; at: string; reviewer: string; kind: Decision['kind']; before: ClaimContent; after: ClaimContent };

const itemFilterSchema = z.object({
  modelId: rowId.optional(),
  /** Any of these, as for the samples of one model. */
  modelIds: z.array(rowId).optional(),
  category: z.string().optional(),
  kind: z.string().optional(),
  level: z.string().optional(),
  /** A tag of the claim or of its case. */
  tag: z.string().optional(),
  /** Null selects unresolved items. */
  outcome: z.string().nullable().optional(),
  claimId: rowId.optional(),
  answerIds: z.array(rowId).optional(),
  /** Just these claims of these answers. */
  items: z.array(z.object({ answerId: rowId, claimId: rowId })).optional(),
  /** The answer's score is at least `scoreFrom` and below `scoreBelow`. */
  scoreFrom: z.number().optional(),
  scoreBelow: z.number().optional(),
  /** Claims that this reviewer overrode or commented on, with all the words in her comment, the claim or the question. */
  changedBy: z.object({ reviewer: z.string(), words: z.string().default('') }).optional(),
});
export type ItemFilter = z.infer<typeof itemFilterSchema>;

export interface OwnChange {
  claimId: number;
  /** The case's number. */
  position: number;
  claim: string;
  comment: string;
  overridden: boolean;
  /** Its claim has left the answer, so it no longer counts. */
  setAside?: boolean;
}

export interface SelectedAnswer {
  answerId: number;
  claimIds: number[];
  /** With `changedBy`, what to list for each claim. */
  changes?: OwnChange[];
}

/** Rows of a review changed: `answerIds` alone, or anything at all when it is null. */
export interface ChangeEvent {
  type: 'change';
  review: string;
  answerIds: number[] | null;
}

/** The review goes on under the same handle, and is now saved at `path`. */
export interface RecoveryEvent extends Recovery {
  type: 'recovery';
  review: string;
  path: string;
}

const item = { review, answerId: rowId, claimId: rowId };
const claimText = z.string().trim().min(1).max(20_000);
const detail = z.record(z.string(), z.json());
const labelText = z.string().trim().max(100).optional();
export const modelLabelSchema = z.object({
  modelId: rowId,
  displayName: labelText,
  version: labelText,
  date: z.union([z.iso.date(), z.literal('')]).optional(),
});

export const reviewCalls = {
  /** Says what a chosen file is: "review", or the id of the method that imports it. */
  'app.identify': call({ path: filePath }).returns<string>(),
  /** With `copy`, opens a temporary copy, removed on closing; the file itself is neither locked nor changed. */
  'review.open': call({ path: filePath, copy: z.boolean().default(false) }).returns<ReviewInfo>(),
  /** For a packet as it was sent, the path of the copy in which this reviewer has already worked, if there is one. */
  'review.ownCopy': call({ path: filePath }).returns<string | null>(),
  'review.info': call({ review }, blindSafe).returns<ReviewInfo>(),
  /** Ends its run first. With `unlessRunning`, a review whose run is under way stays open instead. */
  'review.close': call({ review, unlessRunning: z.boolean().optional() }, blindSafe).returns<null>(),
  /** Writes a whole, current copy. */
  'review.copy': call({ review, output: filePath }, blindSafe).returns<null>(),
  /** Locks the review to this computer, or lifts the lock. */
  'review.setLocalOnly': call({ review, localOnly: z.boolean() }, blindSafe).returns<ReviewInfo>(),
  /** Replaces the given top-level settings. Every score follows, with no model call. */
  'review.setSettings': call({ review, settings: detail }).returns<ReviewInfo>(),
  /** Sets how models are shown. A field left out stays as it is, and an empty one is cleared. */
  'review.labelModels': call({ review, labels: z.array(modelLabelSchema) }).returns<ReviewInfo>(),
  'review.undoLabels': call({ review }).returns<ReviewInfo>(),
  'review.cases': call({ review }).returns<CaseRow[]>(),
  /** Ids of the cases whose question, category, claims or answers hold the words. */
  'review.search': call({ review, words: z.string() }).returns<number[]>(),
  /** The claims behind a figure. */
  'review.select': call({ review, filter: itemFilterSchema }).returns<SelectedAnswer[]>(),
  'review.progress': call({ review }, blindSafe).returns<ReviewProgress>(),
  'review.facts': call({ review }, blindSafe).returns<StudyFacts>(),
  'review.timeLeft': call({ review }, blindSafe).returns<TimeLeft>(),
  /** The answer before or after `from` in a queue, wrapping round; without `from`, the first. Null when none. */
  'review.seek': call(
    {
      review,
      queue: z.enum(queueIds),
      from: rowId.optional(),
      backwards: z.boolean().default(false),
      openOnly: z.boolean().default(false),
    },
    blindSafe,
  ).returns<AnswerView | null>(),
  'review.answer': call({ review, answerId: rowId }, blindSafe).returns<AnswerView>(),
  'review.setPlace': call({ review, place: placeSchema }, blindSafe).returns<null>(),
  /** Fields left out keep this reviewer's present values. A null value withdraws her decision. */
  'review.decide': call(
    {
      ...item,
      value: z.string().nullable().optional(),
      comment: z.string().max(20_000).optional(),
      flagged: z.boolean().optional(),
      /** The item's basis as it was shown. The call is refused if the claim or the answer has changed since. */
      basis: z.string().optional(),
      /** Settles a disagreement. Every reviewer's own opinion stays. */
      adjudicate: z.boolean().default(false),
    },
    blindSafe,
  ).returns<Change>(),
  /** Confirms the verdict of every undecided item that has one, as one action. */
  'review.confirmRest': call({
    review,
    answerId: rowId,
    /** The verdicts that were shown. When given, only those that still stand are confirmed. */
    shown: z.array(z.object({ claimId: rowId, basis: z.string(), verdict: z.string() })).optional(),
  }).returns<Change>(),
  'review.undo': call({ review }, blindSafe).returns<Change | null>(),
  'review.redo': call({ review }, blindSafe).returns<Change | null>(),
  'review.history': call(item, blindSafe).returns<HistoryEntry[]>(),
  /**
   * Adds a claim of one of the method's kinds, and decides it in the same action when `value` is given.
   * Where the method finds that the answer has this claim already, that one is decided instead.
   */
  'review.addClaim': call({
    review,
    answerId: rowId,
    kind: z.string(),
    text: claimText,
    level: z.string().trim().max(100).default(''),
    parentId: rowId.optional(),
    detail: detail.default({}),
    value: z.string().optional(),
    /** Kept with the decision that `value` makes. */
    comment: z.string().max(20_000).optional(),
  }).returns<Change>(),
  'review.editClaim': call({
    ...item,
    text: claimText.optional(),
    level: z.string().trim().min(1).max(100).optional(),
    retired: z.boolean().optional(),
  }).returns<Change>(),
};

export type SampleCalls = { 'review.openSample': Call<z.ZodObject<{ method: z.ZodDefault<z.ZodString> }>, ReviewInfo> };

export function sampleCalls(defaultMethod: string): SampleCalls {
  return { 'review.openSample': call({ method: z.string().default(defaultMethod) }).returns<ReviewInfo>() };
}
