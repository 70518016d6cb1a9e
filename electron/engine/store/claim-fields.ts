import type { ClaimContent } from '../../../shared/model';

export const editedFields = ['text', 'level', 'retired'] as const;
export type Field = (typeof editedFields)[number];

/** A claim's detail holds its type and points, which go with its level. */
export function withField(content: ClaimContent, field: Field, from: ClaimContent): ClaimContent {
  return { ...content, [field]: from[field], ...(field === 'level' && { detail: from.detail }) };
}
