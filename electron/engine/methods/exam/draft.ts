import { basename } from 'node:path';
import { sittingName } from '../../../../shared/methods/exam/describe';
import {
  examId,
  type Presentation,
  type Question,
  type Sitting,
  type SittingPrompt,
  sittingOf,
} from '../../../../shared/methods/exam/model';
import { orderOf } from '../../../../shared/methods/exam/order';
import { showsLetters } from '../../../../shared/methods/exam/prompts';
import type { Case, Detail, Model, Notice } from '../../../../shared/model';
import type { AnswerDraft, ReviewDraft } from '../../store/draft';
import { hashOf } from '../../store/hash';
import type { Exam } from './data/read-exam';
import { type EarlierReplies, withEarlierReply } from './earlier-replies';

/** One who sits the exam: a model to ask, or replies that exist already. */
export interface Entrant extends Pick<Sitting, 'model' | 'served' | 'variant' | 'asking'> {
  /** By the question's id. */
  replies?: ReadonlyMap<string, string>;
}

/** What a review holds before the new sittings are added. */
export interface Holdings {
  models: Pick<Model, 'name' | 'detail'>[];
  cases: Map<string, Pick<Case, 'position' | 'detail'>>;
  notices: Notice[];
  sample: boolean;
  source: Detail;
  replies: EarlierReplies;
  /** The order of the choices behind each stored reply to a shuffled question, by `orderKey`. */
  orders: Map<string, number[]>;
}

export const noHoldings: Holdings = {
  models: [],
  cases: new Map(),
  notices: [],
  sample: false,
  source: {},
  replies: new Map(),
  orders: new Map(),
};

export const orderKey = (sitting: string, caseKey: string): string => `${caseKey} ${sitting}`;

/** The key is no part of it, so correcting a key marks the same replies again and asks nothing. */
function caseKey(exam: Exam, { id, text, choices }: Question): string {
  return `q${hashOf(exam.name, exam.language, id, text, choices)}`;
}

function answerDraft(
  model: string,
  question: Question,
  asking: SittingPrompt | null,
  reply: string | null,
  shownOrder?: number[],
): AnswerDraft {
  const detail: Presentation = {
    // A reply's letters mean the order that the model saw, even if the rules of shuffling have changed since.
    order: shownOrder ?? orderOf(question, asking?.seed ?? null),
    labelled: asking === null || showsLetters(asking.template),
    predicted: asking === null,
  };
  const text = question.key.type === 'open' ? 'The reply agrees with the reference answer' : 'What the model meant';
  return { model, text: reply, claims: [{ key: 'meaning', kind: 'meaning', number: 1, text, level: '', detail }] };
}

/** The same sitting keeps its name, and so its replies. Any other gets a name that is free. */
function nameFor(sitting: Sitting, taken: Holdings['models']): string {
  const same = taken.find((model) => sittingOf(model).identity === sitting.identity);
  if (same) return same.name;
  const plain = sittingName(sitting);
  let name = plain;
  for (let copy = 2; taken.some((model) => model.name === name); copy++) name = `${plain} (${copy})`;
  return name;
}

/** Adds sittings to a review, and leaves those that it holds as they are. */
export function examDraft(exam: Exam, entrants: readonly Entrant[], held: Holdings): ReviewDraft {
  const questions = new Map(exam.questions.map((question) => [caseKey(exam, question), question]));
  const paper = hashOf([...questions.keys()].sort());
  const taken = [...held.models];
  const sittings = entrants.map(({ replies, ...entrant }) => {
    const identity = hashOf(paper, entrant, replies && [...replies].sort());
    const detail: Sitting = {
      ...entrant,
      identity,
      dataset: exam.name,
      language: exam.language,
      dropped: exam.dropped,
    };
    const name = nameFor(detail, taken);
    const isNew = !taken.some((model) => model.name === name);
    taken.push({ name, detail });
    return { name, detail, replies, isNew };
  });

  let last = [...held.cases.values()].reduce((most, { position }) => Math.max(most, position), 0);
  const notices = new Map([...held.notices, ...exam.notices].map((notice) => [notice.text.en, notice]));
  return {
    method: examId,
    title: exam.name,
    sample: held.sample,
    additive: true,
    source: exam.files[0] === undefined ? held.source : { fileName: basename(exam.files[0]) },
    settings: {},
    notices: [...notices.values()],
    models: sittings.map(({ name, detail }) => ({ name, detail })),
    cases: [...questions].map(([key, question]) => {
      const { text, ...detail } = question;
      const known = held.cases.get(key);
      // Reading the questions again without their metadata does not take it away.
      const given = Object.fromEntries(Object.entries(detail).filter(([, value]) => value !== undefined));
      const merged = { ...known?.detail, ...given };
      return {
        key,
        position: known?.position ?? ++last,
        question: text,
        category: String(merged.subject ?? merged.year ?? ''),
        detail: merged,
        claims: [],
        answers: sittings.map(({ name, detail: sitting, replies, isNew }) => {
          const reply = replies?.get(question.id) ?? null;
          const draft = answerDraft(name, question, sitting.asking, reply, held.orders.get(orderKey(name, key)));
          return isNew ? withEarlierReply(draft, sitting, question, held.replies) : draft;
        }),
      };
    }),
  };
}
