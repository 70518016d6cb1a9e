import { coded, counted, formatCount, type Text, text } from '../../../text';

/** The figures of a fact-check. The workbook uses the English. */
export const treeResultMessages = coded('claimTreeResult', {
  title: text('Results', '结果', '結果'),
  theText: text('How factual the text is', '文本的事实性', '文章の事実性'),
  theChecker: text('How well the checker matches the gold labels', '核查结果与金标准的一致程度', '正解ラベルとの一致'),
  reviewed: text('With rulings', '含人工裁定', '裁定を反映'),
  model: text('Model alone', '仅模型', 'モデルのみ'),
  modelAlone: (value: string): Text => text(`Model alone: ${value}`, `仅模型：${value}`, `モデルのみ：${value}`),
  nothingYet: text('No claim has a verdict yet', '尚无陈述得出结论', 'まだ判定された主張がありません'),
  nothingYetHint: text(
    'Run the check to see its figures.',
    '运行核查后即可查看指标。',
    '検証を実行すると指標が表示されます。',
  ),
  goToJudge: text('Go to Judge', '前往评判', '判定画面へ'),
  ownKnowledge: text(
    'These verdicts rest on the model’s own knowledge: no library was searched.',
    '这些结论仅凭模型自身的知识：未检索证据库。',
    'これらの判定はモデル自身の知識によるものです。ライブラリは検索していません。',
  ),
  incomplete: (claims: number, parts: number): Text => {
    const open = [
      claims > 0 &&
        text(
          `${counted(claims, 'claim')} unresolved`,
          `${formatCount(claims)} 条陈述未决`,
          `未確定の主張が ${formatCount(claims)} 件`,
        ),
      parts > 0 &&
        text(
          `${counted(parts, 'part')} of the text with claims not yet listed`,
          `${formatCount(parts)} 个文本部分的陈述尚未列出`,
          `主張が未抽出の部分が ${formatCount(parts)} 件`,
        ),
    ].filter((part) => part !== false);
    return text(
      `Provisional: ${open.map(({ en }) => en).join(', and ')}. Run the check again, or rule on them.`,
      `暂定：${open.map(({ zh }) => zh).join('，')}。请再次运行或人工裁定。`,
      `暫定：${open.map(({ ja }) => ja).join('、')}あります。再実行するか裁定してください。`,
    );
  },
  setAside: (count: number): Text =>
    text(
      `${counted(count, 'ruling no longer counts', 'rulings no longer count')}: the present model and settings do not give the claim that was ruled on.`,
      `${formatCount(count)} 项裁定不再计入：当前的模型和设置未得出被裁定的陈述。`,
      `裁定 ${formatCount(count)} 件は採用されていません。現在のモデルと設定では、裁定された主張が得られないためです。`,
    ),
  topLevelOnly: text(
    'Claims of the text, without their sub-claims.',
    '仅统计文本中的陈述，不含其子陈述。',
    '文章の主張のみを数え、下位の主張は含みません。',
  ),
  withoutClaims: (texts: number): Text =>
    text(
      `The model found no claim in ${counted(texts, 'text')}, so nothing there was checked. Add any that it missed in Review, or run another model.`,
      `模型在 ${formatCount(texts)} 篇文本中未找到任何陈述，因此未作核查。请在评审中补充遗漏的陈述，或改用其他模型。`,
      `${formatCount(texts)} 件の文章では主張が見つからず、何も検証されていません。漏れた主張をレビューで追加するか、別のモデルで実行してください。`,
    ),
  factualShare: text('Factual share', '事实比例', '事実の割合'),
  factualShareHint: text(
    'Accepted claims, of those with a verdict.',
    '成立的陈述占已有结论者的比例。',
    '判定済みの主張のうち、支持されたものの割合。',
  ),
  safeF1: (k: number): Text => text(`Text F1@${k} (SAFE)`, `文本 F1@${k}（SAFE）`, `文章 F1@${k}（SAFE）`),
  safeF1Hint: (k: number): Text =>
    text(
      `Rewards a passage for its factual share, and for the number of its accepted claims, until there are ${k}. The mean over wholly judged passages.`,
      `兼顾文本的正确率和成立陈述的数量（至多 ${k} 条）。为已全部判定的文本的平均值。`,
      `正確さと、支持された主張の数（最大 ${k} 件）を評価します。判定が完了した文章の平均です。`,
    ),
  accuracy: text('Accuracy', '准确率', '正解率'),
  accuracyHint: text(
    'Factual or not, over all gold labels. Only Accepted is factual; unaligned and unresolved claims are not correct.',
    '按是否属实，对全部金标准标签计算。仅“成立”算属实；未对齐和未决的不算正确。',
    '事実か否かを全正解ラベルで評価します。「支持」のみを事実とし、対応なしと未確定は正解に数えません。',
  ),
  accuracyOfJudged: text('Accuracy where judged', '已判定部分的准确率', '判定済みでの正解率'),
  accuracyOfJudgedHint: text(
    'The same, leaving out unaligned and unresolved claims.',
    '同上，但不含未对齐和未决的陈述。',
    '対応なしと未確定を除いた正解率です。',
  ),
  threeWay: text('Three-way accuracy', '三分类准确率', '3 値の正解率'),
  threeWayHint: text(
    'With Rejected and Unsubstantiated told apart.',
    '区分“不成立”与“证据不足”。',
    '「棄却」と「根拠不十分」を区別します。',
  ),
  labelF1: (k: number): Text => text(`Label F1@${k}`, `标签 F1@${k}`, `ラベル F1@${k}`),
  labelF1Hint: (k: number): Text =>
    text(
      `Binary F1 for “factual”, over the first ${k} gold labels that have a verdict.`,
      `以“属实”为正类的二分类 F1，取前 ${k} 个已有结论的金标准标签。`,
      `「事実」を正例とする 2 値の F1。判定のある最初の ${k} 件の正解ラベルで計算します。`,
    ),
  confusion: text('Gold labels against verdicts', '金标准标签与结论对照', '正解ラベルと判定の対応表'),
  goldLabel: text('Gold label', '金标准标签', '正解ラベル'),
  gold: {
    accept: text('True', '正确', '正しい'),
    reject: text('False', '错误', '誤り'),
    unsubstantiated: text('Not enough evidence', '证据不足', '根拠不十分'),
  },
  unaligned: text('Unaligned', '未对齐', '対応なし'),
  alignment: text(
    'A gold claim that is a whole sentence of the text takes every claim drawn from that sentence, and is rejected if any of them is. Other gold claims are paired one to one with the extracted claim that shares most of their words, at least half.',
    '金标准陈述若是文中的完整句子，则对应从该句提取的全部陈述，其中任一不成立即为不成立。其余金标准陈述与用词重合最多（至少一半）的提取陈述一一配对。',
    '正解の主張が文章中の 1 文そのものである場合は、その文から抽出した主張すべてに対応付け、1 つでも棄却なら棄却とします。それ以外は、語の重なりが最も大きい（半分以上の）主張と 1 対 1 で対応付けます。',
  ),
  unalignedCounts: (gold: number, labels: number, claims: number): Text =>
    text(
      `Unaligned: ${formatCount(gold)} of ${counted(labels, 'gold claim')}, and ${counted(claims, 'extracted claim')}.`,
      `未对齐：${formatCount(labels)} 条金标准陈述中的 ${formatCount(gold)} 条，以及 ${formatCount(claims)} 条提取的陈述。`,
      `対応なし：正解の主張 ${formatCount(labels)} 件中 ${formatCount(gold)} 件、抽出した主張 ${formatCount(claims)} 件。`,
    ),
  byDomain: text('By domain', '按领域', '分野別'),
  domain: text('Domain', '领域', '分野'),
  noDomain: text('No domain', '无领域', '分野なし'),
});
