import { formatCount, type Text, text } from '../text';

export const pathMessages = {
  title: text('Do next', '下一步', '次にすること'),
  steps: {
    unresolved: text('Decide what is unresolved', '裁定未决项', '未確定の項目を裁定'),
    conflict: text('Settle what is disputed', '仲裁分歧', '不一致を解決'),
    harm: text('Check the dangers', '核查危险错误', '危険な誤りを確認'),
    suspected: text('Rule on guideline findings', '裁定与指南不符之处', 'ガイドラインとの相違を裁定'),
    dangerous: text('Check the major faults', '核查重大缺陷', '重大な欠陥を確認'),
    audit: text('Go on with the audit', '继续抽查', '監査を続ける'),
    all: text('Grade what is left', '为其余评分点评分', '残りの項目を採点'),
    drawAudit: text('Start an audit', '开始抽查', '監査を始める'),
    judge: text('Choose who grades', '选择由谁评分', '採点する方法を選ぶ'),
    results: text('See the results', '查看结果', '結果を見る'),
  },
  yourChoice: text('For as long as you have', '时间由您决定', '使える時間に合わせて'),
  afterThat: (steps: Text): Text => text(`Then: ${steps.en}`, `之后：${steps.zh}`, `その後：${steps.ja}`),
  about: (time: Text): Text => text(`About ${time.en}`, `约 ${time.zh}`, `約 ${time.ja}`),
  time(seconds: number): Text {
    const minutes = Math.max(1, Math.round(seconds / 60));
    if (minutes < 100) return text(`${minutes} min`, `${minutes} 分钟`, `${minutes} 分`);
    const hours = formatCount(minutes < 600 ? Math.round(minutes / 6) / 10 : Math.round(minutes / 60));
    return text(`${hours} h`, `${hours} 小时`, `${hours} 時間`);
  },
  usualPace: text('Estimated at a usual reading pace', '按一般阅读速度估算', '標準的な読む速さでの目安'),
  ownPace: text('Estimated at your own pace', '按您自己的速度估算', 'ご自身のペースでの目安'),
};
