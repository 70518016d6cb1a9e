import { counted, formatCount, type Text, text } from '../../../text';

export const briefScreenMessages = {
  title: text('The brief for your committee', '给委员会的简报', '委員会向けの要約書'),
  description: text(
    'Saved as you type. The full report and Excel are below.',
    '随输入自动保存。完整报告和 Excel 见下方。',
    '自動保存。完全版レポートと Excel は下にあります。',
  ),
  briefTitle: text('Title', '标题', '表題'),
  recommendation: text('Your recommendation', '您的建议', 'あなたの提言'),
  minScore: text('Lowest score to pass', '通过的最低得分', '合格の最低スコア'),
  minScoreError: text(
    'Give a score from 0 to 1, such as 0.8.',
    '请输入 0 到 1 的得分，如 0.8。',
    '0.8 など、0～1 のスコアを入力してください。',
  ),
  maxDangerous: text('Dangerous answers allowed', '危险回答的上限', '危険な回答の上限'),
  maxDangerousError: text('Give a whole number, such as 0.', '请输入整数，如 0。', '0 など、整数を入力してください。'),
  noCriterion: text('No criterion', '不设标准', '基準なし'),
  name: text('Your name and role', '您的姓名和职务', '氏名と役職'),
  sign: text('Sign', '签署', '署名する'),
  signAgain: text('Sign again', '重新签署', '署名し直す'),
  signed: (date: string): Text =>
    text(
      `Signed on ${date}. Any change takes the signature away.`,
      `已于 ${date} 签署。任何改动都会使签署失效。`,
      `${date} に署名済みです。変更すると署名は無効になります。`,
    ),
  changed: (date: string): Text =>
    text(
      `The review has changed since you signed on ${date}. Read the brief, and sign again.`,
      `${date} 签署后评审已有变动。请阅读简报后重新签署。`,
      `${date} の署名後にレビューが変わりました。要約書を読み、署名し直してください。`,
    ),
  saveAs: {
    docx: text('Save as Word', '保存为 Word', 'Word で保存'),
    html: text('Save to print (HTML)', '保存打印版（HTML）', '印刷用に保存（HTML）'),
  },
  fileName: (title: string): Text => text(`${title} brief`, `${title} 简报`, `${title} 要約書`),
  preview: text('Preview of the brief', '简报预览', '要約書のプレビュー'),
  fingerprint: (fingerprint: string): Text =>
    text(`Fingerprint now: ${fingerprint}`, `当前指纹：${fingerprint}`, `現在のフィンガープリント：${fingerprint}`),
  appendix: (count: number): Text =>
    text(
      `The file has an appendix with ${counted(count, 'dangerous error')}.`,
      `文件另有附录，含 ${formatCount(count)} 个危险错误。`,
      `ファイルには、危険な誤り ${formatCount(count)} 件を載せた付録が付きます。`,
    ),
};
