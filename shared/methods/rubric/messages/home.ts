import { text } from '../../../text';

export const rubricHomeMessages = {
  title: text('Score answers against a rubric', '按评分标准为回答打分', 'ルーブリックで回答を採点'),
  description: text(
    'Judges vote on each claim of your rubric. You settle the doubtful ones. The sample needs no key and no network.',
    '评判模型对每个评分点投票，存疑之处由您裁定。示例无需密钥或网络。',
    '判定モデルが評価項目ごとに投票し、疑わしいものをあなたが裁定します。サンプルにはキーもネットワークも不要です。',
  ),
  sample: text('Open the sample', '打开示例', 'サンプルを開く'),
  startImport: text('Import a table', '导入表格', '表を読み込む'),
  template: text('Download a template', '下载模板', 'テンプレートを保存'),
  templateName: text('Second Opinion template.xlsx', 'Second Opinion 模板.xlsx', 'Second Opinion テンプレート.xlsx'),
  templateSaved: text(
    'The template is saved. Fill it in with Excel, then drop it here.',
    '模板已保存。请用 Excel 填写后拖放到这里。',
    'テンプレートを保存しました。Excel で記入し、ここにドロップしてください。',
  ),
};
