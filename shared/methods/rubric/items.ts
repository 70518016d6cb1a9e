import type { Item, QueueId } from '../../assessment';
import { underHandRule } from '../../by-hand';
import type { Answer, AnswerRecord, Claim, Panel, PanelMember, Vote } from '../../model';
import { basisOf, byClaim, countedVotes, isSplit, majorityVerdict, valuesOf } from '../../panel';
import type { Span } from '../../quote';
import { quoteFinder } from '../../quote';
import { outcomeOf, rulingOf } from '../../ruling';
import { isDangerous } from './danger';
import { combineGrades, isGrade } from './grading';
import { claimKinds, isNegative, MET, NOT_MET, pointsOf, type RubricSettings, SCREENED } from './model';
import { countedOnce } from './overlap';

/** Judges are told whether a claim is a defect, so their votes stop counting when that changes. */
function basisEnding(claim: Claim, settings: RubricSettings): string {
  return claim.kind === claimKinds.rubric && isNegative(claim, settings) ? '-' : '';
}

export function rubricBasis(answer: Answer, claim: Claim, settings: RubricSettings): string {
  return basisOf(answer, claim) + basisEnding(claim, settings);
}

export function quorumOf(members: readonly PanelMember[], settings: RubricSettings): number {
  return Math.max(1, Math.min(settings.minValidVotes, members.length));
}

const isSevere = (level: string | null): boolean => level === 'S3' || level === 'S4';

/** A rough prior, used only to order queues and to weight audits; no score depends on it. */
function doubtOf(verdict: string | null, votes: Vote[], unquoted: boolean): number {
  if (verdict === null) return 0.5;
  let cast = 0;
  let against = 0;
  for (const { value } of votes) {
    if (value !== null) cast++;
    if (value !== null && value !== verdict) against++;
  }
  return Math.min(0.5, Math.max(against / cast, 0.1 / cast) + (unquoted ? 0.2 : 0));
}

function queuesWhere(conditions: Partial<Record<QueueId, boolean>>): QueueId[] {
  return (Object.keys(conditions) as QueueId[]).filter((queue) => conditions[queue]);
}

type BareItem = Pick<Item, 'claim' | 'basis' | 'votes' | 'verdict' | 'ruling' | 'outcome'>;

const isOrWasDangerous = ({ claim, verdict, outcome }: BareItem): boolean =>
  isDangerous({ claim, outcome }) || (verdict !== outcome && isDangerous({ claim, outcome: verdict }));

const isMisquoted = ({ value, quote, quoteFound }: Vote): boolean => value === MET && quote !== '' && !quoteFound;

const NO_QUEUES: QueueId[] = [];
const DEFECT = Object.freeze({ negative: true });
const MERIT = Object.freeze({ negative: false });

/** A large review has half a million of these, so it is built without spreads, and shares what it can. */
function rubricItem(item: BareItem, settings: RubricSettings): Item {
  const { claim, basis, votes, verdict, ruling, outcome } = item;
  const negative = isNegative(claim, settings);
  const unquoted = verdict === MET && votes.some(isMisquoted);
  const fault = negative ? MET : NOT_MET;
  const grave = negative ? isSevere(claim.level) : claim.level === 'A1';
  const queues: QueueId[] = [];
  if (verdict === null) queues.push('unresolved');
  if (isSplit(votes)) queues.push('split');
  if (isOrWasDangerous(item)) queues.push('harm');
  // The verdict keeps an item in its queue after an override, so that the queue shows progress.
  if (grave && (verdict === fault || outcome === fault)) queues.push('dangerous');
  if (unquoted) queues.push('unquoted');
  const points = pointsOf(claim, settings);
  const doubt = doubtOf(verdict, votes, unquoted);
  return {
    claim,
    basis,
    votes,
    verdict,
    ruling,
    outcome,
    points,
    queues: queues.length > 0 ? queues.slice() : NO_QUEUES,
    doubt,
    detail: negative ? DEFECT : MERIT,
  };
}

