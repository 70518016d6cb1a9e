import { text } from '../../../text';

export const examHomeMessages = {
  title: text('Sit a model through an exam', '让模型参加考试', 'モデルに試験を受けさせる'),
  description: text(
    'Multiple-choice questions from a licensing exam, or from a spreadsheet of your own.',
    '使用执业考试的选择题，或您自己的试题表。',
    '国家試験や、お手持ちの表にある多肢選択問題を使います。',
  ),
  sample: text('Sample exam', '示例考试', '試験の例'),
  startExam: text('Start an exam', '开始考试', '試験を始める'),
};
