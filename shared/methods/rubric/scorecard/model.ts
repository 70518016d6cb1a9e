import type { Spending } from '../../../api/runs';
import type { Setup } from '../../../setup';
import type { Confusion } from '../../../statistics/agreement';
import type { Measured, MeasuredAgreement } from '../../../statistics/case-confusions';
import type { Text } from '../../../text';
import type { Lean } from '../audit/judge-quality';

/** One judge under one set-up. The set-up is null for votes that came from another tool's file. */
export interface Entrant {
  judge: string;
  model: string;
  setup: Setup | null;
}

export interface LabelCounts {
  /** The claims that have a label which is a fair test, and their cases. */
  claims: number;
  cases: number;
  people: number;
  /** Of those claims: the people were evenly divided; the labels came from a file; an audit drew the claim. */
  tied: number;
  fromFile: number;
  drawn: number;
  /** Claims that were left out, since they were decided only with the votes in sight or in bulk. */
  inSight: number;
}

export interface Compared extends MeasuredAgreement {
  claims: number;
}

/** What an entrant's requests used, over every claim that it was asked about, labelled or not. */
export interface EntrantUse extends Spending {
  claims: number;
  /** The waits for its replies, added up. */
  waitMs: number;
}

/** The figures at its top level are against the people's majority. */
export interface ScorecardRow extends Entrant, Compared {
  name: Text;
  couldNotJudge: number;
  notAsked: number;
  confusion: Confusion;
  /** The share of claims on which it erred in the answer's favour, minus the share on which it erred against it. */
  leniency: Measured | null;
  lean: Lean;
  belowThreshold: boolean;
  /** The judge against one person at a time, and the people against one another, on the very same claims. */
  oneToOne: (Compared & { people: MeasuredAgreement; difference: MeasuredAgreement }) | null;
  /** Null for votes that were imported. */
  use: EntrantUse | null;
}

/** The first row's figures minus the second's, on the claims that both judged. Rows are named by their place. */
export interface ScorecardPair extends Compared {
  first: number;
  second: number;
}

export interface Scorecard {
  labels: LabelCounts;
  /** One person against another, on all claims that two or more labelled. */
  people: Compared | null;
  judges: ScorecardRow[];
  pairs: ScorecardPair[];
  /** Votes on labelled claims that were left out, since their judge had been shown lessons. */
  votesWithLessons: number;
  threshold: number;
}
