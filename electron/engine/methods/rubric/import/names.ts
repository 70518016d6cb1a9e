import { nameKey } from '../../../import/sheet';
import { CASE_KEY_COLUMN, CASE_NUMBER_COLUMN } from '../export/format';

/** What people call each column, or each field of a claim, best first. */
export const names = {
  question: [
    ...['question', 'questions', 'clinical question', 'question text', 'prompt', 'query'],
    ...['问题', '問題', '临床问题', '题目', '提问', '質問', '質問文', '設問', '問題文', '問い'],
  ],
  rubric: [
    ...['rubrics', 'rubric', 'final_merged_json', 'rubrics_json', 'rubric_json', 'claims', 'criteria'],
    'rubric_items',
    ...['评分标准', '評分標準', '评分细则', '评价标准', '评估标准', '评判标准', '评测要点', '评分要点'],
    ...['ルーブリック', '評価基準', '採点基準'],
  ],
  claim: ['claim', 'criterion', 'claim text', 'rubric item', '评分点', '得分点', '要点', '評価項目', '採点項目'],
  level: ['level', 'claim level', '等级', '级别', '等級', '級別', 'レベル', '重要度'],
  points: ['points', 'point', 'weight', '分值', '配点'],
  type: ['type', '类型', '種類', 'タイプ'],
  desc: ['desc', 'description', '说明', '描述', '説明'],
  category: [
    ...['category', '分类', 'specialty', 'speciality', 'categories', '类别', '专科', '科室'],
    ...['分類', 'カテゴリ', 'カテゴリー', '診療科'],
  ],
  model: [
    'model',
    'model name',
    'model id',
    'llm',
    'llm name',
    'system',
    'chatbot',
    '模型',
    '模型名称',
    'モデル',
    'モデル名',
  ],
  reviewer: [
    ...['reviewer', 'annotator', 'rater', 'labeler', 'labeller', 'evaluator', 'assessor']
      .concat('physician', 'doctor', 'clinician', 'expert')
      .flatMap((word) => [word, `${word} id`, `${word} name`]),
    ...['评审者', '审核人', '标注者', '评审', '评分人', '医生', '医师', '专家', '評価者', '採点者', '医師'],
  ],
  tags: ['example_tags'],
} as const;

const keys = new Map(Object.entries(names).map(([role, list]) => [role, new Set<string>(list.map(nameKey))]));

export function isNamed(role: keyof typeof names, name: string): boolean {
  return keys.get(role)?.has(nameKey(name)) ?? false;
}

/** What GAPS adds to the name of an answer column. */
export const resultSuffixes = {
  judged: '_judged_json',
  positive: '_positive_items',
  negative: '_negative_items',
  summary: '_judge_summary',
  irrelevant: '_irrelevant_content',
  scores: '_judged_json_scores',
} as const;

/** Whether GAPS or our own export added the column. */
export function isResultColumn(name: string): boolean {
  if (name === CASE_KEY_COLUMN || name === CASE_NUMBER_COLUMN) return true;
  const key = nameKey(name);
  return Object.values(resultSuffixes).some((suffix) => key.endsWith(nameKey(suffix)) && key !== nameKey(suffix));
}

const ANSWER = /(answer|response|回答|答案|回复|応答|解答)s?\d*$|^(answer|response|回答)[a-z]?$|^completion$/;
const ANSWER_FIRST = /^(answer|response|回答)[\s_:：(（-]+(?!(id|key|time|date|length|type|count|score|format)\b)\S/i;
/** A reference answer is no model under test. */
const REFERENCE =
  /^(ref(erence)?|gold(en)?|correct|expected|ideal|standard|true|groundtruth)(answer|response)|^(参考|标准|正确|模範|正解)/;

/** pandas adds "_x" or "_y" to a name that both sides of a join have. */
export function isModelName(name: string): boolean {
  return isNamed('model', name.replace(/_[xy]$/, ''));
}

export function isAnswerName(name: string): boolean {
  const key = nameKey(name);
  return (ANSWER.test(key) || ANSWER_FIRST.test(name)) && !REFERENCE.test(key) && !isResultColumn(name);
}
