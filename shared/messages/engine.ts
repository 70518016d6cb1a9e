import { coded, counted, formatCount, type Text, text } from '../text';

export const fileMessages = coded('file', {
  missing: (path: string): Text =>
    text(
      `There is no file at ${path}. Check the name and the folder.`,
      `找不到文件 ${path}。请检查文件名和所在文件夹。`,
      `${path} が見つかりません。ファイル名とフォルダーを確認してください。`,
    ),
  notChosen: (path: string): Text =>
    text(
      `${path} was not chosen in this window. Choose the file again.`,
      `未在此窗口中选择 ${path}。请重新选择文件。`,
      `${path} はこのウィンドウで選択されていません。もう一度ファイルを選んでください。`,
    ),
  overInput: (path: string): Text =>
    text(
      `${path} is an input or an open review, and is never written over. Choose another name for the output.`,
      `${path} 是输入文件或已打开的评审，不会被覆盖。请为输出另选名称。`,
      `${path} は入力ファイルまたは開いているレビューのため、上書きしません。別の出力名を選んでください。`,
    ),
  isFolder: (path: string): Text =>
    text(
      `${path} is a folder. Give the name of a file.`,
      `${path} 是文件夹。请指定文件名。`,
      `${path} はフォルダーです。ファイル名を指定してください。`,
    ),
  diskFull: (path: string): Text =>
    text(
      `The disk is full or refused to write ${path}. Everything saved before is safe. Free some space, then go on.`,
      `磁盘已满或拒绝写入 ${path}。此前保存的内容完好。请腾出空间后继续。`,
      `ディスクが満杯か、${path} への書き込みが拒否されました。保存済みの内容は無事です。空きを作ってから続けてください。`,
    ),
  unwritable: (path: string): Text =>
    text(
      `${path} cannot be written. Close it in any other program, or use a folder that you may write to.`,
      `无法写入 ${path}。请在其他程序中关闭它，或改用有写入权限的文件夹。`,
      `${path} に書き込めません。他のプログラムで閉じるか、書き込み可能なフォルダーを使ってください。`,
    ),
  notReview: (path: string): Text =>
    text(
      `${path} is not a Second Opinion review. Choose a .review file that the app made.`,
      `${path} 不是 Second Opinion 评审文件。请选择由本应用生成的 .review 文件。`,
      `${path} は Second Opinion のレビューではありません。本アプリで作成した .review ファイルを選んでください。`,
    ),
  damaged: (path: string): Text =>
    text(
      `${path} is damaged or was altered by another program, and was left as it is. Use a backup, or ask for a new copy made with "Send a copy".`,
      `${path} 已损坏或被其他程序改动，文件保持原样。请使用备份，或请对方通过“发送副本”重新发送。`,
      `${path} は破損しているか、他のプログラムで変更されています。ファイルはそのままです。バックアップを使うか、「コピーを送る」で再送してもらってください。`,
    ),
  newer: (path: string): Text =>
    text(
      `${path} was made by a newer version of Second Opinion, and was left as it is. Update the app to open it.`,
      `${path} 由更新版本的 Second Opinion 生成，文件保持原样。请升级应用后再打开。`,
      `${path} は新しいバージョンの Second Opinion で作成されています。ファイルはそのままです。アプリを更新してから開いてください。`,
    ),
  inUse: (path: string): Text =>
    text(
      `${path} is already open in another window or command. Close it there, then try again.`,
      `${path} 已在其他窗口或命令中打开。请先在那里关闭，再重试。`,
      `${path} は別のウィンドウまたはコマンドですでに開かれています。そちらを閉じてから再試行してください。`,
    ),
  otherMethod: (path: string): Text =>
    text(
      `${path} holds another kind of review. Give this one a file of its own.`,
      `${path} 中是另一类评审。请为本次评审另选文件。`,
      `${path} には別の種類のレビューが入っています。別のファイルを指定してください。`,
    ),
  synced: text(
    'This review is in a synced or network folder, which can damage an open file. Keep it on this computer, and share it with "Send a copy".',
    '此评审位于同步或网络文件夹中，打开的文件可能因此损坏。请保存在本机，并通过“发送副本”分享。',
    'このレビューは同期フォルダーまたはネットワーク上にあり、開いているファイルが破損するおそれがあります。本機に置き、「コピーを送る」で共有してください。',
  ),
  newerSettings: (path: string): Text =>
    text(
      `${path} was written by a newer version of Second Opinion. Update the app to change these settings.`,
      `${path} 由更新版本的 Second Opinion 写入。请升级应用后再修改这些设置。`,
      `${path} は新しいバージョンの Second Opinion が書き込んだものです。設定を変えるにはアプリを更新してください。`,
    ),
});

