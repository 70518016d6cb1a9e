import { text } from '../text';

export const scoringScreenMessages = {
  confirm: text('Apply this change?', '应用此更改？', 'この変更を適用しますか？'),
  apply: text('Apply', '应用', '適用'),
  canUndo: text('You can undo it afterwards.', '之后可以撤销。', 'あとで元に戻せます。'),
  undo: {
    settings: text('Undo the last change of settings', '撤销上一次设置更改', '直前の設定の変更を元に戻す'),
    models: text('Undo the last change of models', '撤销上一次模型更改', '直前のモデルの変更を元に戻す'),
  },
  undone: text('The change is undone.', '更改已撤销。', '変更を元に戻しました。'),
  awaiting: text(
    'The scores are still those of the earlier judges, until each new judge has voted.',
    '在每个新评判模型都投票之前，得分仍以原来的评判模型为准。',
    '新しい判定モデルがすべて投票するまで、スコアは以前の判定モデルのままです。',
  ),
  ifRetired: text('If you retire it:', '如果停用：', '廃止した場合：'),
};
