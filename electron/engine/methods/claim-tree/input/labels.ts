import { readBoolean } from '../../../../../shared/judges/loose-values';
import type { Verdict } from '../../../../../shared/methods/claim-tree/model';
import { isRecord } from '../../../../../shared/validation';
import { nameKey } from '../../../import/sheet';

const spellings: Record<Verdict, string> = {
  accept: 'accept accepted support supports supported factual correct t wahr vrai 正确 真 对 支持 事实 正しい 正 事実',
  reject:
    'reject rejected contradict contradicts contradicted refute refutes refuted nonfactual notfactual incorrect falsified f falsch faux 错误 假 错 反驳 誤り 誤 偽',
  unsubstantiated:
    'unsubstantiated unsupported notsupported nei noinfo notenoughinfo notenoughinformation notenough unproven unverifiable neutral 证据不足 信息不足 根拠不足 情報不足',
};
const labels = new Map(
  Object.entries(spellings).flatMap(([verdict, words]) => words.split(' ').map((word) => [word, verdict as Verdict])),
);

export function readLabel(value: unknown): Verdict | null {
  const written = String(value).trim();
  const truth = readBoolean(written.replace(/^([01])[.,]0+$/, '$1'));
  if (truth !== null) return truth ? 'accept' : 'reject';
  return labels.get(nameKey(written)) ?? null;
}

/** SciFact labels each document of a claim's evidence, and a claim with none has not enough information. */
export function readSciFactLabel(evidence: unknown): Verdict | null {
  if (!isRecord(evidence)) return null;
  const found = new Set(
    Object.values(evidence)
      .flat()
      .map((rationale) => (isRecord(rationale) ? readLabel(rationale.label) : null)),
  );
  const [only = 'unsubstantiated'] = found;
  return found.size > 1 ? null : only;
}
