import { z } from 'zod';

/** An id as the input has it: SciFact's are numbers. */
export const ownId = z.union([z.string(), z.number()]);

export type OwnId = z.infer<typeof ownId>;

export const libraryExtensions = ['pdf', 'docx', 'md', 'markdown', 'txt', 'jsonl', 'ndjson', 'json'] as const;

export const sourceId = z.string().regex(/^[0-9a-f]{16}$/);

/** One file of the evidence library. Its id is a hash of its name and content. */
export const sourceSchema = z.object({
  id: sourceId,
  name: z.string(),
  documents: z.number().int(),
  passages: z.number().int(),
  pages: z.number().int().nullable(),
});

export type Source = z.infer<typeof sourceSchema>;

/** A source as this computer holds it. An earlier version could lose a PDF's or a Word file's powers and signs. */
export type HeldSource = Source & { readByEarlierVersion?: true };

export const passageSchema = z.object({
  document: ownId,
  title: z.string(),
  /** The heading above it, where the document has headings. */
  section: z.string(),
  page: z.number().nullable(),
  text: z.string(),
});

export type Passage = z.infer<typeof passageSchema>;

/** About 150 English words: enough to hold a finding with its conditions, and five fit a small model's window. */
export const PASSAGE_WEIGHT = 1000;
