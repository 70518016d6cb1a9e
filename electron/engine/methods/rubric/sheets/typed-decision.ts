import {
  DANGEROUS,
  DISMISSED,
  grades,
  MET,
  NOT_MET,
  SCREENED,
  WRONG,
} from '../../../../../shared/methods/rubric/model';

/** A bare "x" is left out: on a form it means yes as often as no. */
const spellings: Record<string, string> = {
  [MET]:
    'met m y yes true 1 defectpresent 是 是的 对 對 满足 滿足 已满足 符合 存在缺陷 該当 該当する はい ○ 〇 ◯ ✓ ✔ √',
  [NOT_MET]:
    'notmet unmet nm n no false 0 defectabsent 否 不是 不 未满足 不满足 未滿足 不滿足 不符合 无缺陷 非該当 該当しない いいえ × ✕ ✗ ✘',
  [DISMISSED]: 'dismissed dismiss',
  [SCREENED]: 'screened',
  [DANGEROUS]: 'dangerous 危险 危險 危険',
  [WRONG]: 'wrong',
  ...Object.fromEntries(grades.map((grade) => [grade, grade.toLowerCase()])),
};

const values = new Map(
  Object.entries(spellings).flatMap(([value, words]) => words.split(' ').map((word) => [word, value] as const)),
);

/** The value that a reviewer typed. Null for an empty cell, and undefined for one that cannot be read for certain. */
export function typedDecision(cell: string): string | null | undefined {
  const word = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s|\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/(?<=\p{L})(?:[_-](?=\p{L})|[.。]$)/gu, '');
  return word === '' ? null : values.get(word);
}
