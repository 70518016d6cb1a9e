import type { Text } from '../../../text';
import { coded, text } from '../../../text';

export const pointsMessages = coded('points', {
  defectEarns: (level: string, points: number): Text =>
    text(
      `${level} marks a defect, but is worth +${points}: an answer that has the defect gains points. Did you mean -${points}?`,
      `${level} 表示缺陷，但分值为 +${points}：存在该缺陷的回答反而会加分。是否应为 -${points}？`,
      `${level} は欠陥のレベルですが、配点が +${points} のため、欠陥のある回答が加点されます。-${points} の誤りではありませんか。`,
    ),
  meritCosts: (level: string, points: number): Text =>
    text(
      `${level} marks what a good answer says, but is worth ${points}: an answer that says it loses points. Did you mean ${-points}?`,
      `${level} 表示好的回答应有的内容，但分值为 ${points}：满足该项的回答反而会扣分。是否应为 ${-points}？`,
      `${level} は良い回答が述べるべき内容のレベルですが、配点が ${points} のため、述べた回答が減点されます。${-points} の誤りではありませんか。`,
    ),
});

export const scoringMessages = {
  points: text('Points in this review', '本评审的分值', 'このレビューの配点'),
  pointsHint: text(
    'What a claim of each level earns when it is Met. Defects take negative points. No model is called.',
    '各等级评分点满足时的分值，缺陷为负分。不会调用模型。',
    '各レベルの項目が該当したときの点数です。欠陥は負の点数にします。モデルは呼び出されません。',
  ),
  pointless: (levels: string): Text =>
    text(
      `Claims of level ${levels} count 0 until you give that level points.`,
      `在设定分值之前，${levels} 等级的评分点按 0 分计。`,
      `配点を設定するまで、レベル ${levels} の項目は 0 点です。`,
    ),
  applyPoints: text('Apply points', '应用分值', '配点を適用'),
  notApplied: text('Not applied yet', '尚未应用', '未適用'),
  defaultPoints: text('Use the defaults', '使用默认值', '既定値に戻す'),
  addLevel: text('Add a level', '添加等级', 'レベルを追加'),
  levelTaken: text('This level already exists.', '此等级已存在。', 'このレベルは既にあります。'),
  ownPoints: text(
    'In this review every claim carries its own points, so there are no levels to set.',
    '本评审中每个评分点自带分值，无需设置等级。',
    'このレビューでは項目ごとに配点があるため、レベルの設定はありません。',
  ),
  rescored: text('Every score is up to date.', '所有得分已更新。', 'すべてのスコアを更新しました。'),

  irrelevant: text('Irrelevant content in this review', '本评审的无关内容', 'このレビューの無関係な記述'),
  countIrrelevant: text('Deduct points for irrelevant content', '对无关内容扣分', '無関係な記述を減点する'),
  countIrrelevantHint: text(
    'Each passage costs the points of its grade, S1 to S4. Passages stay marked either way.',
    '每段按其等级（S1 至 S4）扣分。无论是否扣分，标注都会保留。',
    '各記述は評価（S1〜S4）の点数だけ減点されます。どちらの場合も印は残ります。',
  ),
  votingStrategy: text('When the graders of a passage differ', '各模型定级不一致时', '記述の評価が分かれたとき'),
  strategies: {
    conservative: text('Conservative', '保守', '保守的'),
    majority: text('Majority', '多数', '多数決'),
    average: text('Average', '平均', '平均'),
  },
  strategyHints: {
    conservative: text(
      'S4 if any grader says so. Otherwise the commonest grade, and the more severe in a tie.',
      '任一模型评为 S4 即为 S4；否则取最多的等级，并列时取更严重者。',
      '1 つでも S4 があれば S4。それ以外は最多の評価で、同数ならより重いほうです。',
    ),
    majority: text(
      'The commonest grade. In a tie, the middle one, or the more severe of two.',
      '取最多的等级；并列时取居中者，两者并列取更严重者。',
      '最多の評価です。同数なら中央の評価、2 つならより重いほうです。',
    ),
    average: text('The mean of the grades, rounded.', '取各等级的平均值并取整。', '評価の平均を丸めた値です。'),
  },
};
