/** What the `id` cell of a sheet's row says. The row needs nothing else, so rows can be sorted, filtered or dropped. */
export interface RowId {
  reviewId: string;
  answerKey: string;
  /** As the row shows them, to catch a sort that left the `id` column behind. */
  position: number;
  number: number;
  basis: string;
  blind: boolean;
  claimKey: string;
}

const PATTERN = /^(\w+)\/(\w+)\/(\d+)\/(\d+)\/([\w.-]+)\/(blind|open)\/([\w-]*)$/;

export function writeRowId({ reviewId, answerKey, position, number, basis, blind, claimKey }: RowId): string {
  const key = Buffer.from(claimKey).toString('base64url');
  return [reviewId, answerKey, position, number, basis, blind ? 'blind' : 'open', key].join('/');
}

export function readRowId(cell: string): RowId | null {
  const [, reviewId, answerKey = '', position, number, basis = '', sight, key = ''] = PATTERN.exec(cell) ?? [];
  if (reviewId === undefined) return null;
  const claimKey = Buffer.from(key, 'base64url').toString();
  const blind = sight === 'blind';
  return { reviewId, answerKey, position: Number(position), number: Number(number), basis, blind, claimKey };
}
