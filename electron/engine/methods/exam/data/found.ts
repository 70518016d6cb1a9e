import { examFileMessages as messages } from '../../../../../shared/methods/exam/messages/files';
import type { Question } from '../../../../../shared/methods/exam/model';
import type { Notice } from '../../../../../shared/model';
import { noticeOf } from '../../../../../shared/model';
import type { Text } from '../../../../../shared/text';

export type Format = 'IgakuQA' | 'MedQA' | 'MedMCQA' | 'MMLU' | 'MedXpertQA' | 'PubMedQA' | 'harness' | 'open' | 'own';

/** The questions of one file, before any filter. */
export interface Found {
  format: Format;
  questions: Question[];
  notices: Notice[];
}

export function skipped(place: string, why: Text): Notice {
  return noticeOf('skipped', messages.leftOut(place, why), place);
}

/** A record's field as text. Anything but text or a number is ''. */
export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
