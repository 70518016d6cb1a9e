import type { SetupChange } from '../setup';
import type { Language } from '../text';
import { coded, counted, formatCount, type Text, text } from '../text';

const changeNames: Record<SetupChange, Text> = {
  address: text('address', '地址', 'アドレス'),
  temperature: text('temperature', '温度', '温度'),
  settings: text('model settings', '模型设置', 'モデルの設定'),
  prompt: text('instructions', '评判说明', '指示文'),
  claimsPerRequest: text('claims in a request', '每次请求的评分点数', '1回のリクエストの項目数'),
  lessons: text('lessons from reviewers', '向评审者学习的内容', 'レビュアーからの学習内容'),
};

export const runMessages = coded('run', {
  keptForRulings: (votes: number): Text =>
    text(
      `${counted(votes, 'vote')} of another set-up will not be asked again, because a reviewer has ruled on claims that came from ${votes === 1 ? 'it' : 'them'}.`,
      `另一配置下的 ${formatCount(votes)} 张投票不会重新获取，因为评审者已对由其得出的陈述作出裁定。`,
      `別の設定による ${formatCount(votes)} 票は、そこから得られた主張をレビュアーが裁定済みのため、取り直しません。`,
    ),
  votesRestored: (votes: number): Text =>
    text(
      `This set-up was used before. ${counted(votes, 'vote')} from then will count again, with no request, so scores may change.`,
      `此配置曾经用过。当时的 ${formatCount(votes)} 张投票将重新计入，无需发送请求，得分可能变化。`,
      `この設定は以前にも使われました。当時の ${formatCount(votes)} 票がリクエストなしで再び採用されるため、スコアが変わることがあります。`,
    ),
  auditEnds: text(
    'An audit corrects only the votes that it was drawn from. Where this run replaces those, corrected scores need a new audit.',
    '抽查只能校正抽样时的投票。若本次运行替换了这些投票，需要重新抽查才能得到校正得分。',
    '監査で補正できるのは抽出時の票だけです。この実行でその票が置き換わると、補正スコアには新しい監査が必要です。',
  ),
  earlierVoteCounts: text('The earlier vote still counts.', '原有投票仍然计入。', '以前の票が引き続き採用されます。'),
  judgeChanged: text(
    'Its address or settings were changed during the run, so nothing more was sent. Resume to go on with the new ones.',
    '其地址或设置在运行期间被更改，因此未再发送任何内容。点击继续即可使用新的设置。',
    '実行中にアドレスまたは設定が変更されたため、送信を止めました。再開すると新しい設定で続行します。',
  ),
  judgeRemoved: text(
    'It has been removed, so nothing more is sent to it. Add it again, or choose other models.',
    '该模型已被移除，不会再向其发送任何内容。请重新添加，或选择其他模型。',
    '削除されたため、これ以上は送信しません。もう一度追加するか、別のモデルを選んでください。',
  ),
  interrupted: text(
    'Second Opinion was closed before this run ended. What was done is saved.',
    '本次运行结束前 Second Opinion 已关闭。已完成的部分已保存。',
    'この実行が終わる前に Second Opinion が終了しました。完了分は保存されています。',
  ),
  batchInterrupted: text(
    'The work on the batch was interrupted. What was done is saved.',
    '批处理的操作已中断。已完成的部分已保存。',
    'バッチの処理が中断されました。完了分は保存されています。',
  ),
  otherSetup: (votes: number, changes: readonly SetupChange[]): Text => {
    const changed = (language: Language, comma: string): string =>
      changes.map((it) => changeNames[it][language]).join(comma);
    return text(
      `${counted(votes, 'earlier vote was', 'earlier votes were')} given with another set-up (${changed('en', ', ')}), and will be reused.`,
      `${formatCount(votes)} 张已有投票是在不同配置（${changed('zh', '、')}）下给出的，将继续沿用。`,
      `既存の ${formatCount(votes)} 票は別の設定（${changed('ja', '、')}）で得られたもので、そのまま使われます。`,
    );
  },
  budgetReached: text(
    'The run stopped at its budget. What was done is saved; raise the budget and resume to go on.',
    '运行已达预算上限而停止。已完成的部分已保存；提高预算后可继续。',
    '予算に達したため停止しました。完了分は保存されています。予算を増やして再開してください。',
  ),
  budgetNeedsPrice: (judge: string): Text =>
    text(
      `A budget needs a price for every model, and "${judge}" has none. Set its price, or use a budget in tokens.`,
      `设置预算需要每个模型都有价格，但“${judge}”没有。请设置价格，或改用 token 预算。`,
      `予算には全モデルの料金が必要ですが、「${judge}」にはありません。料金を設定するか、トークン数の予算を使ってください。`,
    ),
  columnTaken: (column: string): Text =>
    text(
      `The column ${column} already holds answers from elsewhere. Give the model another name, so that they are not mixed.`,
      `${column} 列中已有其他来源的回答。请为该模型另取名称，以免混淆。`,
      `${column} 列にはすでに別の出所の回答があります。混ざらないよう、モデルに別の名前を付けてください。`,
    ),
});
