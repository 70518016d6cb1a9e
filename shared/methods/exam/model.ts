import type { Case, Claim, Model } from '../../model';

export const examId = 'exam';

export const examLanguages = ['ja', 'en'] as const;
export type ExamLanguage = (typeof examLanguages)[number];

/** Why a question was left out of a sitting. All but `unreadable` and `untranslated` are the harness's own filter. */
export const dropReasons = ['image', 'text_only', 'choice_count', 'too_long', 'untranslated', 'unreadable'] as const;
export type DropReason = (typeof dropReasons)[number];
export type Dropped = Partial<Record<DropReason, number>>;

export type Key =
  /** `either`: any one of the choices is right by itself. */
  | { type: 'choice'; choices: number[]; either?: boolean }
  | { type: 'number'; digits: string }
  | { type: 'open'; reference: string };

/** A case's `detail`. Choices are in the data's own order, and named by their 0-based place in it. */
export type QuestionDetail = {
  id: string;
  choices: string[];
  key: Key;
  points?: number;
  year?: string;
  subject?: string;
  /** Choices that count against a candidate in the real exam ("kinki"). */
  prohibited?: number[];
  /** The share of students who were right, from 0 to 1. */
  students?: number;
  /** Set on a question that only predictions reach, since the harness never asks it. */
  filtered?: DropReason;
};

export interface Question extends QuestionDetail {
  text: string;
}

export interface Template {
  system?: string;
  user: string;
  /** For questions that have no choices. */
  open: string;
}

/** How a model is asked. */
export interface SittingPrompt {
  prompt: string;
  template: Template;
  /** A base model, which continues the prompt at `/completions`. */
  completions: boolean;
  /** Null leaves the choices in their own order. */
  seed: number | null;
}

/** A model's `detail`: one model on one data set under one set of conditions. */
export type Sitting = {
  /** A hash of the paper and of everything that could change a reply. */
  identity: string;
  /** The id by which the model is reached, or the name of a set of predictions. */
  model: string;
  /** The model that the id named when the sitting began. */
  served: string;
  /** The adapter or quantisation that the server was said to run. */
  variant: string;
  dataset: string;
  language: ExamLanguage;
  dropped: Dropped;
  /** Null for ready-made predictions. */
  asking: SittingPrompt | null;
};

/** The `detail` of an answer's one claim: how the question was put. */
export type Presentation = {
  /** For each choice as shown, its place in the data's own order. */
  order: number[];
  /** Whether the prompt gave the choices letters. */
  labelled: boolean;
  /** The reply is a ready-made prediction. */
  predicted: boolean;
};

export function presentationOf({ detail }: Pick<Claim, 'detail'>): Presentation {
  return detail as Presentation;
}

export function questionOf({ question, detail }: Pick<Case, 'question' | 'detail'>): Question {
  return { ...(detail as QuestionDetail), text: question };
}

export function sittingOf({ detail }: Pick<Model, 'detail'>): Sitting {
  return detail as Sitting;
}

export function letterOf(place: number): string {
  return String.fromCharCode(65 + place);
}

/** How many choices the question asks for. */
export function wantedBy({ key }: Pick<Question, 'key'>): number {
  return key.type === 'choice' && !key.either ? key.choices.length : 1;
}

export function shownChoices({ choices }: Pick<Question, 'choices'>, order: readonly number[]): string[] {
  return order.map((place) => choices[place] ?? '');
}

/** The key in words, as the harness writes it. */
export function goldOf({ key, choices }: Pick<Question, 'key' | 'choices'>): string {
  if (key.type === 'choice') return key.choices.map((place) => choices[place]).join(',');
  return key.type === 'number' ? key.digits : key.reference;
}
