import { combineGrades } from '../../../../../shared/methods/rubric/grading';
import { judgedMessages as messages } from '../../../../../shared/methods/rubric/messages/import-judged';
import {
  claimKinds,
  DISMISSED,
  type Grade,
  grades,
  SCREENED,
  SCREENING_KEY,
  type VotingStrategy,
  votingStrategies,
} from '../../../../../shared/methods/rubric/model';
import { isRecord } from '../../../../../shared/validation';
import type { ClaimDraft } from '../../../store/draft';
import type { CellPlace } from './findings';
import { deciderOf, type JudgedAnswer, keepAsDecision, resultAt } from './judged-answer';
import { keyMaker } from './keys';
import { type ResultCell, recordsIn, stringOf, voterNames } from './result-cell';

type Fields = Record<string, unknown>;

export interface Passage {
  claim: ClaimDraft;
  graded: Fields | undefined;
  dismissed: boolean;
}

/** GAPS does not record which model extracted. */
const EXTRACTOR = 'extractor';
/** The reasons that GAPS writes beside the S1 that it gives when a grading fails. */
const FAILED_GRADING = /^(Assessment failed|Parsing failed$|Default level$)/;

export function readGrade(written: unknown): Grade | null {
  const level = stringOf(written).normalize('NFKC').trim().toUpperCase();
  return grades.find((grade) => grade === level) ?? null;
}

function strategyOf(graded: Fields | undefined): VotingStrategy | undefined {
  return votingStrategies.find((strategy) => strategy === graded?.voting_strategy);
}

/** Every graded passage, then those that were only extracted or were dismissed. */
export function passagesIn(cell: ResultCell): Passage[] {
  const results = isRecord(cell.value) ? cell.value : {};
  const graded = recordsIn(results.final_grades, cell);
  const dismissed = recordsIn(results.dismissed_contents, cell);
  const unmatched = new Map<string, number>();
  for (const { content } of [...graded, ...dismissed])
    unmatched.set(stringOf(content), (unmatched.get(stringOf(content)) ?? 0) + 1);
  const ungraded = recordsIn(results.extracted_contents, cell).filter(({ content }) => {
    const left = unmatched.get(stringOf(content)) ?? 0;
    unmatched.set(stringOf(content), left - 1);
    return left <= 0;
  });
  const keyOf = keyMaker();
  const passage = (fields: Fields, index: number): Passage => {
    const text = stringOf(fields.content);
    const isGraded = index < graded.length;
    const claim: ClaimDraft = {
      key: stringOf(fields.claim_key) || `passage-${keyOf(text).key}`,
      kind: claimKinds.passage,
      number: typeof fields.claim_number === 'number' ? fields.claim_number : index + 1,
      text,
      level: '',
      detail: {
        reason: stringOf(isGraded ? fields.original_reasoning : (fields.original_reasoning ?? fields.reasoning)),
      },
    };
    return { claim, graded: isGraded ? fields : undefined, dismissed: index >= graded.length + ungraded.length };
  };
  return [...graded, ...ungraded, ...dismissed].map(passage);
}

/** Returns how many gradings had failed. */
function readGrades(judged: JudgedAnswer, claim: ClaimDraft, graded: Fields, spot: CellPlace): number {
  const results = recordsIn(graded.model_results);
  const graders = voterNames(results);
  let failed = 0;
  for (const [index, result] of results.entries()) {
    const reason = stringOf(result.reasoning);
    const level = readGrade(result.level);
    const failure = level === 'S1' && FAILED_GRADING.test(reason);
    if (failure) failed++;
    const value = failure ? null : level;
    judged.answer.votes.push({
      claimKey: claim.key,
      judge: graders[index] ?? '',
      model: stringOf(result.model),
      value,
      reason,
    });
  }
  const stated = readGrade(graded.final_level ?? graded.level);
  const given = results.flatMap((result) => readGrade(result.level) ?? []);
  const decider = deciderOf(graded);
  if (stated !== null && decider) keepAsDecision(judged, claim.key, stated, decider);
  else if (stated !== null && stated !== combineGrades(given, strategyOf(graded) ?? judged.settings.votingStrategy)) {
    keepAsDecision(judged, claim.key, stated);
    if (given.length === 0) judged.findings.warnOnce('no votes', spot, messages.noVotes);
    else judged.findings.warn(spot, messages.edited(stated));
  }
  return failed;
}

/** Returns the voting strategy that the cell names. */
export function readJudgedPassages(judged: JudgedAnswer): VotingStrategy | undefined {
  const cell = resultAt(judged, 'irrelevant');
  const { answer, findings } = judged;
  if (cell.value === null && !cell.broken) return undefined;
  const results = isRecord(cell.value) ? cell.value : {};
  const listed = results.extracted_contents ?? results.final_grades;
  const screened = Array.isArray(listed) && cell.isWhole(listed) && !results.error && !results.extraction;
  answer.votes.push({
    claimKey: SCREENING_KEY,
    judge: EXTRACTOR,
    value: screened ? SCREENED : null,
    reason: screened ? '' : stringOf(results.error) || 'The workbook holds no whole list of passages.',
  });

  const passages = passagesIn(cell);
  let failed = 0;
  for (const { claim, graded, dismissed } of passages) {
    answer.claims.push(claim);
    if (graded) failed += readGrades(judged, claim, graded, cell.spot);
    else if (dismissed) keepAsDecision(judged, claim.key, DISMISSED);
    else if (!cell.broken) findings.warn(cell.spot, messages.ungradedPassage(claim.number));
  }
  const graded = passages.filter((passage) => passage.graded).length;
  if (cell.broken) findings.warn(cell.spot, messages.cutPassages(graded, passages.length - graded));
  else if (!screened) findings.warn(cell.spot, messages.failedExtraction);
  if (failed > 0) findings.warn(cell.spot, messages.failedGradings(failed));
  return strategyOf(passages[0]?.graded);
}
