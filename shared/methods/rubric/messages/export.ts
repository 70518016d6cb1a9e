import type { Text } from '../../../text';
import { coded, text } from '../../../text';

export const rubricExportMessages = coded('rubricExport', {
  xlsxRubricHint: text(
    'Your own columns with the scores added, a summary, every claim with its full record, and a plain sheet of scores to pivot. It opens here again.',
    '在原有各列后附上得分，并含汇总、每个评分点的完整记录，以及可做透视表的得分表。可再次在本应用中打开。',
    '元の列にスコアを加え、集計、すべての評価項目の記録、ピボット用のスコア表を収めます。このアプリで再び開けます。',
  ),
  htmlRubricHint: text(
    'The findings and charts, every override and comment, and the methods with the exact prompts and model versions.',
    '含结论与图表、每一次改判和备注，以及方法、提示词原文和模型版本（英文）。',
    '所見とグラフ、判定を覆した裁定とコメントのすべて、方法、プロンプト全文、モデルのバージョンを収めます（英語）。',
  ),
  png: text('Charts', '图表', 'グラフ'),
  pngHint: text(
    'Every chart in one image, for a slide or a paper.',
    '所有图表合为一张图片，可用于幻灯片或论文。',
    'すべてのグラフを 1 枚の画像にします。スライドや論文に使えます。',
  ),
  pngAction: text('Export the charts', '导出图表', 'グラフを書き出す'),
  rubricOnly: text(
    'The analysis is for rubric reviews. Export this review instead.',
    '该分析仅适用于评分标准类评审。请改用导出。',
    'この分析はルーブリックのレビュー専用です。代わりに書き出しを使ってください。',
  ),
  missingFont: (characters: string): Text =>
    text(
      `No font on this computer has some characters of the charts’ labels (${characters}), so the image shows gaps there. Install Noto Sans CJK (on Debian or Ubuntu, fonts-noto-cjk) and export again.`,
      `本机没有可显示图表标签中部分字符（${characters}）的字体，图片中相应位置将缺字。请安装 Noto Sans CJK（Debian 或 Ubuntu 上为 fonts-noto-cjk）后重新导出。`,
      `グラフのラベルの一部の文字（${characters}）を表示できるフォントがないため、画像ではその部分が欠けます。Noto Sans CJK（Debian や Ubuntu では fonts-noto-cjk）をインストールして、もう一度書き出してください。`,
    ),
  lowerResolution: (dpi: number): Text =>
    text(
      `The charts were drawn at ${dpi} dpi, the most that memory allows at this size. Use the format svg for any size.`,
      `图表已按 ${dpi} dpi 绘制，这是该尺寸下内存允许的上限。如需任意尺寸，请使用 svg 格式。`,
      `グラフは、この大きさでメモリが許す上限の ${dpi} dpi で描画しました。任意の大きさには svg 形式を使ってください。`,
    ),
  noSuchModel: (name: string, column: string): Text =>
    text(
      `The analysis settings give ${name} the column “${column}”, which this review lacks. Its own answer columns are analysed.`,
      `分析设置为 ${name} 指定了列“${column}”，但本评审没有该列。将分析评审自身的回答列。`,
      `分析設定で ${name} に指定された列「${column}」はこのレビューにありません。レビューにある回答列を分析します。`,
    ),
  modelsLeftOut: (columns: string): Text =>
    text(
      `The analysis leaves out ${columns}, which its settings do not name.`,
      `分析设置未列出 ${columns}，因此分析中不包含它。`,
      `${columns} は分析設定に記載がないため、分析から除外します。`,
    ),
  otherCategory: (named: string, found: string): Text =>
    text(
      `The analysis settings name the category column “${named}”, which the input lacks. “${found}” is used.`,
      `分析设置指定的分类列“${named}”不存在，已改用“${found}”。`,
      `分析設定のカテゴリ列「${named}」は入力にありません。「${found}」を使います。`,
    ),
  noCategory: (named: string): Text =>
    text(
      `The analysis settings name the category column “${named}”, which the input lacks, so there are no charts by category.`,
      `分析设置指定的分类列“${named}”不存在，因此没有按分类的图表。`,
      `分析設定のカテゴリ列「${named}」が入力にないため、カテゴリ別のグラフはありません。`,
    ),
});
