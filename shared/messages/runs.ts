import { type Text, text } from '../text';

export const runMessages = {
  budgetReached: text(
    'The run stopped at its budget. What was done is saved; raise the budget and resume to go on.',
    '运行已达预算上限而停止。已完成的部分已保存；提高预算后可继续。',
    '予算に達したため停止しました。完了分は保存されています。予算を増やして再開してください。',
  ),
  budgetNeedsPrice: (judge: string): Text =>
    text(
      `A budget needs a price for every model, and "${judge}" has none. Set its price, or use a budget in tokens.`,
      `设置预算需要每个模型都有价格，但“${judge}”没有。请设置价格，或改用 token 预算。`,
      `予算には全モデルの料金が必要ですが、「${judge}」にはありません。料金を設定するか、トークン数の予算を使ってください。`,
    ),
  noJudges: text('Choose at least one judge.', '请至少选择一个评判模型。', '判定モデルを1つ以上選んでください。'),
  noAnswers: text(
    'There are no answers to judge. Name the answer columns, or choose models to write the answers.',
    '没有可评判的回答。请指定回答列，或选择用于生成回答的模型。',
    '判定する回答がありません。回答列を指定するか、回答を生成するモデルを選んでください。',
  ),
  columnTaken: (column: string): Text =>
    text(
      `The column ${column} already holds answers from elsewhere. Give the model another name, so that they are not mixed.`,
      `${column} 列中已有其他来源的回答。请为该模型另取名称，以免混淆。`,
      `${column} 列にはすでに別の出所の回答があります。混ざらないよう、モデルに別の名前を付けてください。`,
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
};
