import { counted, formatCount, type Text, text } from '../../../text';
import type { Stop, Verdict } from '../model';

export const verdictNames: Record<Verdict | 'unresolved', Text> = {
  accept: text('Accepted', '成立', '支持'),
  reject: text('Rejected', '不成立', '棄却'),
  unsubstantiated: text('Unsubstantiated', '证据不足', '根拠不十分'),
  unresolved: text('Unresolved', '未决', '未確定'),
};

export const stopReasons: Record<Stop, Text> = {
  uncited: text(
    'The model gave a verdict but cited no passage that was retrieved, so the verdict does not count.',
    '模型给出了结论，但未引用任何检索到的段落，因此该结论不予采纳。',
    'モデルは判定を示しましたが、検索された箇所を引用していないため、その判定は採用しません。',
  ),
  depth: text(
    'The model wanted more sub-claims, but the tree is as deep as it may grow.',
    '模型希望继续拆分，但已达到最大层数。',
    'モデルはさらに下位の主張を求めましたが、深さの上限に達しています。',
  ),
  budget: text(
    'The model wanted more sub-claims, but this claim has used its share of model calls.',
    '模型希望继续拆分，但此陈述的调用次数已用完。',
    'モデルはさらに下位の主張を求めましたが、この主張の呼び出し回数を使い切りました。',
  ),
  repeats: text(
    'The model wanted more sub-claims, but proposed no new one.',
    '模型希望继续拆分，但没有提出新的子陈述。',
    'モデルはさらに下位の主張を求めましたが、新しいものを示しませんでした。',
  ),
};

