import type { Item } from '../../../../../shared/assessment';
import { claimKinds, DISMISSED, MET, NOT_MET, type RubricAssessment } from '../../../../../shared/methods/rubric/model';
import type { Claim, Detail, Vote } from '../../../../../shared/model';
import { CELL_LIMIT, cellSafeJson, startOf } from '../../../export/cell-text';
import { withShortCitation } from './citations';
import { labelOf, REVIEW_NEEDED } from './format';

/** The most characters kept of each judge's words and of each claim's, and how much of each vote is kept. */
interface Budget {
  reasons: number;
  claims: number;
  votes: 'whole' | 'bare' | 'none';
}

const ALL = Number.POSITIVE_INFINITY;
const WHOLE: Budget = { reasons: ALL, claims: ALL, votes: 'whole' };
/** Tried in turn. Claims and their outcomes are never dropped. */
const budgets: Budget[] = [
  WHOLE,
  ...[1000, 500, 300, 200, 120, 60, 20].map((reasons): Budget => ({ ...WHOLE, reasons })),
  { reasons: 0, claims: ALL, votes: 'bare' },
  { reasons: 0, claims: 80, votes: 'bare' },
  { reasons: 0, claims: 80, votes: 'none' },
  { reasons: 0, claims: 0, votes: 'none' },
];
const SHORTENED = 'Text was shortened to fit this cell. It is whole on the Votes and Claims sheets.';

function cut(words: string, length: number): string {
  return words.length > length ? `${startOf(words, length)}…` : words;
}

function fitted(build: (budget: Budget) => unknown): string {
  for (const budget of budgets) {
    const json = cellSafeJson(JSON.stringify(build(budget)));
    if (json.length <= CELL_LIMIT) return json;
  }
  // Several hundred claims fit no cell at all. The workbook then keeps them whole on its sheet of long texts.
  return cellSafeJson(JSON.stringify(build(WHOLE)));
}

function resultOf(value: string | null): string {
  return value === null ? REVIEW_NEEDED : labelOf(value);
}

function decidedBy({ ruling }: Item): Detail {
  return ruling.state === 'decided'
    ? { decided_by: [...new Set(ruling.standing.map(({ reviewer }) => reviewer))] }
    : {};
}

function keysOf(claim: Claim): Detail {
  return { claim_key: claim.key, claim_number: claim.number };
}

/** A claim as a rubric cell has it, with whatever other fields it came with. */
export function rubricEntry(claim: Claim): Detail {
  const own = { claim: claim.text, level: claim.level };
  return { id: claim.number, ...own, ...withShortCitation(claim), ...own };
}

function voteEntry(vote: Vote, budget: Budget): Detail {
  const judgment = vote.value === null ? 'Error' : labelOf(vote.value);
  if (budget.votes === 'bare') return { model_id: vote.judge, explanation: '…', judgment };
  return {
    model_id: vote.judge,
    explanation: cut(vote.reason, budget.reasons),
    judgment,
    latency: vote.latencyMs / 1000,
    ...(vote.model !== '' && { model: vote.model }),
    ...(vote.quote !== '' && { quote: cut(vote.quote, budget.reasons) }),
  };
}

function claimEntry(item: Item, budget: Budget, first: boolean): Detail {
  const { claim } = item;
  const entry = rubricEntry(claim);
  const brief = { id: entry.id, claim: cut(claim.text, budget.claims), level: claim.level, type: entry.type };
  const note = budget !== WHOLE && first && { shortened: SHORTENED };
  const final = { final_results: resultOf(item.outcome) };
  if (budget.votes === 'none') return { ...brief, judge_results: { ...final, ...note } };
  const votes = item.votes.map((vote) => voteEntry(vote, budget));
  return {
    ...(budget.claims === ALL ? entry : brief),
    ...keysOf(claim),
    judge_results: {
      ...final,
      panel_result: resultOf(item.verdict),
      ...decidedBy(item),
      origin_results: votes,
      ...note,
    },
  };
}

export function judgedCell(items: readonly Item[]): string {
  return fitted((budget) => items.map((item, index) => claimEntry(item, budget, index === 0)));
}

export function summaryCell(items: readonly Item[]): string {
  const count = (outcome: string | null): number => items.filter((item) => item.outcome === outcome).length;
  return `Total: ${items.length}, Met: ${count(MET)}, Not Met: ${count(NOT_MET)}, Error: ${count(null)}`;
}

function extractorReason({ detail }: Claim, budget: Budget): string {
  return cut(typeof detail.reason === 'string' ? detail.reason : '', budget.reasons);
}

function passageEntry({ claim }: Item, budget: Budget): Detail {
  return { content: cut(claim.text, budget.claims), reasoning: extractorReason(claim, budget), ...keysOf(claim) };
}

function gradeEntry(item: Item, strategy: string, budget: Budget): Detail {
  const { claim, votes, outcome } = item;
  const content = cut(claim.text, budget.claims);
  const reason = item.ruling.standing[0]?.comment || votes.find((vote) => vote.value === outcome)?.reason;
  const results = votes.map((vote) => ({
    content: budget === WHOLE ? content : cut(content, budget.reasons),
    level: vote.value ?? 'Error',
    reasoning: cut(vote.reason, budget.reasons),
    model_id: vote.judge,
  }));
  return {
    content,
    original_reasoning: extractorReason(claim, budget),
    final_level: resultOf(outcome),
    // GAPS writes this word for every grade.
    final_severity: 'Medium',
    reasoning: cut(reason ?? '', budget.reasons),
    model_results: budget.votes === 'none' ? [] : results,
    voting_strategy: strategy,
    panel_level: resultOf(item.verdict),
    ...decidedBy(item),
    ...keysOf(claim),
  };
}

/** Null when the answer was never searched for irrelevant content. */
export function irrelevantCell(items: readonly Item[], strategy: string): string | null {
  const screening = items.find((item) => item.claim.kind === claimKinds.screening);
  const passages = items.filter((item) => item.claim.kind === claimKinds.passage);
  if (!screening && passages.length === 0) return null;
  const kept = passages.filter((item) => item.outcome !== DISMISSED);
  const dismissed = passages.filter((item) => item.outcome === DISMISSED);
  return fitted((budget) => ({
    extracted_contents: kept.map((item) => passageEntry(item, budget)),
    final_grades: kept.map((item) => gradeEntry(item, strategy, budget)),
    ...(dismissed.length > 0 && { dismissed_contents: dismissed.map((item) => passageEntry(item, budget)) }),
    ...(screening?.outcome === null && { extraction: REVIEW_NEEDED }),
    ...(budget !== WHOLE && { shortened: SHORTENED }),
  }));
}

/** An answer with no verdict has no score, which must not be read as 0. Its deductions, if any, are still given. */
export function scoreObject({ gaps, score, items }: RubricAssessment): Record<string, number | null> | null {
  if (score) return gaps;
  if (!gaps || items.every((item) => item.outcome === null)) return null;
  return { ...gaps, final_total_score: null, normalized: null, normalized_low: null, normalized_high: null };
}
