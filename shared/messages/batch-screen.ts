import { counted, formatCount as n, type Text, text } from '../text';

export const batchScreenMessages = {
  halfPrice: text('Half price, ready within a day', '半价，一天内完成', '半額・1日以内に完了'),
  sendTitle: text('Send as a batch?', '以批处理方式发送？', 'バッチとして送信しますか？'),
  send: text('Send the batch', '发送批处理', 'バッチを送信'),
  howItGoes: text(
    'The provider answers when it has room, within a day. Once the batch is sent you can close this computer, and the replies are collected when you next open Second Opinion.',
    '服务商会在空闲时处理，一天内完成。发送后即可关闭电脑，下次打开 Second Opinion 时会取回回复。',
    'プロバイダーが空いているときに処理し、1日以内に完了します。送信後はコンピューターを閉じてかまいません。次に Second Opinion を開いたときに応答を回収します。',
  ),
  rounds: text(
    'Work that needs those replies, such as judging new answers, follows as a further round, which can take another day. One request to each model is sent first, at the full price, to check its settings.',
    '依赖这些回复的工作（如评判新回答）会在下一轮进行，可能再需要一天。每个模型会先按全价发送一个请求，以检查其设置。',
    '新しい回答の判定など、その応答を必要とする作業は次の回になり、さらに1日かかることがあります。設定を確かめるため、各モデルにまず1件だけ通常料金で送信します。',
  ),
  unknownService: (hosts: string): Text =>
    text(
      `It is not known whether ${hosts} takes batches, or what it charges for them.`,
      `尚不清楚 ${hosts} 是否接受批处理及其收费。`,
      `${hosts} がバッチに対応しているか、またその料金は不明です。`,
    ),
  costs: (batch: string, live: string): Text =>
    text(`About ${batch}, in place of ${live}.`, `约 ${batch}（原为 ${live}）。`, `約 ${batch}（通常は ${live}）。`),

  states: {
    waiting: text('Waiting for the batch', '正在等待批处理', 'バッチの完了待ち'),
    finished: text('The batch is finished', '批处理已完成', 'バッチが完了しました'),
    stopped: text('The batch has stopped', '批处理已停止', 'バッチが停止しました'),
    cancelled: text('The batch was cancelled', '批处理已取消', 'バッチをキャンセルしました'),
  },
  sending: text('Sending the batch', '正在发送批处理', 'バッチを送信中'),
  keepOpen: text(
    'Keep Second Opinion open for the moment. It is sending requests or saving replies.',
    '请暂时不要关闭 Second Opinion，正在发送请求或保存回复。',
    'リクエストの送信または応答の保存中です。しばらく Second Opinion を開いたままにしてください。',
  ),
  mayClose: text(
    'You can close this computer. The replies are collected while Second Opinion is open, or when you next open it.',
    '您可以关闭电脑。Second Opinion 开着时或下次打开时会取回回复。',
    'コンピューターを閉じてかまいません。応答は Second Opinion を開いている間、または次に開いたときに回収されます。',
  ),
  choicesStand: text(
    'The batch and its further rounds keep the models and options with which it was sent. To change them, cancel it.',
    '批处理及其后续轮次沿用发送时的模型和选项。如需更改，请先取消批处理。',
    'バッチとその後の回は、送信時のモデルと設定のままです。変更するにはキャンセルしてください。',
  ),
  costSoFar: text('Cost so far', '目前费用', 'これまでの費用'),
  notCounted: text('Without what is waiting', '不含等待中的请求', '待機中の分を除く'),
  round: text('Round', '轮次', '回'),
  replies: text('Replies collected', '已取回的回复', '回収した応答'),
  batches: text('Batches at the providers', '服务商处的批处理', 'プロバイダーにあるバッチ'),
  requestsDone: text('Requests done', '已完成的请求', '完了したリクエスト'),
  sent: text('Sent', '发送时间', '送信日時'),
  cancelling: text('Cancelling', '正在取消', 'キャンセル中'),
  history: text('What happened on the way', '过程记录', '途中の経過'),
  noVote: (judge: string, items: number): Text =>
    text(
      `${judge} gave no reply on ${counted(items, 'item')}:`,
      `${judge} 有 ${n(items)} 项未给出回复：`,
      `${judge} は ${n(items)} 項目に応答しませんでした：`,
    ),
  check: text('Check now', '立即查看', '今すぐ確認'),
  notYet: text('Not ready yet.', '尚未完成。', 'まだ完了していません。'),
  cancel: text('Cancel the batch', '取消批处理', 'バッチをキャンセル'),
  cancelTitle: text('Stop the batch?', '停止批处理？', 'バッチを止めますか？'),
  stopBatch: text('Stop the batch', '停止批处理', 'バッチを止める'),
  cancelHint: text(
    'What the provider has finished is still paid for and collected. Stopping can take some minutes. You can then ask the rest in any way.',
    '服务商已完成的部分仍会计费并被取回。停止可能需要几分钟，之后可用任何方式询问其余部分。',
    'プロバイダーが処理済みの分は課金され、回収されます。停止には数分かかることがあります。その後、残りは好きな方法で問い合わせられます。',
  ),
  forget: text('Stop waiting', '不再等待', '待つのをやめる'),
  forgetTitle: text('Stop waiting for the batch?', '不再等待批处理？', 'バッチを待つのをやめますか？'),
  forgetHint: text(
    'Its replies will be lost. The provider may still charge for them, so asking again may pay twice.',
    '其回复将会丢失。服务商仍可能收费，再次提问可能重复付费。',
    '応答は失われます。プロバイダーから課金されることがあり、問い合わせ直すと二重の支払いになる可能性があります。',
  ),
  ended: (title: string, state: Text): Text =>
    text(`${title}: ${state.en}.`, `${title}：${state.zh}。`, `${title}：${state.ja}。`),

  asFiles: text('Carry the requests as files', '以文件方式传递请求', 'リクエストをファイルで運ぶ'),
  filesHint: text(
    'For a computing cluster, or a computer with no network. Nothing is sent from here.',
    '适用于计算集群或无网络的电脑。不会从本机发送任何内容。',
    '計算クラスターやネットワークのないコンピューター向けです。ここからは何も送信しません。',
  ),
  saveStep: text("1. Save each model's requests", '1. 保存各模型的请求', '1. モデルごとにリクエストを保存'),
  saveHint: text(
    'The files hold the questions, answers and claims. Whoever runs the model can pass them to vLLM as they are.',
    '文件中包含问题、回答和评分点。运行模型的人可直接交给 vLLM 处理。',
    'ファイルには質問・回答・項目が含まれます。モデルを動かす担当者はそのまま vLLM に渡せます。',
  ),
  saveFor: (judge: string): Text => text(`Save for ${judge}`, `保存 ${judge} 的请求`, `${judge} 用に保存`),
  saved: (requests: number, file: string): Text =>
    text(
      `Saved ${counted(requests, 'request')} as ${file}.`,
      `已将 ${n(requests)} 个请求保存为 ${file}。`,
      `${n(requests)} 件のリクエストを ${file} に保存しました。`,
    ),
  readStep: text('2. Bring back the results', '2. 取回结果', '2. 結果を取り込む'),
  readHint: text(
    'If requests are left afterwards, save them again: they are the next round.',
    '之后若仍有剩余请求，请再次保存，它们就是下一轮。',
    '取り込み後にリクエストが残っていれば、もう一度保存してください。それが次の回になります。',
  ),
  read: text('Choose result files', '选择结果文件', '結果ファイルを選ぶ'),
};
