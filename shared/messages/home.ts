import { coded, type Text, text } from '../text';

export const homeMessages = {
  tagline: text(
    'Have models judge AI answers to medical questions, check the judges, and export scores that you can defend.',
    '让一组模型评判 AI 对医学问题的回答，由您复核，再导出经得起推敲的得分。',
    '医療の質問に対する AI の回答を複数のモデルで判定し、その判定を確かめて、根拠を示せるスコアを書き出します。',
  ),
  drop: text('Drop a file here', '将文件拖放到这里', 'ここにファイルをドロップ'),
  dropHint: text(
    'An Excel or CSV file of cases, an exam, or a review from a colleague. Your file is never changed by an import.',
    'Excel 或 CSV 病例表、试题，或同事发来的评审。导入不会改动原文件。',
    '症例の Excel・CSV ファイル、試験問題、同僚から届いたレビューなど。読み込みで元のファイルは変更されません。',
  ),
  open: text('Open a file', '打开文件', 'ファイルを開く'),
  recent: text('Recent reviews', '最近的评审', '最近のレビュー'),
  keptIn: (folder: string): Text =>
    text(`New reviews are kept in ${folder}`, `新建的评审保存在 ${folder}`, `新しいレビューの保存先：${folder}`),
  folderRefused: (folder: string): Text =>
    text(
      `The system does not let this app look in ${folder}, so reviews there may be missing from this list. On a Mac, allow it under System Settings, Privacy & Security, Files and Folders. Elsewhere, check the folder's permissions.`,
      `系统不允许本应用查看 ${folder}，其中的评审可能未列出。在 Mac 上，请到“系统设置 > 隐私与安全性 > 文件与文件夹”中允许访问；其他系统请检查该文件夹的权限。`,
      `システムが ${folder} の参照を許可していないため、そこにあるレビューが一覧に出ないことがあります。Mac では「システム設定 > プライバシーとセキュリティ > ファイルとフォルダ」で許可してください。その他のシステムではフォルダーの権限を確認してください。`,
    ),
  noRecent: text(
    'None yet. Open a file of your own, or look at a sample first.',
    '暂无。请打开自己的文件，或先看看示例。',
    'まだありません。ファイルを開くか、まずサンプルをご覧ください。',
  ),
  openNow: text('Open now', '当前打开', '表示中'),
  lastChange: text('Last change', '最后更改', '最終更新'),
  rename: text('Rename', '重命名', '名前を変更'),
  newName: text('Name of the review', '评审名称', 'レビューの名前'),
  renameHint: text(
    'Its file takes the new name too, and stays in its folder.',
    '文件也会改为新名称，仍在原文件夹中。',
    'ファイルの名前も変わります。保存先のフォルダーは変わりません。',
  ),
  reveal: text('Show in its folder', '在文件夹中显示', 'フォルダーに表示'),
  remove: text('Remove', '移除', '削除'),
  removeTitle: (title: string): Text => text(`Remove "${title}"?`, `移除“${title}”？`, `「${title}」を削除しますか？`),
  toBin: text(
    "Its file, with every vote and decision, goes to this computer's bin. You can restore it from there until the bin is emptied.",
    '该文件连同全部投票和裁定将移到本机的回收站。清空回收站之前仍可还原。',
    'すべての投票と裁定を含むファイルを、このコンピューターのごみ箱に移します。ごみ箱を空にするまでは元に戻せます。',
  ),
  toFolder: (folder: string): Text =>
    text(
      `Nothing is erased. Its file moves to a folder named "${folder}" beside it. Open it from there to bring it back, or delete it there yourself.`,
      `不会删除任何内容。文件将移到其旁边名为“${folder}”的文件夹。从那里打开即可找回，也可自行在那里删除。`,
      `何も消去されません。ファイルは同じ場所の「${folder}」フォルダーに移ります。そこから開けば元に戻せます。不要ならそこで削除してください。`,
    ),
  inBin: (title: string): Text =>
    text(`"${title}" is in the bin.`, `“${title}”已移到回收站。`, `「${title}」をごみ箱に移しました。`),
  movedTo: (path: string): Text =>
    text(`The review was moved to ${path}`, `评审已移到 ${path}`, `レビューを ${path} に移しました`),
};

export const homeErrors = coded('home', {
  running: text(
    'This review has a run under way. Let it finish, or cancel it under Judge, and try again.',
    '此评审正在运行。请等待其完成，或在“评判”中取消后重试。',
    'このレビューは実行中です。完了を待つか「判定」で中止してから、もう一度お試しください。',
  ),
  noLetters: text(
    'Give a name with a letter or a digit in it.',
    '名称中请至少包含一个文字或数字。',
    '文字か数字を含む名前を入力してください。',
  ),
  nameTaken: (path: string): Text =>
    text(
      `There is already a file ${path}. Choose another name.`,
      `文件 ${path} 已存在。请另选名称。`,
      `ファイル ${path} はすでにあります。別の名前にしてください。`,
    ),
  cannotReveal: (path: string): Text =>
    text(
      `No folder window could be opened. The review is at ${path}`,
      `无法打开文件夹窗口。评审位于 ${path}`,
      `フォルダーを開けませんでした。レビューの場所：${path}`,
    ),
  noBin: (path: string): Text =>
    text(
      `The system could not move ${path} to the bin, as happens on some network drives. The file is still there. Delete it in its folder if you are sure.`,
      `系统无法将 ${path} 移到回收站（部分网络驱动器不支持）。文件仍在原处。如确需删除，请在其文件夹中删除。`,
      `${path} をごみ箱に移せませんでした（一部のネットワークドライブでは使えません）。ファイルは残っています。不要ならフォルダーで削除してください。`,
    ),
});
