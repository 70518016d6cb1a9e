import { coded, text } from '../text';

const cure = text(
  'To lift the lock, open the review in the app and press the padlock at the top.',
  '如需解除锁定，请在应用中打开此评审，点击顶部的挂锁。',
  'ロックを解除するには、アプリでこのレビューを開き、上部の錠前を押してください。',
);

export const localOnlyErrors = coded('localOnly', {
  remoteModel: (model: string, host: string) =>
    text(
      `This review is locked to this computer, so its text is not sent to ${model} at ${host}. Choose a model that runs on this computer. ${cure.en}`,
      `此评审已锁定为仅限本机，文字不会发送给 ${host} 上的 ${model}。请选择在本机运行的模型。${cure.zh}`,
      `このレビューはこのコンピューターに限定されているため、${host} の ${model} にはテキストを送信しません。このコンピューターで動くモデルを選んでください。${cure.ja}`,
    ),
  sending: text(
    `This review is locked to this computer, so it makes no packet, sheet or batch to send. ${cure.en}`,
    `此评审已锁定为仅限本机，不能生成用于发送的任务包、表格或批量任务。${cure.zh}`,
    `このレビューはこのコンピューターに限定されているため、送付用のパケット、シート、バッチは作成できません。${cure.ja}`,
  ),
});

export const localOnlyMessages = {
  title: text('This computer only', '仅限本机', 'このコンピューターのみ'),
  offer: text('Lock to this computer', '锁定为仅限本机', 'このコンピューターに限定する'),
  lift: text('Lift the lock', '解除锁定', 'ロックを解除する'),
  meaning: text(
    'While this review is locked, only the built-in judge and servers on this computer are asked, and no packet, sheet or batch is made for sending. A run that is under way sends nothing more to other hosts.',
    '锁定期间，只会使用内置评判模型和本机上的服务器，也不会生成用于发送的任务包、表格或批量任务。正在进行的运行不会再向其他主机发送内容。',
    'ロック中は、内蔵の判定モデルとこのコンピューター上のサーバーだけを使い、送付用のパケット、シート、バッチは作成しません。実行中の処理も、以後は他のホストに何も送信しません。',
  ),
  limits: text(
    'You can still save reports and copies. The lock cannot see whether a server on this computer is a gateway that passes text on.',
    '仍可保存报告和副本。如果本机上的服务器是会转发文字的网关，锁定无法察觉。',
    'レポートやコピーは引き続き保存できます。このコンピューター上のサーバーがテキストを転送するゲートウェイであっても、ロックでは検知できません。',
  ),
  lifting: text(
    'This review is locked to this computer. If you lift the lock, its text can again go to models elsewhere and into packets for colleagues.',
    '此评审已锁定为仅限本机。解除锁定后，其文字可再次发送给其他地方的模型，也可放入给同事的任务包。',
    'このレビューはこのコンピューターに限定されています。ロックを解除すると、テキストを外部のモデルに送信したり、同僚向けのパケットに入れたりできるようになります。',
  ),
  copyStaysLocked: text(
    'This review is locked to this computer. The copy is locked too, but whoever receives it can read all of it and lift the lock.',
    '此评审已锁定为仅限本机。副本同样处于锁定状态，但收到副本的人可以阅读全部内容并解除锁定。',
    'このレビューはこのコンピューターに限定されています。コピーもロックされますが、受け取った人は全内容を読むことができ、ロックも解除できます。',
  ),
  nothingToSend: text(
    'This review is locked to this computer, so nothing is made for sending. The padlock at the top lifts the lock.',
    '此评审已锁定为仅限本机，不能生成用于发送的文件。点击顶部的挂锁可解除锁定。',
    'このレビューはこのコンピューターに限定されているため、送付用のファイルは作成できません。上部の錠前からロックを解除できます。',
  ),
  notAsked: (model: string, host: string) =>
    text(
      `This review is locked to this computer, and ${model} runs at ${host}. Choose another model, or lift the lock with the padlock at the top.`,
      `此评审已锁定为仅限本机，而 ${model} 在 ${host} 上运行。请选择其他模型，或点击顶部的挂锁解除锁定。`,
      `このレビューはこのコンピューターに限定されていますが、${model} は ${host} で動作します。別のモデルを選ぶか、上部の錠前からロックを解除してください。`,
    ),
};