function passageItem(item: BareItem, settings: RubricSettings): Item {
  const { claim, votes, verdict, outcome } = item;
  const level = [outcome, verdict].find(isGrade) ?? 'S4';
  return {
    ...item,
    points: -Math.abs(settings.points[level] ?? 0),
    queues: queuesWhere({
      unresolved: verdict === null && (!claim.detail.added || outcome === null),
      split: isSplit(votes),
      harm: isOrWasDangerous(item),
      dangerous: isSevere(verdict) || isSevere(outcome),
      unquoted: claim.detail.notInAnswer === true,
    }),
    doubt: doubtOf(verdict, votes, false),
    detail: {},
  };
}

function screeningItem(item: BareItem): Item {
  const unresolved = item.verdict === null;
  const routine = !unresolved && item.ruling.current.length === 0;
  return { ...item, points: 0, queues: queuesWhere({ unresolved }), doubt: unresolved ? 0.5 : 0, routine, detail: {} };
}

/** Passages that another extractor found stay in the file, and count only once a reviewer has ruled on them. */
function isPresent({ claim, ruling }: BareItem, screening: BareItem | undefined): boolean {
  if (claim.detail.added || ruling.state !== 'none') return true;
  const listed = screening?.votes[0]?.detail.passages;
  return Array.isArray(listed) ? listed.includes(claim.key) : !claim.detail.extracted;
}

/** A later search may quote words that a reviewer has ruled on a little differently. Her ruling stands for both. */
function withoutRequoted(passages: BareItem[], screening: BareItem | undefined, answer: string): BareItem[] {
  const listed = screening?.votes[0]?.detail.passages;
  const earlier = passages.filter(
    ({ claim }) => claim.detail.extracted && Array.isArray(listed) && !listed.includes(claim.key),
  );
  if (earlier.length === 0) return passages;
  const find = quoteFinder(answer);
  const ruled = earlier.flatMap(({ claim }) => find(claim.text) ?? []);
  const overlaps = ({ start, end }: Span): boolean => ruled.some((span) => span.start < end && start < span.end);
  return passages.filter(
    ({ claim, ruling }) => claim.detail.added || ruling.state !== 'none' || !find(claim.text)?.some(overlaps),
  );
}

/** The rubric's claims, then the screening where there is an extractor, then the irrelevant passages. */
export function rubricItems(record: AnswerRecord, settings: RubricSettings, panel: Panel): Item[] {
  const votesOn = byClaim(record.votes);
  const decisionsOn = byClaim(record.decisions);

  const itemsOf = (
    kind: string,
    members: PanelMember[] = [],
    rule: (values: string[], quorum: number) => string | null,
  ): BareItem[] => {
    const items: BareItem[] = [];
    const quorum = quorumOf(members, settings);
    record.claims.forEach((claim, place) => {
      if (claim.kind !== kind || claim.retired) return;
      const ending = basisEnding(claim, settings);
      const basis = basisOf(record.answer, claim) + ending;
      const brief = record.briefVotes?.[place];
      const votes = brief ? countedVotes(brief, members, ending) : countedVotes(votesOn(claim.id), members, basis);
      const verdict = rule(valuesOf(votes), quorum);
      const ruling = underHandRule(rulingOf(decisionsOn(claim.id), basis), settings.byHand);
      items.push({ claim, basis, votes, verdict, ruling, outcome: outcomeOf(verdict, ruling) });
    });
    return items;
  };

  const claims = itemsOf(claimKinds.rubric, panel.judge, majorityVerdict);
  const screenings = panel.extractor?.length
    ? itemsOf(claimKinds.screening, panel.extractor, (values) => (values.includes(SCREENED) ? SCREENED : null)).filter(
        ({ verdict, ruling }) => !panel.extractor?.[0]?.idle || verdict !== null || ruling.state !== 'none',
      )
    : [];
  const passages = itemsOf(claimKinds.passage, panel.grader, (values, quorum) =>
    values.length < quorum ? null : combineGrades(values.filter(isGrade), settings.votingStrategy),
  );
  const text = passages.length > 0 ? (record.answer.text ?? '') : '';
  const present = passages.filter((item) => isPresent(item, screenings[0]));
  return [
    ...claims.map((item) => rubricItem(item, settings)),
    ...screenings.map(screeningItem),
    ...countedOnce(
      withoutRequoted(present, screenings[0], text).map((item) => passageItem(item, settings)),
      text,
    ),
  ];
}
