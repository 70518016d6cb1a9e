/** The columns of a sheet of drafts, besides the question, the claim and the level. An import knows the sheet by them. */
export const draftColumns = [
  'draft_status',
  'draft_notes',
  'cited_words',
  'cited_document',
  'cited_section',
  'cited_page',
  'cited_passage',
  'question_status',
  'depth',
  'perturbation',
  'variant_of',
  'drafted_by',
  'drafted_claim',
  'drafted_level',
] as const;
export type DraftColumn = (typeof draftColumns)[number];

export const sheetStates = {
  waiting: 'unapproved draft',
  blocked: 'unapproved draft, failed check',
  accepted: 'approved',
  silent: 'no draft: the guideline is silent',
  failed: 'no draft: no usable reply',
  none: 'no draft',
  inherited: 'has the rubric of its original',
} as const;
