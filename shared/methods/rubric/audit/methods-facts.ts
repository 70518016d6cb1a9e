import type { Assessed, Item } from '../../../assessment';
import type { AnswerRecord, Claim, ClaimContent, Panel, PanelMember } from '../../../model';
import { quorumOf } from '../items';
import { claimKinds, defaultPoints, isHarmKind, type RubricAssessment, type RubricSettings } from '../model';
import { variantOf } from '../variants';
import { type Authorship, AuthorshipTally } from './authorship';
import { addHandFacts, type HandFacts, noHandFacts } from './hand-facts';

/** A pair is one rubric claim on one answer. */
export interface PairCounts {
  /** Pairs on which every one of `judges` voted, and those on which any did. */
  votedByAll: number;
  voted: number;
  /** Decided pairs: the verdict kept, the verdict changed, or there was no verdict. */
  confirmed: number;
  overruled: number;
  withoutVerdict: number;
  /** Confirmed with "Confirm the rest", and not one by one. */
  inBulk: number;
  /** Pairs of scored answers that have no outcome. */
  unresolved: number;
}

/** Claims that differ from what was imported. An edit that was undone is none. */
export type RubricEdits = Record<'added' | 'reworded' | 'relevelled' | 'retired', number>;

/** What a review's rows show about how its scores came about. The methods paragraph says nothing beyond these. */
export interface MethodsFacts {
  /** The panel's judges that cast a vote which counts. */
  judges: PanelMember[];
  /** Valid votes needed for a verdict. */
  quorum: number;
  /** People with a decision on a pair, adjudicators included. */
  reviewers: number;
  pairs: PairCounts;
  /** Decided passages of irrelevant content, and the passages and searches of scored answers that have no outcome. */
  irrelevant: { decided: number; unresolved: number };
  /** Answers that have no score. An unscorable one has no positive points, under HealthBench's rule. */
  leftOut: { empty: number; unjudged: number; unscorable: number; withoutRubric?: number };
  edits: RubricEdits;
  /** The points of each level that is in use and is not worth what it is in GAPS. */
  ownPoints: Record<string, number>;
  /** Null unless the review is graded by hand. */
  byHand: HandFacts | null;
  /** Only where a claim was drafted by a model or written in the app. */
  authorship?: Authorship;
  /** Only where there are any: the cases that reword another, and the original questions that a model drafted. */
  variants?: number;
  draftedQuestions?: number;
}

export interface FactsInput {
  settings: RubricSettings;
  panel: Panel;
  /** Each edited claim as it was before its first edit, by id. One made in the app is as it was when its case was first judged. */
  unedited: ReadonlyMap<number, ClaimContent>;
}

function editsOf(claim: Claim, before: ClaimContent = claim): (keyof RubricEdits)[] {
  // A variant's copy changes with its original's claim, which is counted.
  if (claim.detail.inherited) return [];
  const isNew = before === claim ? !claim.detail.drafted : before.retired;
  if (claim.detail.added && isNew) return claim.retired ? [] : ['added'];
  if (claim.retired) return before.retired ? [] : ['retired'];
  return [
    ...(claim.text === before.text ? [] : (['reworded'] as const)),
    ...(claim.level === before.level ? [] : (['relevelled'] as const)),
  ];
}

/** Takes every answer of a review once, in any order. */
export class MethodsFactsTally {
  private readonly voters = new Set<string>();
  private readonly reviewers = new Set<string>();
  private readonly cases = new Set<number>();
  /** How many pairs have each number of votes. */
  private readonly pairsByVotes: number[] = [];
  private readonly pairs = { voted: 0, confirmed: 0, overruled: 0, withoutVerdict: 0, inBulk: 0, unresolved: 0 };
  private readonly irrelevant = { decided: 0, unresolved: 0 };
  private readonly leftOut: MethodsFacts['leftOut'] = { empty: 0, unjudged: 0, unscorable: 0 };
  private readonly edits: RubricEdits = { added: 0, reworded: 0, relevelled: 0, retired: 0 };
  private readonly ownPoints = new Map<string, number>();
  private readonly byHand: HandFacts | null;
  private readonly authorship = new AuthorshipTally();
  private variants = 0;
  private draftedQuestions = 0;

