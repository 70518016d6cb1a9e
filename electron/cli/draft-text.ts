import type { DraftCounts, DraftingStatus, DraftList, Flag } from '../../shared/methods/rubric/drafting/model';
import { counted, formatCount } from '../../shared/text';

const QUESTION_SHOWN = 70;

const plainFlags = (flags: readonly Flag[]): object[] => flags.map((flag) => ({ ...flag, text: flag.text.en }));

/** The drafts for a script, with every message in English. */
export function draftsJson({ cases, canUndo: _, ...counts }: DraftList, status: DraftingStatus): object {
  const { state, requests, inputTokens, outputTokens, cost, failures } = status;
  return {
    ...{ state, counts, failures, requests, inputTokens, outputTokens, cost },
    cases: cases.map(({ draft, reason, claims, ...rest }) => ({
      ...rest,
      draft: draft && { ...draft, flags: plainFlags(draft.flags) },
      reason: reason?.en ?? null,
      claims: claims.map((claim) => ({ ...claim, flags: plainFlags(claim.flags) })),
    })),
  };
}

function countsLine(noun: string, { waiting, blocked, accepted, rejected }: DraftCounts): string[] {
  if (waiting + accepted + rejected === 0) return [];
  const parts = [
    `${formatCount(waiting)} not yet approved${blocked > 0 ? ` (${formatCount(blocked)} failed a check)` : ''}`,
    ...(accepted > 0 ? [`${formatCount(accepted)} approved`] : []),
    ...(rejected > 0 ? [`${formatCount(rejected)} rejected`] : []),
  ];
  return [`${counted(waiting + accepted + rejected, noun)}: ${parts.join(', ')}.`];
}

export function draftsText({ cases, claims, questions }: DraftList, review: string): string {
  const without = cases.flatMap(({ question, reason, draft }) => {
    const words = [...question.replace(/\s+/g, ' ')];
    const shown = words.length > QUESTION_SHOWN ? `${words.slice(0, QUESTION_SHOWN).join('')}…` : words.join('');
    return reason && draft?.state !== 'rejected' ? [`No rubric was drafted for "${shown}": ${reason.en}`] : [];
  });
  const lines = [...countsLine('drafted question', questions), ...countsLine('drafted claim', claims), ...without];
  if (lines.length === 0) return 'There are no drafts: every question has a rubric already.';
  if (claims.waiting + questions.waiting === 0) return lines.join('\n');
  return [
    ...lines,
    'A draft counts for nothing until a clinician approves it, and the quality of drafts has not been measured.',
    `To approve them: second-opinion open "${review}"`,
  ].join('\n');
}
