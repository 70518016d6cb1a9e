import { sumOf } from '../../../collections';
import { decimal, range } from '../../../statistics/format';
import type { Estimate, Interval } from '../../../statistics/intervals';
import { counted, formatCount, type Language, type Text, text } from '../../../text';

function listed(names: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): Text {
  return text(new Intl.ListFormat('en-GB', { type }).format(names), names.join('、'), names.join('、'));
}

function figure(value: number, interval: Interval | null): Text {
  const shown = decimal(value);
  if (!interval) return text(shown, shown, shown);
  return text(
    `${shown} (95% interval ${range(interval)})`,
    `${shown}（95% 区间 ${range(interval, ' 至 ')}）`,
    `${shown}（95% 区間 ${range(interval, '～')}）`,
  );
}

const afterAudit = (audited: boolean): Text =>
  audited ? text(', as corrected by the audit', '经抽查校正后，', '監査で補正すると、') : text('', '', '');

/** Clauses, which `sentence` joins. */
export const conclusionMessages = {
  sentence(main: Text, others: readonly Text[]): Text {
    const clauses = (language: Language): string[] => others.map((other) => other[language]);
    if (others.length === 0) return text(`${main.en}.`, `${main.zh}。`, `${main.ja}。`);
    return text(
      `${main.en}; ${listed(clauses('en')).en}.`,
      `${main.zh}；${clauses('zh').join('，')}。`,
      `${main.ja}（${clauses('ja').join('、')}）。`,
    );
  },
  noScores: text('No answer has a score yet', '尚无回答得到评分', '採点済みの回答はまだありません'),
  noOrder: text(
    'No model leads all the others on the cases that they share',
    '在共同的病例上，没有一个模型领先于其他所有模型',
    '共通の症例で他のすべてを上回るモデルはありません',
  ),
  onCases: (count: number, all: boolean): Text =>
    all
      ? text(`on ${counted(count, 'case')}`, `在 ${formatCount(count)} 个病例上`, `${formatCount(count)} 症例で`)
      : text(
          `on the ${counted(count, 'case')} scored for both`,
          `在双方均有得分的 ${formatCount(count)} 个病例上`,
          `双方が採点済みの ${formatCount(count)} 症例で`,
        ),
  onSharedCases: text('on the cases that they share', '在共同的病例上', '共通の症例で'),
  alone(name: string, best: { estimate: number; interval: Interval | null }, audited: boolean, where: Text): Text {
    const [score, audit] = [figure(best.estimate, best.interval), afterAudit(audited)];
    return text(
      `${name} scores ${score.en} ${where.en}${audit.en}`,
      `${audit.zh}${name} ${where.zh}得分为 ${score.zh}`,
      `${audit.ja}${name} のスコアは ${where.ja} ${score.ja}です`,
    );
  },
  margin(gap: Estimate, audited: boolean, where: Text): Text {
    const shown = figure(gap.estimate, gap);
    return text(
      `by ${shown.en} ${where.en}${afterAudit(audited).en}`,
      `${where.zh}${audited ? '经抽查校正后' : ''}高出 ${shown.zh}`,
      `${where.ja}${audited ? '、監査で補正して' : ''} ${shown.ja}`,
    );
  },
  leads: (name: string, other: string, margin: Text): Text =>
    text(
      `${name} leads ${other} ${margin.en}`,
      `${name} 领先于 ${other}，${margin.zh}`,
      `${name} は ${other} を ${margin.ja}上回っています`,
    ),
  leadsAll: (name: string, others: number, closest: string, margin: Text): Text =>
    text(
      `${name} leads the other ${others} models, and the nearest, ${closest}, ${margin.en}`,
      `${name} 领先于其他 ${others} 个模型，与最接近的 ${closest} 相比，${margin.zh}`,
      `${name} は他の ${others} モデルより高く、最も近い ${closest} を ${margin.ja}上回っています`,
    ),
  forNow: (lead: Text): Text =>
    text(
      `${lead.en}, but what is still unresolved could change that`,
      `${lead.zh}，但未决的部分可能改变这一结果`,
      `${lead.ja}が、未確定の部分しだいで変わる可能性があります`,
    ),
  onlyHere: (lead: Text): Text =>
    text(
      `${lead.en}, but the lead may not hold on other cases`,
      `${lead.zh}，但换用其他病例未必仍然领先`,
      `${lead.ja}が、別の症例でも上回るとは限りません`,
    ),
  notApart(name: string, others: readonly string[], where: Text, audited: boolean): Text {
    const [rivals, audit] = [listed(others, 'disjunction'), afterAudit(audited)];
    return text(
      `${name} cannot be told apart from ${rivals.en} ${where.en}${audit.en}`,
      `${audit.zh}${where.zh}，无法区分 ${name} 与 ${rivals.zh} 的高下`,
      `${audit.ja}${where.ja}は、${name} と ${rivals.ja} の優劣は区別できません`,
    );
  },
  tooFew(name: string, others: readonly string[], cases: number, all: boolean): Text {
    const rivals = listed(others, 'disjunction');
    const count = all
      ? text(`only ${counted(cases, 'case')}`, `只有 ${cases} 个病例`, `症例が ${cases} 件しかない`)
      : null;
    const why = count ?? text('too few scored cases in common', '共同的已评分病例太少', '共通の採点済み症例が少ない');
    return text(
      `${name} cannot be told apart from ${rivals.en} with ${why.en}`,
      `${why.zh}，无法区分 ${name} 与 ${rivals.zh} 的高下`,
      `${why.ja}ため、${name} と ${rivals.ja} の優劣は区別できません`,
    );
  },
  thoughLeads(clause: Text, name: string, others: readonly string[]): Text {
    const beaten = listed(others);
    return text(
      `${clause.en}, though it leads ${beaten.en}`,
      `${clause.zh}，但 ${name} 领先于 ${beaten.zh}`,
      `${clause.ja}が、${name} は ${beaten.ja} を上回っています`,
    );
  },
  unfinished: (clause: Text): Text =>
    text(
      `With some claims still undecided, ${clause.en}`,
      `部分评分点尚未确定，目前${clause.zh}`,
      `未確定の評価項目が残る現時点では、${clause.ja}`,
    ),
  perhapsNew: (name: string, count: number): Text =>
    text(
      `${name} makes ${counted(count, 'dangerous error')} that may be new`,
      `${name} 有 ${formatCount(count)} 个可能是新出现的危险错误`,
      `${name} には新規の可能性がある危険な誤りが ${formatCount(count)} 件あります`,
    ),
  newDangers: (name: string, count: number, orMore: boolean): Text =>
    text(
      `${name} makes ${orMore ? 'at least ' : ''}${counted(count, 'new dangerous error')}`,
      `${name} ${orMore ? '至少' : ''}出现了 ${formatCount(count)} 个新的危险错误`,
      `${name} には新たな危険な誤りが ${formatCount(count)} 件${orMore ? '以上' : ''}あります`,
    ),
  dangers: (name: string, count: number, of: number, sampled: boolean): Text =>
    text(
      `${name} has a dangerous error in ${formatCount(count)} of ${counted(of, sampled ? 'case' : 'answer')}`,
      `${name} 的 ${formatCount(of)} 个${sampled ? '病例' : '回答'}中有 ${formatCount(count)} 个含危险错误`,
      `${name} は ${formatCount(of)} 件の${sampled ? '症例' : '回答'}のうち ${formatCount(count)} 件に危険な誤りがあります`,
    ),
  unjudged(models: readonly { name: string; answers: number }[]): Text {
    const [all, count] = [listed(models.map(({ name }) => name)), sumOf(models, ({ answers }) => answers)];
    return text(
      `${counted(count, 'answer')} of ${all.en} ${count === 1 ? 'is' : 'are'} not scored yet`,
      `${all.zh} ${models.length > 1 ? '共' : ''}有 ${formatCount(count)} 个回答尚未评分`,
      `${all.ja} の回答${models.length > 1 ? '計' : ''} ${formatCount(count)} 件は未採点です`,
    );
  },
  unscored(names: readonly string[]): Text {
    const all = listed(names);
    return text(
      `${all.en} ${names.length === 1 ? 'has' : 'have'} no score yet`,
      `${all.zh} 尚无得分`,
      `${all.ja} は未採点です`,
    );
  },
};
