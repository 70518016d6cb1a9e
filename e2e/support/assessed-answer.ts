import { assessRubric } from '../../shared/methods/rubric/assess';
import { rubricSettingsSchema } from '../../shared/methods/rubric/model';
import { basisOf } from '../../shared/panel';

/** `met` has a letter a claim: y, n, or ? for no vote. Null is an empty answer. */
export function assessedAnswer(
  caseId,
  modelId,
  met,
  { rubric = ['A1', 'A2', 'S4'], category = '', tags = [], scoring = 'gaps', model = {} } = {},
) {
  const id = caseId * 10 + modelId;
  const claims = rubric.map((entry, at) => ({
    ...{
      id: caseId * 10 + at,
      caseId,
      answerId: null,
      kind: 'rubric',
      number: at + 1,
      text: `Claim ${at + 1}`,
      hash: 'c',
    },
    ...(typeof entry === 'string' ? { level: entry, detail: {} } : { level: '', detail: entry }),
  }));
  const given = { id, text: met === null ? '' : `Answer ${modelId}.`, hash: 'a', detail: {} };
  const votes = claims.flatMap((claim, at) => {
    const negative = claim.level.startsWith('S') || claim.detail.points < 0;
    const value = { y: 'met', n: 'not_met' }[met?.[at]];
    return value
      ? [
          {
            claimId: claim.id,
            judge: 'j',
            model: '',
            value,
            quote: '',
            basis: basisOf(given, claim) + (negative ? '-' : ''),
          },
        ]
      : [];
  });
  const record = {
    case: {
      id: caseId,
      position: caseId,
      question: 'Why?',
      category,
      detail: { tags, cells: { ward: `W${caseId % 2}` } },
    },
    model: { id: modelId, name: `model ${modelId}`, detail: {}, ...model },
    ...{ answer: given, claims, votes, decisions: [], drawn: [] },
  };
  return {
    record,
    assessment: assessRubric(record, rubricSettingsSchema.parse({ scoring }), { judge: [{ id: 'j', model: '' }] }),
  };
}
