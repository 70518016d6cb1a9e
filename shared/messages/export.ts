import { coded, counted, formatCount, type Text, text } from '../text';

export const exportMessages = coded('export', {
  title: text('Report', '报告', '報告'),
  description: text(
    'Every export holds your decisions as they stand now. Nothing leaves this computer.',
    '每次导出都包含当前的人工裁定。数据不会离开本机。',
    '書き出したファイルには現時点の裁定が含まれます。データがこのコンピュータの外へ送られることはありません。',
  ),
  exporting: text('Writing the export', '正在导出', '書き出しています'),
  saved: (name: string): Text => text(`Saved ${name}`, `已保存 ${name}`, `${name} を保存しました`),
  toRead: text('To read and share', '用于阅读和分享', '閲覧・共有用'),
  forAnalysis: text('For further analysis', '用于进一步分析', '追加の分析用'),
  forColleague: text('For a colleague', '交给同事', '同僚へ渡す'),
  xlsx: text('Excel workbook', 'Excel 工作簿', 'Excel ブック'),
  xlsxHint: text(
    'The results, with every vote, the history of decisions and the settings.',
    '包含结果、每一次投票、裁定历史和设置。',
    '結果に加え、すべての投票、裁定の履歴、設定が入ります。',
  ),
  xlsxAction: text('Export to Excel', '导出为 Excel', 'Excel に書き出す'),
  html: text('Full report', '完整报告', '完全版レポート'),
  htmlHint: text(
    'One file for any browser, with the scores, the charts, the method and how much was reviewed.',
    '可用任何浏览器打开的单个文件，含得分、图表、方法和审核进度。',
    'どのブラウザでも開ける 1 ファイルです。スコア、グラフ、方法、レビュー済みの割合を示します。',
  ),
  htmlAction: text('Export the report', '导出报告', 'レポートを書き出す'),
  csv: text('Table (CSV)', '表格（CSV）', '表（CSV）'),
  csvHint: text(
    'One flat table, for Excel, R, SPSS or Stata.',
    '单张明细表，适用于 Excel、R、SPSS 或 Stata。',
    'Excel、R、SPSS、Stata で使える 1 枚の表です。',
  ),
  data: (format: string): Text => text(`Data (${format})`, `数据（${format}）`, `データ（${format}）`),
  dataHint: text(
    'The results in full, for a researcher’s scripts.',
    '完整结果，供研究人员的脚本使用。',
    '研究者のスクリプト向けの完全な結果です。',
  ),
  markdownHint: text(
    'The results as text, to paste into a document.',
    '文本形式的结果，可粘贴到文档中。',
    '文書に貼り付けられるテキスト形式の結果です。',
  ),
  exportAs: (format: string): Text => text(`Export ${format}`, `导出 ${format}`, `${format} を書き出す`),
  copy: text('The whole review', '完整评审', 'レビュー全体'),
  copyHint: text(
    'One file that opens in Second Opinion, with the questions, the answers and all the work on them. It holds no API key.',
    '可在 Second Opinion 中打开的单个文件，含问题、回答及相关的全部工作，不含 API 密钥。',
    'Second Opinion で開ける 1 ファイルです。質問、回答とそれに対するすべての作業を含み、API キーは含みません。',
  ),
  copyAction: text('Send a copy', '发送副本', 'コピーを送る'),
  livePath: text(
    'This review is kept, and saved as you work, in',
    '本评审随时自动保存于',
    'このレビューの保存先（作業に合わせて自動保存）：',
  ),
  unresolved: (count: number): Text =>
    text(
      `${counted(count, 'claim is', 'claims are')} unresolved, so the exported scores will be marked provisional.`,
      `有 ${formatCount(count)} 个评分点未决，导出的得分将标记为暂定。`,
      `未確定の評価項目が ${formatCount(count)} 件あるため、スコアは暫定として書き出されます。`,
    ),
  unknownFormat: (name: string, known: string): Text =>
    text(
      `Cannot tell what to write from the name “${name}”. End it with one of: ${known}.`,
      `无法根据文件名“${name}”确定导出格式。请使用以下扩展名之一：${known}。`,
      `ファイル名「${name}」から形式を判断できません。次のいずれかの拡張子を付けてください：${known}。`,
    ),
  computing: text('Working out the results', '正在计算结果', '結果を集計しています'),
});
