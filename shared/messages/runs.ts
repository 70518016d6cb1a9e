import { coded, type Text, text } from '../text';

export const runMessages = coded('run', {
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
  columnTaken: (column: string): Text =>
    text(
      `The column ${column} already holds answers from elsewhere. Give the model another name, so that they are not mixed.`,
      `${column} 列中已有其他来源的回答。请为该模型另取名称，以免混淆。`,
      `${column} 列にはすでに別の出所の回答があります。混ざらないよう、モデルに別の名前を付けてください。`,
    ),
});
