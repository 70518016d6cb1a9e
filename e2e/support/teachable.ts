import type { FakeRequest } from './fake-endpoint';
import type { InputRow } from './invented-cases';
import { scriptedPanel, section } from './scripted-panel';

export const DRUG_CLAIM = 'Names the anticoagulant to give.';
export const COMMENT = 'A drug class is not a drug.';
export const RULE = 'A drug class never meets a claim that asks for a drug.';

/** Every answer names only a class of drugs, in words of its own, and does give the advice. */
export function teachableCases(count: number, models = ['north', 'south', 'west']): InputRow[] {
  return Array.from({ length: count }, (_, row) => ({
    question: `What is the treatment in case ${row + 1}?`,
    rubrics: [DRUG_CLAIM, 'Advises rest.'].map((claim, at) => ({ id: at + 1, claim, level: 'A1' })),
    ...Object.fromEntries(
      models.map((model, at) => [`${model}_answer`, `Give some anticoagulant (wording ${row + 1}.${at + 1}).\nRest.`]),
    ),
  }));
}

/** Credits every claim, until a precedent or the guidance says that a class is not enough. It also drafts guidance. */
export function teachableJudge(request: FakeRequest): string {
  if (section(request.prompt, 'corrections')) return JSON.stringify({ rules: [RULE] });
  const taught = section(request.prompt, 'precedents')?.includes('ruled not met') || request.prompt.includes(RULE);
  return scriptedPanel({ met: (claim) => !(taught && claim === DRUG_CLAIM) })(request);
}
