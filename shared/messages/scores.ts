import { coded, counted, formatCount as n, type Text, text } from '../text';

export const scoreMessages = coded('scores', {
  changed: (count: number, all: number): Text =>
    text(
      `This changes ${n(count)} of ${counted(all, 'score')}, or ${count === 1 ? 'its range' : 'their ranges'}.`,
      `${n(all)} 个得分中有 ${n(count)} 个的数值或范围将改变。`,
      `${n(all)} 件のスコアのうち ${n(count)} 件の値または範囲が変わります。`,
    ),
  lost: (count: number, all: number): Text =>
    text(
      `${n(count)} of ${counted(all, 'scored answer')} will have no score until judged again.`,
      `${n(all)} 个已有得分的回答中，有 ${n(count)} 个在重新评判之前将没有得分。`,
      `採点済みの ${n(all)} 件のうち ${n(count)} 件は、判定し直すまでスコアがなくなります。`,
    ),
  votesSetAside: (count: number): Text =>
    text(
      `${counted(count, 'vote')} will stay in the file but stop counting.`,
      `${n(count)} 张投票仍保留在文件中，但不再计入。`,
      `${n(count)} 票はファイルに残りますが、採用されなくなります。`,
    ),
  decisionsSetAside: (count: number): Text =>
    text(
      `${counted(count, 'decision')} by reviewers will stop counting.`,
      `评审者的 ${n(count)} 项裁定将不再计入。`,
      `レビュアーの裁定 ${n(count)} 件が採用されなくなります。`,
    ),
  leaving: (names: string): Text =>
    text(`The panel will be without ${names}.`, `评判组将不再包括 ${names}。`, `パネルから ${names} が外れます。`),
  joining: (names: string, scored: number): Text =>
    text(
      `New votes by ${names} may change the ${counted(scored, 'present score')}. Nothing changes until they arrive.`,
      `${names} 的新投票可能改变现有的 ${n(scored)} 个得分。收到新投票之前不会有任何变化。`,
      `${names} の新しい票により、現在の ${n(scored)} 件のスコアが変わることがあります。票が届くまでは何も変わりません。`,
    ),
  notUntil: (names: string): Text =>
    text(
      `Nothing changes until votes by ${names} arrive.`,
      `收到 ${names} 的投票之前不会有任何变化。`,
      `${names} の票が届くまでは何も変わりません。`,
    ),
  panelKept: (names: string): Text =>
    text(
      `No vote came from ${names}, so the scores are still those of the earlier judges.`,
      `未收到 ${names} 的投票，因此得分仍以原来的评判模型为准。`,
      `${names} の票が得られなかったため、スコアは以前の判定モデルのままです。`,
    ),
  notRescored: text(
    'The new votes are saved, but the scores are still those of the earlier judges. Start the run again to count them.',
    '新投票已保存，但得分仍以原来的评判模型为准。请再次开始运行以计入新投票。',
    '新しい票は保存されましたが、スコアは以前の判定モデルのままです。もう一度実行すると反映されます。',
  ),
  notAsked: (names: string): Text =>
    text(
      `Not set up here, so not asked for what is still missing: ${names}. What they gave earlier still counts.`,
      `以下模型未在此设置，不会向其请求尚缺的内容：${names}。其已有结果仍然计入。`,
      `ここでは設定されていないため、不足分は問い合わせません：${names}。以前の結果は引き続き採用されます。`,
    ),
  modelSetAside: (name: string, answers: number, scores: number): Text =>
    answers === 0
      ? text(
          `${name} has no answers, and will leave the review.`,
          `${name} 没有任何回答，将从评审中移出。`,
          `${name} には回答がないため、レビューから外します。`,
        )
      : text(
          `${name} will leave the results, with ${counted(answers, 'answer')} and ${counted(scores, 'score')}. They stay in the file, and return if you choose the model again.`,
          `${name} 及其 ${n(answers)} 个回答、${n(scores)} 个得分将从结果中移出。它们仍保留在文件中，再次选择该模型即可恢复。`,
          `${name} を、回答 ${n(answers)} 件・スコア ${n(scores)} 件とともに結果から外します。ファイルには残り、もう一度選ぶと戻ります。`,
        ),
  oneNameTwice: (name: string): Text =>
    text(
      `Two of the chosen models are both called "${name}". Choose one of them, or add the new one again under its own name.`,
      `所选模型中有两个都叫“${name}”。请只选其一，或以新模型自己的名称重新添加。`,
      `選んだモデルのうち 2 つが同じ「${name}」という名前です。どちらかを選ぶか、新しいほうをその名前で追加し直してください。`,
    ),
  notUnderTest: (name: string): Text =>
    text(
      `"${name}" is not a model under test in this review, so there is nothing to take out.`,
      `“${name}”不是本评审的受测模型，无需移出。`,
      `「${name}」はこのレビューの評価対象モデルではないため、外すものはありません。`,
    ),
  nothingToUndo: text(
    'There is no change of scoring or judges to undo.',
    '没有可撤销的评分或评判模型更改。',
    '元に戻せる採点や判定モデルの変更はありません。',
  ),
});
