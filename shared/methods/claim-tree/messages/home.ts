import { text } from '../../../text';

export const treeHomeMessages = {
  title: text('Check a text against evidence', '对照证据核查文本', '文章を根拠と照合する'),
  description: text(
    'Each statement is traced to your own guidelines and papers. No rubric is needed.',
    '逐条对照您自己的指南和文献，无需评分标准。',
    '記述を一つずつ、お手持ちのガイドラインや論文と照合します。ルーブリックは不要です。',
  ),
  sample: text('Sample fact-check', '示例核查', 'ファクトチェックの例'),
  startFactCheck: text('Fact-check a text', '核查文本', '文章を検証する'),
};