  constructor(private readonly input: FactsInput) {
    this.byHand = input.settings.byHand ? noHandFacts(input.settings.byHand) : null;
  }

  add({ record, assessment }: Assessed<RubricAssessment>): void {
    const { settings } = this.input;
    const scored = assessment.score !== null;
    if (!this.cases.has(record.case.id)) this.addCase(record);
    this.cases.add(record.case.id);
    if (assessment.items.length === 0 && record.answer.text?.trim() === '') this.leftOut.empty++;
    else if (assessment.awaitsRubric) this.leftOut.withoutRubric = (this.leftOut.withoutRubric ?? 0) + 1;
    else if (settings.scoring !== 'gaps' && assessment.gaps?.max_possible === 0) this.leftOut.unscorable++;
    else if (!scored) this.leftOut.unjudged++;
    for (const item of assessment.items) {
      if (isHarmKind(item.claim.kind)) continue;
      if (this.byHand && item.claim.kind === claimKinds.rubric) addHandFacts(this.byHand, item);
      if (item.claim.kind === claimKinds.rubric) this.addPair(item, scored);
      else if (item.claim.kind === claimKinds.passage && item.ruling.state === 'decided') this.irrelevant.decided++;
      else if (scored && settings.countIrrelevant && item.outcome === null) this.irrelevant.unresolved++;
    }
  }

  finish(): MethodsFacts {
    const { settings, panel } = this.input;
    const members = panel.judge ?? [];
    const judges = members.filter(({ id }) => this.voters.has(id));
    const { variants, draftedQuestions } = this;
    const authorship = this.authorship.finish();
    return {
      ...(authorship && { authorship }),
      ...(variants > 0 && { variants }),
      ...(draftedQuestions > 0 && { draftedQuestions }),
      judges,
      quorum: quorumOf(members, settings),
      reviewers: this.reviewers.size,
      pairs: { ...this.pairs, votedByAll: (judges.length > 0 && this.pairsByVotes[judges.length]) || 0 },
      irrelevant: this.irrelevant,
      leftOut: this.leftOut,
      edits: this.edits,
      byHand: this.byHand,
      ownPoints: Object.fromEntries([...this.ownPoints].sort(([a], [b]) => a.localeCompare(b, 'en'))),
    };
  }

  private addCase({ case: item, claims }: AnswerRecord): void {
    if (variantOf(item)) this.variants++;
    else if (item.detail.drafted) this.draftedQuestions++;
    this.authorship.add(item, claims);
    for (const claim of claims.filter(({ kind }) => kind === claimKinds.rubric)) {
      for (const edit of editsOf(claim, this.input.unedited.get(claim.id))) this.edits[edit]++;
    }
  }

  private addPair({ claim, points, votes, verdict, outcome, ruling }: Item, scored: boolean): void {
    const { pairs, pairsByVotes } = this;
    let cast = 0;
    for (const { judge, value } of votes) {
      if (value === null) continue;
      cast++;
      this.voters.add(judge);
    }
    if (cast > 0) pairs.voted++;
    pairsByVotes[cast] = (pairsByVotes[cast] ?? 0) + 1;
    if (this.input.settings.scoring === 'gaps' && points !== defaultPoints[claim.level])
      this.ownPoints.set(claim.level, points);
    for (const { reviewer, value } of ruling.current) if (value !== null) this.reviewers.add(reviewer);
    if (scored && outcome === null) pairs.unresolved++;
    if (ruling.state !== 'decided') return;
    if (verdict === null) pairs.withoutVerdict++;
    else if (verdict !== outcome) pairs.overruled++;
    else {
      pairs.confirmed++;
      if (ruling.standing.every(({ kind }) => kind === 'bulk')) pairs.inBulk++;
    }
  }
}
