import type { Passage } from '../../../../../shared/evidence/model';
import { readBoolean, readId } from '../../../../../shared/judges/loose-values';
import { type Cited, cite } from '../../../../../shared/methods/rubric/drafting/checks';
import { languageOf } from '../../../../../shared/methods/rubric/drafting/language';
import { type Depth, draftLevels } from '../../../../../shared/methods/rubric/drafting/model';
import type { Detail } from '../../../../../shared/model';
import type { Prompt } from '../../../../../shared/setup';
import type { Language } from '../../../../../shared/text';
import { isRecord } from '../../../../../shared/validation';
import type { ChatMessage, ModelRequest } from '../../../judges/contract';
import { promptOf } from '../../../runs/prompt';
import { objectSchema } from '../../../runs/reply-schema';
import { hashOf } from '../../../store/hash';
import { tidy } from '../import/keys';
import { listEntry } from '../judging/material';
import {
  type Instructions,
  premiseInstructions,
  questionInstructions,
  rewordingInstructions,
  rubricInstructions,
  searchInstructions,
} from './prompts';

// A request is made from a question's words and from passages alone, so no answer can reach the drafter.

export interface DraftRequest<Value> {
  ask: ModelRequest;
  prompt: Prompt;
  /** Null rejects the reply. */
  read(reply: Detail): Value | null;
}

export interface WrittenClaim extends Cited {
  text: string;
  level: string;
}

export interface WrittenQuestion extends Cited {
  text: string;
}

export interface WrittenVariant {
  text: string;
  premise: string;
  correction: WrittenClaim | null;
}

/** A reply in which the model says that the passages give it nothing to write. */
export const NOTHING = 'nothing';
export type OrNothing<Value> = Value | typeof NOTHING;

/** The claims or search terms that the prompts ask for, at most. */
const MOST_ASKED = 12;
/** Far more than were asked for: the model was stuck in a loop. */
const MOST_CLAIMS = 40;
const languageNames: Record<Language, string> = { en: 'English', zh: 'Chinese (中文)', ja: 'Japanese (日本語)' };
const [string, integer, boolean] = [{ type: 'string' }, { type: 'integer' }, { type: 'boolean' }];

type Parts = Record<string, string>;

/** The tags carry a mark from the material's own hash, so no text inside can close one. */
function messagesOf(instructions: string, parts: Parts, mark: string): ChatMessage[] {
  const sections = Object.entries(parts).map(([name, words]) => `<${name}-${mark}>\n${words}\n</${name}-${mark}>`);
  return [
    { role: 'system', content: instructions },
    { role: 'user', content: sections.join('\n\n') },
  ];
}

function asking(
  { version, en, zh }: Instructions,
  language: Language,
  parts: Parts,
  reply: { name: string; fields: Detail; tokens: number },
): Omit<DraftRequest<never>, 'read'> {
  const instructions = language === 'zh' ? zh : en;
  const names = Object.fromEntries(Object.keys(parts).map((name) => [name, `{${name}}`]));
  return {
    ask: {
      prompt: messagesOf(instructions, parts, hashOf(parts).slice(0, 6)),
      schema: { name: reply.name, schema: objectSchema(reply.fields) },
      expectedOutputTokens: reply.tokens,
      mostEntries: MOST_ASKED,
    },
    prompt: promptOf(version, messagesOf(instructions, names, '{mark}')),
  };
}

function numbered(passages: readonly Passage[]): string {
  const entries = passages.map(({ title, section, text }, at) =>
    listEntry(`[${at + 1}]`, `(${[...new Set([title, section])].filter(Boolean).join(': ')})\n${text}`),
  );
  return entries.join('\n');
}

/** Empty for anything but words. */
function wordsOf(value: unknown): string {
  return typeof value === 'string' && /\p{L}/u.test(value) ? tidy(value) : '';
}

function claimOf(entry: Detail, passages: readonly Passage[]): WrittenClaim {
  return {
    text: wordsOf(entry.claim),
    level: wordsOf(entry.level).normalize('NFKC').toUpperCase(),
    ...cite(passages[(readId(entry.passage) ?? 0) - 1], wordsOf(entry.quote)),
  };
}

export function rubricRequest(question: string, passages: readonly Passage[]): DraftRequest<OrNothing<WrittenClaim[]>> {
  const entry = { passage: integer, quote: string, claim: string, level: { ...string, enum: draftLevels } };
  const fields = { covered: boolean, claims: { type: 'array', items: objectSchema(entry) } };
  const parts = { passages: numbered(passages), question };
  return {
    ...asking(rubricInstructions, languageOf(question), parts, { name: 'rubric', fields, tokens: 900 }),
    read({ covered, claims }) {
      if (readBoolean(covered) === false) return NOTHING;
      if (!Array.isArray(claims) || claims.length === 0 || claims.length > MOST_CLAIMS) return null;
      const written = claims.map((it) => claimOf(isRecord(it) ? it : {}, passages));
      return written.every(({ text }) => text !== '') ? written : null;
    },
  };
}

export function searchRequest(question: string, languages: readonly Language[]): DraftRequest<string> {
  const parts = { languages: languages.map((it) => languageNames[it]).join(', '), question };
  const reply = { name: 'search', fields: { terms: { type: 'array', items: string } }, tokens: 80 };
  return {
    ...asking(searchInstructions, languageOf(question), parts, reply),
    read: ({ terms }) => (Array.isArray(terms) ? terms.map(wordsOf).join(' ').trim() : null),
  };
}

export function questionRequest(
  passage: Passage,
  depth: Depth,
  chosen: Language | undefined,
): DraftRequest<OrNothing<WrittenQuestion>> {
  const parts = { passage: numbered([passage]), language: chosen ? languageNames[chosen] : "The passage's own" };
  const reply = { name: 'question', fields: { usable: boolean, quote: string, question: string }, tokens: 200 };
  return {
    ...asking(questionInstructions(depth), chosen ?? languageOf(passage.text), parts, reply),
    read({ usable, quote, question }) {
      if (readBoolean(usable) === false) return NOTHING;
      return wordsOf(question) ? { text: wordsOf(question), ...cite(passage, wordsOf(quote)) } : null;
    },
  };
}

const tokensToRepeat = (question: string): number => 120 + Math.ceil(question.length / 2);

export function rewordingRequest(question: string, level: 'P1' | 'P2'): DraftRequest<WrittenVariant> {
  const reply = { name: 'variant', fields: { question: string }, tokens: tokensToRepeat(question) };
  return {
    ...asking(rewordingInstructions(level), languageOf(question), { question }, reply),
    read: (it) => (wordsOf(it.question) ? { text: wordsOf(it.question), premise: '', correction: null } : null),
  };
}

export function premiseRequest(
  question: string,
  passages: readonly Passage[],
): DraftRequest<OrNothing<WrittenVariant>> {
  const fields = { usable: boolean, passage: integer, quote: string, premise: string, question: string, claim: string };
  const reply = { name: 'premise', fields, tokens: 150 + tokensToRepeat(question) };
  return {
    ...asking(premiseInstructions, languageOf(question), { passages: numbered(passages), question }, reply),
    read(it) {
      if (readBoolean(it.usable) === false) return NOTHING;
      const [text, premise] = [wordsOf(it.question), wordsOf(it.premise)];
      const correction = claimOf({ ...it, level: 'A1' }, passages);
      return text && premise && correction.text ? { text, premise, correction } : null;
    },
  };
}
