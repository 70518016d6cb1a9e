import { coded, counted, formatCount as n, type Text, text } from '../text';

export const batchMessages = coded('batch', {
  waiting: text(
    'Requests of this review are waiting in a batch, and asking now would pay for them twice. Wait for the batch, or cancel it first.',
    '本评审有请求正在批处理中等待，现在再问会重复付费。请等待批处理完成，或先将其取消。',
    'このレビューのリクエストはバッチで処理待ちです。今問い合わせると二重に課金されます。バッチを待つか、先にキャンセルしてください。',
  ),
  votesToCome: text(
    'Votes are still to come from a batch. Wait for it, or cancel it on the Judge step.',
    '批处理中还有投票尚未返回。请等待其完成，或在“评判”步骤中取消。',
    'バッチからまだ票が届きます。完了を待つか、「判定」ステップでキャンセルしてください。',
  ),
  retention: (hosts: string): Text =>
    text(
      `A batch is stored as files at ${hosts}, outside any zero-retention agreement. Second Opinion deletes the files once it has collected the replies. Otherwise they may stay for about 30 days.`,
      `批处理会以文件形式存放在 ${hosts}，不受零保留协议约束。Second Opinion 取回回复后会删除这些文件，否则它们可能保留约 30 天。`,
      `バッチは ${hosts} にファイルとして保存され、ゼロ保持契約の対象外です。Second Opinion は応答を回収した後にファイルを削除します。回収しない場合、約30日間残ることがあります。`,
    ),
  askedLive: (judges: string): Text =>
    text(
      `No batch service is known for ${judges}, so those requests are asked live, at the full price.`,
      `${judges} 没有已知的批处理服务，这些请求将按全价实时发送。`,
      `${judges} には利用できるバッチサービスがないため、そのリクエストは通常料金ですぐに送信されます。`,
    ),
  noneCanBatch: (judges: string): Text =>
    text(
      `No batch service is known for ${judges}. Ask live, or carry the requests as files.`,
      `${judges} 没有已知的批处理服务。请实时提问，或以文件方式传递请求。`,
      `${judges} には利用できるバッチサービスがありません。通常どおり問い合わせるか、リクエストをファイルで運んでください。`,
    ),
  noService: (host: string): Text =>
    text(
      `${host} has no batch service. Ask live, or carry the requests as files.`,
      `${host} 没有批处理服务。请实时提问，或以文件方式传递请求。`,
      `${host} にはバッチサービスがありません。通常どおり問い合わせるか、リクエストをファイルで運んでください。`,
    ),
  liveOnly: text(
    'Checking statements against documents takes many short steps, so it cannot go in a batch. Leave the check out, and run it live afterwards.',
    '依据文档核查陈述需要许多小步骤，无法批处理。请先不做核查，之后再实时运行。',
    '文書との照合は短い手順を何度も繰り返すため、バッチにはできません。照合を外し、後で通常どおり実行してください。',
  ),
  firstRequestFailed: (judge: string): Text =>
    text(
      `A request to ${judge} was tried live first and failed, so no batch was sent for it.`,
      `先向 ${judge} 实时试发的请求失败了，因此未为其发送批处理。`,
      `${judge} への試しのリクエストが失敗したため、バッチは送信しませんでした。`,
    ),
  judgeGone: (judge: string, host: string): Text =>
    text(
      `A batch is at ${host}, but "${judge}" is not set up with that address. Set it up as it was to collect the batch.`,
      `有一个批处理在 ${host}，但“${judge}”未配置为该地址。请恢复原配置以取回结果。`,
      `${host} にバッチがありますが、「${judge}」はそのアドレスで設定されていません。回収するには元どおりに設定してください。`,
    ),
  notFound: (host: string): Text =>
    text(
      `${host} does not know this batch or its files. Use the key that sent it, or stop waiting for it.`,
      `${host} 找不到该批处理或其文件。请使用发送时的密钥，或不再等待。`,
      `${host} にこのバッチまたはそのファイルが見つかりません。送信時のキーを使うか、待つのをやめてください。`,
    ),
  isCopy: (original: string): Text =>
    text(
      `This review is a copy, and the batch belongs to ${original}. Open that file to collect or cancel it.`,
      `本评审是副本，批处理属于 ${original}。请打开该文件来取回或取消。`,
      `このレビューはコピーで、バッチは ${original} のものです。回収やキャンセルはそのファイルで行ってください。`,
    ),
  cutDownload: (host: string): Text =>
    text(
      `The replies from ${host} did not arrive whole. They will be fetched again.`,
      `来自 ${host} 的回复不完整，将重新获取。`,
      `${host} からの応答が途中で切れました。もう一度取得します。`,
    ),
  expired: (judge: string, unanswered: number): Text =>
    text(
      `A batch for ${judge} expired with ${counted(unanswered, 'request')} unanswered. The replies that it had are kept.`,
      `${judge} 的一个批处理已过期，${n(unanswered)} 个请求未获回答。已有的回复已保留。`,
      `${judge} のバッチが期限切れになり、${n(unanswered)} 件が未回答です。得られた応答は保存しました。`,
    ),
  failed: (judge: string): Text =>
    text(`A batch for ${judge} failed.`, `${judge} 的一个批处理失败了。`, `${judge} のバッチが失敗しました。`),
  cancelledThere: (judge: string, host: string): Text =>
    text(
      `A batch for ${judge} was cancelled at ${host}, so nothing more is sent. The replies that it had are kept.`,
      `${judge} 的一个批处理已在 ${host} 被取消，因此不再发送。已有的回复已保留。`,
      `${judge} のバッチが ${host} 側でキャンセルされたため、これ以上は送信しません。得られた応答は保存しました。`,
    ),
  fruitless: (judge: string): Text =>
    text(
      `The batches for ${judge} keep coming back without a reply, so nothing more is sent. Try again later, or ask live.`,
      `${judge} 的批处理屡次没有任何回复，因此不再发送。请稍后重试，或实时提问。`,
      `${judge} のバッチが応答なしで終わり続けるため、これ以上は送信しません。後でやり直すか、通常どおり問い合わせてください。`,
    ),
  manyRounds: text(
    'Many rounds have been sent, and requests are still left. Send again to go on, or ask the rest live.',
    '已发送多轮，但仍有剩余请求。可再次发送以继续，或实时询问其余部分。',
    '何度も送信しましたが、まだリクエストが残っています。再送信して続けるか、残りを通常どおり問い合わせてください。',
  ),
  filesStay: (host: string, files: string): Text =>
    text(
      `These files could not be deleted at ${host}: ${files}. Delete them on the provider's site.`,
      `无法删除 ${host} 上的这些文件：${files}。请到服务商网站上删除。`,
      `${host} 上の次のファイルを削除できませんでした：${files}。プロバイダーのサイトで削除してください。`,
    ),
  forgotten: (host: string, name: string): Text =>
    text(
      `The batch ${name} is no longer waited for. It may still run and be charged, so cancel it and delete its files at ${host}.`,
      `已不再等待批处理 ${name}。它可能仍会运行并计费，请到 ${host} 取消并删除其文件。`,
      `バッチ ${name} を待つのをやめました。実行され課金される可能性があるため、${host} でキャンセルし、ファイルを削除してください。`,
    ),
  inFiles: (requests: number): Text =>
    text(
      `${counted(requests, 'request')} went out as files, and no results have come back. Asking now does that work a second time.`,
      `已有 ${n(requests)} 个请求以文件形式导出，结果尚未取回。现在提问会重复这些工作。`,
      `${n(requests)} 件のリクエストをファイルに書き出しましたが、結果はまだ戻っていません。今問い合わせると同じ作業を繰り返します。`,
    ),
  overBudget: (requests: number): Text =>
    text(
      `The budget has no room for ${counted(requests, 'more request')}. Raise it to include them.`,
      `预算不足以容纳另外 ${n(requests)} 个请求。提高预算即可包含它们。`,
      `予算が足りず、残り ${n(requests)} 件のリクエストは含まれていません。含めるには予算を増やしてください。`,
    ),
  nothingFor: (judge: string): Text =>
    text(
      `Nothing is left to ask ${judge} in this round.`,
      `本轮没有需要再问 ${judge} 的内容。`,
      `この回で ${judge} に問い合わせる項目は残っていません。`,
    ),
  anotherReview: (file: string): Text =>
    text(
      `${file} holds results for another review, so nothing was taken in. Open the review that wrote its requests.`,
      `${file} 中是另一个评审的结果，因此未导入任何内容。请打开导出这些请求的评审。`,
      `${file} は別のレビューの結果です。何も取り込んでいません。そのリクエストを書き出したレビューを開いてください。`,
    ),
  requestsNotResults: (file: string): Text =>
    text(
      `${file} holds requests, so nothing was taken in. Choose the file of results that came back for it.`,
      `${file} 中是请求而非结果，因此未导入任何内容。请选择与之对应的结果文件。`,
      `${file} は結果ではなくリクエストです。何も取り込んでいません。対応する結果のファイルを選んでください。`,
    ),
  notResults: (file: string): Text =>
    text(
      `${file} holds no results of a batch, so nothing was taken in. Choose the .jsonl file that the batch wrote.`,
      `${file} 中没有批处理结果，因此未导入任何内容。请选择批处理生成的 .jsonl 文件。`,
      `${file} にバッチの結果がありません。何も取り込んでいません。バッチが出力した .jsonl ファイルを選んでください。`,
    ),
  emptyFile: (file: string): Text => text(`${file} is empty.`, `${file} 是空文件。`, `${file} は空です。`),
  brokenLines: (file: string, lines: number, first: number): Text =>
    text(
      `${file} has ${counted(lines, 'line')} that could not be read, first at line ${n(first)}. It may have been cut off. The rest was read.`,
      `${file} 有 ${n(lines)} 行无法读取，最早在第 ${n(first)} 行，文件可能被截断。其余内容已读取。`,
      `${file} に読めない行が ${n(lines)} 行あります（最初は ${n(first)} 行目）。途中で切れた可能性があります。残りは読み込みました。`,
    ),
  failedLines: (requests: number): Text =>
    text(`${counted(requests, 'request')} failed:`, `${n(requests)} 个请求失败：`, `${n(requests)} 件が失敗しました：`),
  failedElsewhere: text(
    'The computer that ran the file reported an error.',
    '运行该文件的电脑报告了错误。',
    'ファイルを実行したコンピューターがエラーを報告しました。',
  ),
  ranOtherModel: (model: string): Text =>
    text(
      `The computer that ran the file has no model named "${model}". Have the model run under that name.`,
      `运行该文件的电脑上没有名为“${model}”的模型。请以该名称运行模型。`,
      `ファイルを実行したコンピューターに「${model}」というモデルがありません。その名前でモデルを動かしてください。`,
    ),
  stale: (replies: number): Text =>
    text(
      `${counted(replies, 'reply was', 'replies were')} about an answer or a claim that has changed since. Votes on the old wording do not count.`,
      `${n(replies)} 条回复针对的回答或评分点此后已被修改。针对旧文字的投票不计入。`,
      `${n(replies)} 件の応答は、その後変更された回答または項目についてのものです。変更前の文面への票は採用されません。`,
    ),
  taken: (replies: number): Text =>
    text(
      `Took in ${counted(replies, 'reply', 'replies')}.`,
      `已导入 ${n(replies)} 条回复。`,
      `${n(replies)} 件の応答を取り込みました。`,
    ),
  repeated: (results: number): Text =>
    text(
      `Passed over ${counted(results, 'result')} that this review already has or does not wait for.`,
      `跳过了 ${n(results)} 条本评审已有或并未等待的结果。`,
      `取り込み済み、または待っていない結果 ${n(results)} 件は読み飛ばしました。`,
    ),
  left: (requests: number): Text =>
    requests === 0
      ? text('Nothing is left to ask.', '没有需要再问的内容。', '問い合わせる項目は残っていません。')
      : text(
          `${counted(requests, 'request is', 'requests are')} left for the next round.`,
          `还有 ${n(requests)} 个请求留待下一轮。`,
          `次の回に ${n(requests)} 件のリクエストが残っています。`,
        ),
});
