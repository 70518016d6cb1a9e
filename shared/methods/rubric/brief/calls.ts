import { z } from 'zod';
import { call, filePath, review } from '../../../api/call';
import type { ModelReport } from '../../../api/results';
import { languages, type Text } from '../../../text';
import { type Brief, type BriefFacts, type Signing, wordsSchema } from './model';

export const briefFormats = ['docx', 'html'] as const;

export interface WrittenBrief {
  fingerprint: string;
  signing: Signing;
  conclusion: Text;
  models: Record<string, ModelReport>;
  warnings: Text[];
}

export const briefCalls = {
  /** The reviewer's own words and her signature. */
  'brief.get': call({ review }).returns<Brief>(),
  /** Words that differ from the signed ones take the signature away. */
  'brief.save': call({ review, words: wordsSchema }).returns<Brief>(),
  'brief.facts': call({ review }).returns<BriefFacts>(),
  /** Signs the saved words. It is refused unless the review still has the fingerprint that she saw. */
  'brief.sign': call({ review, fingerprint: z.string() }).returns<Brief>(),
  /** Writes `.docx` or `.html`, whole or not at all. */
  'brief.write': call({ review, output: filePath, language: z.enum(languages).default('en') }).returns<WrittenBrief>(),
};