/** Reviewing a claim tree. */
export const treeMessages = {
  claims: text('Claims', '陈述', '主張'),
  checkedText: text('The text being checked', '待核查的文本', '検証する文章'),
  doubtfulCitation: text('Doubtful citation', '引用存疑', '引用に疑義'),
  listed: text('All claims listed', '陈述已列全', '主張はすべて列挙済み'),
  unextracted: text('The claims of this part are not listed', '此部分的陈述尚未列出', 'この部分の主張は未抽出です'),
  unextractedHint: text(
    'Run the check to list them. Or add them yourself, and then mark them as all listed.',
    '运行核查即可列出；也可自行添加，然后标记为已列全。',
    '検証を実行すると抽出されます。自分で追加してから、列挙済みにすることもできます。',
  ),
  noClaims: text('No factual claim was found', '未发现事实性陈述', '事実に関する主張は見つかりませんでした'),
  noClaimsHint: text(
    'If the text makes one, select its words and add it.',
    '如果文中有，请选中相应文字后添加。',
    '文章に主張がある場合は、その箇所を選択して追加してください。',
  ),
  expand: (label: string): Text => text(`Sub-claims of ${label}`, `${label} 的子陈述`, `${label} の下位の主張`),
  treeKeys: text('↑ ↓ move · ← → fold', '↑ ↓ 移动 · ← → 折叠', '↑ ↓ 移動 · ← → 開閉'),
  addClaim: text('Add a missed claim', '添加遗漏的陈述', '見落とされた主張を追加'),
  addClaimHint: text(
    'Select words in the text first to tie the claim to them.',
    '先在文中选中文字，可将陈述与其关联。',
    '先に文章中の語句を選択すると、主張をその箇所に結び付けられます。',
  ),
  claimWording: text('The claim, complete in itself', '陈述内容（可独立理解）', '主張（単独で意味が通る形）'),
  yourRuling: text('Your ruling', '您的裁定', 'あなたの裁定'),
  leaveToModel: text('Leave it to the next run', '留待下次运行核查', '次回の実行に任せる'),
  implicit: text('Implied', '隐含', '暗黙'),
  added: text('Added by a reviewer', '审核人添加', 'レビュアーが追加'),
  addedBy: (name: string): Text => text(`Added by ${name}`, `${name} 添加`, `${name} が追加`),
  countedTwice: (label: string): Text =>
    text(`Counted twice: same as ${label}`, `重复计入：与 ${label} 相同`, `${label} と同一のため二重に集計`),
  editClaim: text('Edit or remove this claim', '修改或移除此陈述', 'この主張を編集または削除'),
  removed: (count: number): Text =>
    text(
      counted(count, 'removed claim'),
      `已移除的陈述（${formatCount(count)}）`,
      `削除した主張（${formatCount(count)}）`,
    ),
  restore: text('Restore', '恢复', '元に戻す'),
  setAside: text('Rulings that no longer count', '不再计入的裁定', '採用されていない裁定'),
  setAsideHint: text(
    'The present model and settings do not give these claims. A ruling counts again if its claim comes back.',
    '当前的模型和设置未得出这些陈述。陈述再次出现时，其裁定将重新计入。',
    '現在のモデルと設定では、これらの主張は得られていません。主張が再び現れれば、裁定も再び採用されます。',
  ),
  keepClaim: text('Count it as my own claim', '作为我添加的陈述计入', '自分の主張として採用'),
  maybeReworded: text('It may now be worded as:', '它现在可能表述为：', '次の表現に変わった可能性があります：'),
  ruleThere: text('Give it my ruling', '沿用我的裁定', '自分の裁定を適用'),
  ruledThere: text('You have ruled on it', '您已裁定', '裁定済み'),
  keepAsDifferent: text('Mine is different: count it too', '我的陈述不同，一并计入', '別の主張として追加で採用'),
  ownKnowledge: text(
    'On the model’s own knowledge: no library was searched.',
    '仅凭模型自身的知识：未检索证据库。',
    'モデル自身の知識による判定です。ライブラリは検索していません。',
  ),
  byRule: text(
    'Follows from its sub-claims: rejected if any is rejected, accepted if all are accepted, and otherwise unsubstantiated.',
    '由子陈述推出：任一不成立则不成立，全部成立则成立，其余为证据不足。',
    '下位の主張から決まります。1 つでも棄却なら棄却、すべて支持なら支持、それ以外は根拠不十分です。',
  ),
  rulingHolds: (verdict: Text): Text =>
    text(
      `The ruling on this claim holds, although its sub-claims now give “${verdict.en}”. Withdraw it to follow them.`,
      `此陈述的人工裁定仍然有效，但其子陈述现在得出“${verdict.zh}”。撤回裁定即可跟随子陈述。`,
      `この主張の裁定が優先されていますが、下位の主張からは「${verdict.ja}」になります。従うには裁定を取り消してください。`,
    ),
  partsDiffer: text('Sub-claims differ', '与子陈述不符', '下位と不一致'),
  ruledAbove: (label: string): Text =>
    text(
      `Claim ${label} has a ruling of its own, which a ruling here does not change.`,
      `陈述 ${label} 已有人工裁定，此处的裁定不会改变它。`,
      `主張 ${label} には裁定があるため、ここでの裁定では変わりません。`,
    ),
  invented: (ids: string[]): Text =>
    text(
      `The model cited ${ids.join(', ')}, which it was never shown. That citation was refused.`,
      `模型引用了从未提供给它的 ${ids.join('、')}，该引用不予采纳。`,
      `モデルは提示されていない ${ids.join('、')} を引用しました。この引用は採用しません。`,
    ),
  notInText: text(
    'The words that the model took this claim from are not in the text. Check that the text really says it.',
    '模型据以提取此陈述的文字不在原文中。请核对原文是否确有此意。',
    'モデルがこの主張の出所とした語句は文章中にありません。本当にそう述べているか確認してください。',
  ),
  notInCited: (quote: string): Text =>
    text(
      `The model quoted words that are not in the passage that it cited: “${quote}”`,
      `模型引用的文字不在其所引段落中：“${quote}”`,
      `モデルが引用した語句は、引用元の箇所にありません：「${quote}」`,
    ),
  uncited: (count: number): Text =>
    text(
      `${counted(count, 'passage')} found but not cited`,
      `检索到但未引用的段落（${formatCount(count)}）`,
      `検索されたが引用されなかった箇所（${formatCount(count)}）`,
    ),
};
