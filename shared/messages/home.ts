import { type Text, text } from '../text';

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
};