export const callMessages = coded('call', {
  unknown: (name: string): Text =>
    text(`There is no call named "${name}".`, `没有名为“${name}”的调用。`, `「${name}」という呼び出しはありません。`),
  badValue: (place: string, cause: string): Text =>
    text(
      `The value of ${place} is not valid: ${cause}.`,
      `${place} 的值无效：${cause}。`,
      `${place} の値が正しくありません：${cause}。`,
    ),
  cancelled: text(
    'Cancelled. Nothing was changed.',
    '已取消，未作任何更改。',
    'キャンセルしました。変更はありません。',
  ),
  tooSlow: text(
    'This took far longer than it should, and was stopped. If a file was being read, save it again from Excel, or split it.',
    '耗时远超预期，已停止。如果正在读取文件，请用 Excel 重新保存或拆分该文件。',
    '想定を大きく超える時間がかかったため中止しました。ファイルの読み込み中だった場合は、Excel で保存し直すか分割してください。',
  ),
  tooLarge: text(
    'This needs more memory than Second Opinion allows itself, and was stopped. Split the file into smaller ones.',
    '所需内存超出 Second Opinion 的上限，已停止。请将文件拆分为较小的文件。',
    'Second Opinion のメモリ上限を超えたため中止しました。ファイルを小さく分割してください。',
  ),
});

export const jobLabels = {
  opening: text('Checking the review', '正在检查评审文件', 'レビューを確認しています'),
  rescoring: text('Updating the scores', '正在更新得分', 'スコアを更新しています'),
  copying: text('Copying the review', '正在复制评审', 'レビューをコピーしています'),
  searching: text('Searching', '正在搜索', '検索しています'),
};

export const reviewMessages = coded('review', {
  decisionsLapsed: (count: number): Text =>
    text(
      `${counted(count, 'decision no longer counts', 'decisions no longer count')}: a question, answer, claim or column has changed, or is gone from the input. Decisions stay in the file, and count again once the input is put back.`,
      `${formatCount(count)} 项人工裁定不再计入：输入文件中的问题、回答、评分点或列已更改或被删除。裁定仍保存在文件中，输入恢复原样后将重新计入。`,
      `${formatCount(count)} 件の裁定が集計から外れました。入力の質問・回答・評価項目・列が変更または削除されたためです。裁定はファイルに残り、入力を元に戻すと再び集計されます。`,
    ),
  notOpen: text(
    'This review is no longer open. Open it again from Home; every decision is saved.',
    '此评审已关闭。请从首页重新打开；所有人工裁定均已保存。',
    'このレビューは閉じられています。ホームから開き直してください。裁定はすべて保存されています。',
  ),
  withheld: text(
    'Votes, scores and model names are withheld while you review blind. Leave the audit to see them.',
    '盲审期间不显示投票、得分和模型名称。退出抽查后即可查看。',
    'ブラインド中は投票・スコア・モデル名を表示しません。監査を終了すると表示されます。',
  ),
  stepOvertaken: text(
    'Nothing was changed, because a colleague or a merged file has replaced that step since. Try again for the next step.',
    '该步骤已被同事或合并的文件取代，因此未作任何更改，并已跳过。',
    'その操作は同僚または統合したファイルによってすでに置き換えられているため、何も変更せずに飛ばしました。',
  ),
  changedSinceShown: text(
    'Nothing was saved, because this claim or its answer has just been changed. Read it again, and then decide.',
    '此评分点或其回答刚被修改，因此未保存。请重新阅读后再裁定。',
    'この評価項目または回答が変更されたばかりのため、保存していません。読み直してから裁定してください。',
  ),
  noSuchItem: text(
    'That claim or answer is not in this review any more. Go back to the list and choose again.',
    '该评分点或回答已不在此评审中。请返回列表重新选择。',
    'その評価項目または回答は、このレビューにありません。一覧に戻って選び直してください。',
  ),
  needsName: text(
    'Enter your name first, so that each decision says who made it.',
    '请先填写姓名，以便记录每项人工裁定由谁作出。',
    '誰の裁定かを記録するため、先に名前を入力してください。',
  ),
  badDecision: (value: string): Text =>
    text(
      `"${value}" is not a decision that this claim can have.`,
      `“${value}”不是此评分点可用的裁定。`,
      `「${value}」はこの評価項目に使える裁定ではありません。`,
    ),
  sharedClaim: text(
    'Every case shares this claim. Change it under Shared claims, in Cases.',
    '此评分点为全部病例共用。请在“病例”的“共用评分点”中修改。',
    'この評価項目はすべての症例に共通です。「症例」の「共通の評価項目」で変更してください。',
  ),
  notEditable: text(
    'Claims of this kind cannot be added or edited.',
    '此类评分点不能添加或编辑。',
    'この種類の評価項目は追加・編集できません。',
  ),
  running: text(
    'A run is going on in this review. Wait for it to end, or cancel it first.',
    '此评审正在运行。请等待结束，或先取消运行。',
    'このレビューは実行中です。終了を待つか、先にキャンセルしてください。',
  ),
});
