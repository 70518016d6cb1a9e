import {
  type Presentation,
  type Question,
  questionOf,
  type Sitting,
  sittingOf,
} from '../../../../shared/methods/exam/model';
import type { ReviewReader } from '../../review/reader';
import type { AnswerDraft } from '../../store/draft';
import { hashOf } from '../../store/hash';

type Reply = Pick<AnswerDraft, 'text' | 'detail' | 'votes' | 'decisions'>;

/** Replies, with the second readings and decisions on them, by all that was asked. */
export type EarlierReplies = Map<string, Reply>;

/** The same for two askings that differ only in the paper around the question, or in its number there. */
function askingKey(sitting: Sitting, { text, choices }: Question, { order }: Presentation): string {
  const { model, served, variant, asking, dataset, language } = sitting;
  return hashOf(model, served, variant, asking, dataset, language, text, choices, order);
}

/** What the models have replied so far. A later sitting, which may hold later decisions, wins. */
export function earlierReplies(reader: ReviewReader): EarlierReplies {
  const found: { key: string; sitting: number; reply: Reply }[] = [];
  for (const { record, assessment } of reader.answers()) {
    const [item] = assessment.items;
    const sitting = sittingOf(record.model);
    if (!item || !sitting.asking || record.answer.text === null) continue;
    const key = askingKey(sitting, questionOf(record.case), item.claim.detail as Presentation);
    const decisions = item.ruling.current.map(({ answerId: _answer, claimId: _claim, basis: _basis, ...decision }) => ({
      ...decision,
      claimKey: item.claim.key,
    }));
    const votes = item.votes
      .filter(({ value }) => value !== null)
      .map(({ judge, model, modelVersion, value, reason, at }) => ({
        claimKey: item.claim.key,
        judge,
        model,
        modelVersion,
        value,
        reason,
        at,
      }));
    const { text, detail } = record.answer;
    found.push({ key, sitting: record.model.id, reply: { text, detail, votes, decisions } });
  }
  return new Map(found.sort((a, b) => a.sitting - b.sitting).map(({ key, reply }) => [key, reply]));
}

/** An answer of a new sitting, with the reply that the model gave when it was asked just the same before. */
export function withEarlierReply(
  draft: AnswerDraft,
  sitting: Sitting,
  question: Question,
  earlier: EarlierReplies,
): AnswerDraft {
  const shown = draft.claims?.[0]?.detail as Presentation;
  const reply = earlier.get(askingKey(sitting, question, shown));
  if (!reply) return draft;
  const decisions = reply.decisions?.map((decision) => ({
    ...decision,
    uid: `c${hashOf(decision.uid, sitting.identity, question.id)}`,
    supersedes: [],
  }));
  return { ...draft, ...reply, decisions };
}
