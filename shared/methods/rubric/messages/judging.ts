import type { Text } from '../../../text';
import { coded, text } from '../../../text';

export const judgingMessages = coded('judging', {
  noJudges: text('Choose at least one judge.', '请至少选择一个评判模型。', '判定モデルを1つ以上選んでください。'),
  noAnswers: text(
    'There are no answers to judge. Name the answer columns, or choose models to write the answers.',
    '没有可评判的回答。请指定回答列，或选择用于生成回答的模型。',
    '判定する回答がありません。回答列を指定するか、回答を生成するモデルを選んでください。',
  ),
  addressesJudge: (position: number, model: string, words: string): Text =>
    text(
      `Case ${position}: the answer in ${model} seems to speak to the judges ("${words}"), and could sway them. It is judged as written. Check its verdicts yourself.`,
      `病例 ${position}：${model} 的回答似乎在向评判模型喊话（“${words}”），可能影响评判。回答仍按原文评判，请亲自核对其判定。`,
      `症例 ${position}：${model} の回答は判定モデルに向けた文言（「${words}」）を含むようで、判定に影響するおそれがあります。原文のまま判定しますので、結果をご自身で確認してください。`,
    ),
  judgesItself: (judge: string, column: string): Text =>
    text(
      `"${judge}" judges its own answers (${column}). Models tend to favour their own text; prefer another judge.`,
      `“${judge}”将评判自己的回答（${column}）。模型往往偏向自己的文本，建议换用其他评判模型。`,
      `「${judge}」が自身の回答（${column}）を判定します。モデルは自分の文章を高く評価しがちなため、別の判定モデルを推奨します。`,
    ),
  sameModelTwice: (model: string): Text =>
    text(
      `Several judges are the same model, "${model}", so their votes are not independent.`,
      `多个评判模型实为同一模型“${model}”，其投票并不独立。`,
      `複数の判定モデルが同じモデル「${model}」のため、投票は独立していません。`,
    ),
  claimsPerRequest: text('Claims in one request', '每次请求的评分点数', '1 リクエストあたりの評価項目数'),
  claimsPerRequestHint: text(
    'With 1, each is judged alone, as in GAPS, at many times the cost.',
    '设为 1 时与 GAPS 一样逐条评判，费用会高出数倍。',
    '1 にすると GAPS と同様に 1 項目ずつ判定し、費用は数倍になります。',
  ),
  samples: text('Answers to each case', '每个病例的回答次数', '症例ごとの回答数'),
  samplesHint: text(
    'Each model under test is asked this often, to show its worst as well as its mean. The built-in model, like any at temperature 0, just repeats itself.',
    '每个被测模型都会被提问这么多次，以同时显示最差表现和平均表现。内置模型及温度为 0 的模型只会重复相同的回答。',
    '評価対象の各モデルにこの回数だけ質問し、平均に加えて最低の成績も示します。内蔵モデルや温度 0 のモデルは同じ回答を繰り返すだけです。',
  ),
  tieBreak: text(
    'Ask the last judge only to break ties',
    '仅在平票时询问最后一个评判模型',
    '最後の判定モデルは同数のときだけ使う',
  ),
  tieBreakHint: text(
    'Cheaper, but fewer disputes come to light.',
    '费用更低，但暴露出的分歧更少。',
    '費用は下がりますが、見つかる不一致は減ります。',
  ),
  findIrrelevant: text('Look for irrelevant content', '查找无关内容', '無関係な内容を探す'),
  foundPassagesStay: text(
    'Passages that were already found still cost points. To change that, see Settings.',
    '已找到的段落仍会扣分。如需更改，请前往设置。',
    'すでに見つかった記述は引き続き減点されます。変更するには設定を開いてください。',
  ),
  oneJudge: text(
    'The judge that began, or else the first',
    '已开始查找的评判模型，否则为第一个',
    '着手済みの判定モデル（なければ最初のモデル）',
  ),
  theJudges: text(
    'With none ticked, the judges do it.',
    '不勾选时由评判模型完成。',
    '未選択の場合は判定モデルが行います。',
  ),
});
