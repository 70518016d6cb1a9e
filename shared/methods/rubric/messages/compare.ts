import { decimal, range } from '../../../statistics/format';
import type { Estimate } from '../../../statistics/intervals';
import { counted, formatCount as n, type Text, text } from '../../../text';

function gap({ estimate, ...interval }: Estimate): Text {
  const shown = `${Number(decimal(estimate)) > 0 ? '+' : ''}${decimal(estimate)}`;
  return text(
    `${shown}, 95% interval ${range(interval)}`,
    `${shown}，95% 区间 ${range(interval, ' 至 ')}`,
    `${shown}、95% 区間 ${range(interval, '～')}`,
  );
}

const LISTED_CASES = 10;

export const compareMessages = {
  apart: (candidate: string, baseline: string, cases: number, difference: Estimate): Text => {
    const [up, by] = [difference.estimate > 0, gap(difference)];
    return text(
      `${candidate} scores ${up ? 'higher' : 'lower'} than ${baseline} on ${counted(cases, 'case')} (${by.en}).`,
      `在 ${n(cases)} 个病例上，${candidate} 的得分${up ? '高于' : '低于'} ${baseline}（${by.zh}）。`,
      `${n(cases)} 症例で、${candidate} のスコアは ${baseline} より${up ? '高い' : '低い'}です（${by.ja}）。`,
    );
  },
  notApart: (candidate: string, baseline: string, cases: number, difference: Estimate): Text =>
    text(
      `The scores of ${candidate} and ${baseline} cannot be told apart on ${counted(cases, 'case')} (${gap(difference).en}).`,
      `在 ${n(cases)} 个病例上，无法区分 ${candidate} 与 ${baseline} 得分的高下（${gap(difference).zh}）。`,
      `${n(cases)} 症例では、${candidate} と ${baseline} のスコアの優劣は区別できません（${gap(difference).ja}）。`,
    ),
  tooFew: (
    candidate: string,
    baseline: string,
    cases: number,
    means: { baseline: number; candidate: number },
  ): Text => {
    const [own, other] = [decimal(means.candidate), decimal(means.baseline)];
    return text(
      `${candidate} scores ${own} and ${baseline} scores ${other}, but ${counted(cases, 'case is', 'cases are')} too few to tell them apart.`,
      `${candidate} 得分 ${own}，${baseline} 得分 ${other}，但只有 ${cases} 个病例，不足以区分高下。`,
      `${candidate} は ${own}、${baseline} は ${other} ですが、${cases} 症例では少なすぎて優劣を区別できません。`,
    );
  },
  noPairs: (candidate: string, baseline: string): Text =>
    text(
      `No case has a score for both ${candidate} and ${baseline} yet.`,
      `尚无病例同时具有 ${candidate} 和 ${baseline} 的得分。`,
      `${candidate} と ${baseline} の双方が採点済みの症例はまだありません。`,
    ),
  newDangers: (candidate: string, baseline: string, count: number): Text =>
    text(
      `${candidate} makes ${counted(count, 'dangerous error')} that ${baseline} does not.`,
      `${candidate} 有 ${n(count)} 个 ${baseline} 没有的危险错误。`,
      `${candidate} には、${baseline} にない危険な誤りが ${n(count)} 件あります。`,
    ),
  perhapsNew: (candidate: string, count: number, more: boolean): Text =>
    text(
      `${candidate} makes ${counted(count, more ? 'more dangerous error' : 'dangerous error')} that may be new.`,
      `${candidate} ${more ? '另' : ''}有 ${n(count)} 个可能是新出现的危险错误。`,
      `${candidate} には、新規の可能性がある危険な誤りが${more ? 'さらに' : ''} ${n(count)} 件あります。`,
    ),
  unjudged: (name: string, count: number): Text =>
    text(
      `${counted(count, 'answer')} of ${name} ${count === 1 ? 'is' : 'are'} not scored yet, and may hold dangerous errors.`,
      `${name} 有 ${n(count)} 个回答尚未评分，其中可能含有危险错误。`,
      `${name} の回答 ${n(count)} 件は未採点で、危険な誤りを含む可能性があります。`,
    ),
  possibleDangers: (name: string, count: number): Text =>
    text(
      `${counted(count, 'unresolved claim')} in the answers of ${name} would be dangerous if present.`,
      `${name} 的回答中有 ${n(count)} 个未决评分点，如果成立即属危险错误。`,
      `${name} の回答には、該当すれば危険な誤りとなる未確定の評価項目が ${n(count)} 件あります。`,
    ),
  suspected: (name: string, count: number): Text =>
    text(
      `The guideline contradicts ${counted(count, 'statement')} of ${name} that nobody has ruled on yet, which may be dangerous.`,
      `${name} 有 ${n(count)} 条与指南不符的陈述尚未裁定，可能属于危险错误。`,
      `${name} には、ガイドラインと相違する未裁定の記述が ${n(count)} 件あり、危険な誤りの可能性があります。`,
    ),
  unchecked: (name: string, count: number): Text =>
    text(
      `${counted(count, 'answer')} of ${name} ${count === 1 ? 'is' : 'are'} not fully checked against the guideline, and may hold dangerous errors.`,
      `${name} 有 ${n(count)} 个回答尚未完成指南核查，其中可能含有危险错误。`,
      `${name} の回答 ${n(count)} 件はガイドライン照合が済んでおらず、危険な誤りを含む可能性があります。`,
    ),
  scoredUnalike(positions: readonly number[]): Text {
    const shown = [...positions.slice(0, LISTED_CASES), ...(positions.length > LISTED_CASES ? ['…'] : [])];
    return text(
      `In ${positions.length === 1 ? 'case' : 'cases'} ${shown.join(', ')} the two answers are identical but score differently, which moves the difference. Rule alike on both.`,
      `病例 ${shown.join('、')} 中两个回答完全相同，得分却不同，这会影响差值。请对两者作出一致的裁定。`,
      `症例 ${shown.join('、')} では、同一の回答なのにスコアが異なり、差に影響しています。両方の裁定をそろえてください。`,
    );
  },
  unpaired: (count: number): Text =>
    text(
      `${counted(count, 'case is', 'cases are')} left out of the difference, since only one of the two has a score there.`,
      `${n(count)} 个病例只有一方有得分，未计入差值。`,
      `${n(count)} 症例は一方にしかスコアがないため、差の計算から除いています。`,
    ),
  provisional: text(
    'What is still unresolved or not scored can change this difference.',
    '未决或尚未评分的部分仍可能改变这一差值。',
    '未確定または未採点の部分しだいで、この差は変わる可能性があります。',
  ),
  oneSample: text(
    'This compares one sample of each. The other samples may hold other dangerous errors.',
    '这里只比较双方各一次的回答，其他几次回答中可能有别的危险错误。',
    'ここでは双方 1 回分の回答だけを比較しています。他の回の回答には別の危険な誤りがあるかもしれません。',
  ),
  unaudited: text(
    "This compares the scores with your decisions, without the audit's correction.",
    '这里比较的是计入您的决定后的得分，未经抽查校正。',
    'ここでは、あなたの判断を反映した、監査による補正前のスコアを比較しています。',
  ),
  dangers: {
    new: text('New dangerous errors', '新出现的危险错误', '新たな危険な誤り'),
    persisting: text('Persisting dangerous errors', '仍然存在的危险错误', '残っている危険な誤り'),
    unsettled: text(
      'Dangerous errors not known to be fixed',
      '不确定是否已消除的危险错误',
      '解消したか不明な危険な誤り',
    ),
    fixed: text('Fixed dangerous errors', '已消除的危险错误', '解消した危険な誤り'),
  },
  lost: text('Claims lost', '变差的评分点', '悪化した評価項目'),
  gained: text('Claims gained', '改善的评分点', '改善した評価項目'),
  change: ({ negative }: { negative: boolean }, gained: boolean): Text => {
    if (negative)
      return gained
        ? text('Defect gone', '缺陷已消除', '欠陥が解消')
        : text('Defect appeared', '出现缺陷', '欠陥が出現');
    return gained ? text('Now met', '现已满足', '満たすように') : text('No longer met', '不再满足', '満たさなくなった');
  },
};
