import { formatCount, type Text, text } from '../../../text';

/** What Results and the exports say in place of their words on judges, where no model has voted. */
export const byHandMessages = {
  reviewed: (decided: number, items: number, passages: boolean): Text => {
    const [done, all] = [decided, items].map(formatCount);
    return text(
      `Reviewers have decided ${done} of ${all} claims${passages ? ' and passages' : ''}.`,
      `审核人已裁定 ${all} 个评分点${passages ? '和段落' : ''}中的 ${done} 个。`,
      `${all} 件の評価項目${passages ? 'と箇所' : ''}のうち ${done} 件を裁定済みです。`,
    );
  },
  addClaimHint: text(
    'It applies to every answer of this case, and is unresolved until it is graded.',
    '它适用于此病例的所有回答；评分之前为未决。',
    'この症例のすべての回答に適用されます。採点するまでは未確定です。',
  ),
  editClaimHint: text(
    'The change applies to every answer of this case. New wording sets aside the decisions on this claim alone, which must be graded again. Undo takes it back.',
    '修改适用于此病例的所有回答。更改措辞后，仅此评分点的裁定失效，需要重新评分。可以撤销。',
    '変更はこの症例のすべての回答に適用されます。文言を変えると、この項目の裁定だけが無効になり、採点し直す必要があります。元に戻すこともできます。',
  ),
  trust: text('Agreement and methods', '一致性与方法', '一致度と方法'),
  scoreMeans: text(
    "The mean score of the model's answers, from the reviewers' decisions.",
    '依据审核人的裁定得出的该模型各回答的平均分。',
    'レビュアーの裁定に基づく、そのモデルの回答の平均スコアです。',
  ),
  overCases: text('On other cases (95%)', '换用其他病例（95%）', '別の症例では（95%）'),
  overCasesMeans: text(
    'Where the score would probably fall on other cases like these.',
    '换用类似的其他病例时，得分可能所在的范围。',
    '同様の別の症例であれば、スコアがおそらく収まる範囲です。',
  ),
  agreementMeans: text(
    'How often two reviewers made the same decision, before any disagreement was settled.',
    '在仲裁分歧之前，两位审核人作出相同裁定的比例。',
    '不一致を解決する前に、2 人のレビュアーが同じ裁定をした割合です。',
  ),
};
