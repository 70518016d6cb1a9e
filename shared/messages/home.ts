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
  methods: {
    rubric: {
      title: text('Score answers against a rubric', '按评分标准为回答打分', 'ルーブリックで回答を採点'),
      description: text(
        'Judges vote on each claim of your rubric. You settle the doubtful ones. The sample needs no key and no network.',
        '评判模型对每个评分点投票，存疑之处由您裁定。示例无需密钥或网络。',
        '判定モデルが評価項目ごとに投票し、疑わしいものをあなたが裁定します。サンプルにはキーもネットワークも不要です。',
      ),
      sample: text('Open the sample', '打开示例', 'サンプルを開く'),
    },
    exam: {
      title: text('Sit a model through an exam', '让模型参加考试', 'モデルに試験を受けさせる'),
      description: text(
        'Multiple-choice questions from a licensing exam, or from a spreadsheet of your own.',
        '使用执业考试的选择题，或您自己的试题表。',
        '国家試験や、お手持ちの表にある多肢選択問題を使います。',
      ),
      sample: text('Sample exam', '示例考试', '試験の例'),
    },
    'claim-tree': {
      title: text('Check a text against evidence', '对照证据核查文本', '文章を根拠と照合する'),
      description: text(
        'Each statement is traced to your own guidelines and papers. No rubric is needed.',
        '逐条对照您自己的指南和文献，无需评分标准。',
        '記述を一つずつ、お手持ちのガイドラインや論文と照合します。ルーブリックは不要です。',
      ),
      sample: text('Sample fact-check', '示例核查', 'ファクトチェックの例'),
    },
  },
  template: text('Download a template', '下载模板', 'テンプレートを保存'),
  templateName: text('Second Opinion template.xlsx', 'Second Opinion 模板.xlsx', 'Second Opinion テンプレート.xlsx'),
  templateSaved: text(
    'The template is saved. Fill it in with Excel, then drop it here.',
    '模板已保存。请用 Excel 填写后拖放到这里。',
    'テンプレートを保存しました。Excel で記入し、ここにドロップしてください。',
  ),
  startExam: text('Start an exam', '开始考试', '試験を始める'),
  startFactCheck: text('Fact-check a text', '核查文本', '文章を検証する'),
  recent: text('Recent reviews', '最近的评审', '最近のレビュー'),
  keptIn: (folder: string): Text =>
    text(`New reviews are kept in ${folder}`, `新建的评审保存在 ${folder}`, `新しいレビューの保存先：${folder}`),
  noRecent: text(
    'None yet. Open a file of your own, or look at a sample first.',
    '暂无。请打开自己的文件，或先看看示例。',
    'まだありません。ファイルを開くか、まずサンプルをご覧ください。',
  ),
  openNow: text('Open now', '当前打开', '表示中'),
};
