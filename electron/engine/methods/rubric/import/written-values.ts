import type { LabelMeaning } from '../../../../../shared/methods/rubric/import-calls';

/** A level or a label with case, width and spacing set aside. Signs and symbols stay, since they carry its meaning. */
export function valueKey(written: string): string {
  const key = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\u200b_]|\ufe0f|(?<=\p{L})-(?=\p{L})|(?<=\p{L})[.。]$/gu, '');
  return /^\d+([.,]0+)?(e[-+]?\d+)?$/.test(key) ? String(Number(key.replace(',', '.'))) : key;
}

function meanings<Meaning>(groups: [Meaning, string][]): Map<string, Meaning> {
  return new Map(groups.flatMap(([meaning, words]) => words.split(' ').map((word) => [word, meaning] as const)));
}

const levelWords = meanings([
  ['A1', 'musthave musthaves must essential 必须 必须有 必須'],
  ['A2', 'shouldhave shouldhaves should 应该有'],
  ['A3', 'nicetohave nicetohaves goodtohave optional 可选 任意'],
]);

/** The level that other rubrics' words for importance stand for. */
export function usualLevel(written: string): string | undefined {
  return levelWords.get(valueKey(written));
}

/** Words that only a label on a claim would be. "Pass" and "correct" are not here: on a defect they could mean either. */
const verdictWords = meanings<LabelMeaning>([
  ['met', 'met entailment entailed entails 满足 已满足 符合 満たす 充足'],
  ['not_met', 'notmet unmet nomet neutral notentailed notentailment 未满足 不满足 不符合 満たさない 未充足'],
]);
/** These are Not met too, but say more than that. */
const contradictions = new Set(['contradiction', 'contradicted', 'contradicts', '矛盾']);
const yesAndNo = meanings<LabelMeaning>([
  ['met', 'yes y true t 1 present ✓ ✔ ✅ √ ○ 〇 ◯ 是 有 はい あり 該当'],
  ['not_met', 'no n false f 0 absent ✗ ✘ ✕ ❌ × 否 无 いいえ なし 非該当'],
]);

export function isVerdictWord(written: string): boolean {
  return verdictWords.has(valueKey(written)) || contradictions.has(valueKey(written));
}

export function usualMeaning(written: string): LabelMeaning | undefined {
  const key = valueKey(written);
  return contradictions.has(key) ? 'not_met' : (verdictWords.get(key) ?? yesAndNo.get(key));
}

/** Whether Met or Not met says all that the label does. */
export function saysOnly(written: string, meaning: LabelMeaning): boolean {
  return usualMeaning(written) === meaning && !contradictions.has(valueKey(written));
}
