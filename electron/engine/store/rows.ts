import type { Answer, Claim, Detail } from '../../../shared/model';

/** `ids` is a parameter that holds a JSON list, or null for all. */
export const among = (column: string, ids: string): string =>
  `(${ids} IS NULL OR ${column} IN (SELECT value FROM json_each(${ids})))`;

/** An answer is long, so it is read as it is stored. Writing it as JSON and parsing that would cost more. */
export const answerColumns = 'id, key, case_id AS caseId, model_id AS modelId, text, hash, detail';
export type AnswerRow = Omit<Answer, 'detail'> & { detail: string };

export function answerOf({ id, key, caseId, modelId, text, hash, detail }: AnswerRow): Answer {
  return { id, key, caseId, modelId, text, hash, detail: JSON.parse(detail) };
}

export const answerColumnsButText = answerColumns.replace(' text,', '');

/** An answer from a row without its text. That is most of a review's words, and few figures need it. */
export class LateAnswer implements Answer {
  readonly id: number;
  readonly key: string;
  readonly caseId: number;
  readonly modelId: number;
  readonly hash: string;
  readonly detail: Detail;
  private known: string | null | undefined;

  constructor(
    row: AnswerRow,
    private readonly read: (answerId: number) => string | null,
  ) {
    this.id = row.id;
    this.key = row.key;
    this.caseId = row.caseId;
    this.modelId = row.modelId;
    this.hash = row.hash;
    this.detail = JSON.parse(row.detail);
  }

  get text(): string | null {
    if (this.known === undefined) this.known = this.read(this.id);
    return this.known;
  }
}

/** Claims are many, and a list is read about twice as fast as an object. */
export const claimRow =
  'json_array(id, key, case_id, answer_id, parent_id, kind, number, text, level, retired, hash, json(detail))';
export type ClaimRow = [
  number,
  string,
  number,
  number | null,
  number | null,
  string,
  number,
  string,
  string,
  number,
  string,
  Detail,
];

export function claimOf(row: ClaimRow): Claim {
  const [id, key, caseId, answerId, parentId, kind, number, text, level, retired, hash, detail] = row;
  return { id, key, caseId, answerId, parentId, kind, number, text, level, retired: retired !== 0, hash, detail };
}
