import { claimKinds, SCREENED } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord } from '../../../../../shared/model';
import { quoteFinder, type Span } from '../../../../../shared/quote';
import type { Outcome } from '../../../judges/contract';
import type { Destination, PlanInput, PlannedTask, Step } from '../../../runs/contract';
import { failedVote } from '../../../runs/failed-vote';
import { expectedUse } from '../../../runs/spending';
import { hashOf } from '../../../store/hash';
import type { NewVote } from '../../../store/store';
import { ballotRequest } from './ballot';
import {
  extractionRequest,
  extractionWording,
  type FoundPassage,
  gradeBallot,
  readPassages,
} from './irrelevant-prompts';
import { templateAbout } from './material';
import { itemsOfKind, votingTasks } from './voting';

/** For the estimate only: the share of answers that are expected to have passages to grade. */
const EXPECTED_SHARE_WITH_PASSAGES = 0.7;

const graderIds = ({ panel }: PlanInput): string[] => (panel.grader ?? []).map((member) => member.id);

/** An answer's passages go to each grader in one request. Words that are not in the answer are left to the reviewer. */
function gradingTasks(record: AnswerRecord, input: PlanInput): PlannedTask[] {
  const passages = itemsOfKind(record, claimKinds.passage, input).filter(
    ({ claim, ruling }) => !claim.detail.notInAnswer && !(claim.detail.added && ruling.state === 'decided'),
  );
  return graderIds(input).flatMap((grader) =>
    votingTasks(grader, gradeBallot, record, passages, Math.max(1, passages.length)),
  );
}

/** A passage that is listed twice, or lies within another, would cost its points twice. */
function distinctPassages(answer: string, found: FoundPassage[]): (FoundPassage & { span: Span | null })[] {
  const findQuote = quoteFinder(answer);
  const located = found.map((passage) => {
    const spans = findQuote(passage.text);
    return { ...passage, span: spans && { start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0 } };
  });
  const covers = (a: (typeof located)[number], b: (typeof located)[number]): boolean =>
    a.span && b.span ? a.span.start <= b.span.start && b.span.end <= a.span.end : a.text === b.text;
  return located.filter(
    (passage, at) =>
      !located.some((other, otherAt) => covers(other, passage) && (otherAt < at || !covers(passage, other))),
  );
}

type Screening = Pick<NewVote, 'claimId' | 'basis'>;

function screeningVote(
  outcome: Outcome<FoundPassage[]>,
  { store, record }: Destination,
  screening: Screening,
): NewVote {
  const { id: answerId, caseId, text: answer } = record.answer;
  const subject = { answerId, ...screening };
  if (outcome.type === 'failure') return { ...subject, ...failedVote(outcome) };
  const keys = distinctPassages(answer ?? '', outcome.value).map(({ text, reason, span }) => {
    const known = record.claims.find((claim) => claim.kind === claimKinds.passage && claim.text === text);
    if (known) return known.key;
    const key = `passage-${hashOf(text)}`;
    const detail = { reason, extracted: true, ...(span ? {} : { notInAnswer: true }) };
    if (store.findClaim(caseId, answerId, key) === undefined) {
      store.addClaim({ key, caseId, answerId, kind: claimKinds.passage, text, detail });
    }
    return key;
  });
  return { ...subject, value: SCREENED, reason: '', detail: { passages: keys } };
}

export const extractionStep: Step<Screening, FoundPassage[]> = {
  batchable: true,
  question(_task, record, input) {
    const [screening] = itemsOfKind(record, claimKinds.screening, input);
    if (screening?.outcome !== null) return null;
    return {
      ask: extractionRequest(record, itemsOfKind(record, claimKinds.rubric, input)),
      prompt: templateAbout(record, extractionWording),
      about: { claimId: screening.claim.id, basis: screening.basis },
    };
  },
  read: (_request, reply) => readPassages(reply),
  save: ({ about }, outcome, destination) =>
    destination.store.addVotes(destination.voter, [screeningVote(outcome, destination, about)]),
  next: (_task, { read }, input) => gradingTasks(read(), input),
};

/** The extraction where it is missing, and then the grades that are. */
export function irrelevantTasks(record: AnswerRecord, input: PlanInput): PlannedTask[] {
  const extractor = input.panel.extractor?.[0]?.id;
  const [screening] = itemsOfKind(record, claimKinds.screening, input);
  if (extractor === undefined || screening?.outcome !== null) return gradingTasks(record, input);

  const claims = itemsOfKind(record, claimKinds.rubric, input);
  const grading = graderIds(input).map((grader) => {
    const { inputTokens, outputTokens } = expectedUse(grader, ballotRequest(gradeBallot, record, claims.slice(0, 2)));
    const share = EXPECTED_SHARE_WITH_PASSAGES;
    return { recipient: grader, requests: share, inputTokens: share * inputTokens, outputTokens: share * outputTokens };
  });
  return [
    {
      step: claimKinds.screening,
      recipient: extractor,
      answerId: record.answer.id,
      claimIds: [screening.claim.id],
      expected: [expectedUse(extractor, extractionRequest(record, claims)), ...grading],
    },
  ];
}
