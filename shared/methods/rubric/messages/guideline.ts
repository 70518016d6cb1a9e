import { coded, counted, formatCount, joinTexts, type Text, text } from '../../../text';
import type { CheckSummary } from '../guideline';
import type { CheckCounts } from '../model';

export const guidelineErrors = coded('guideline', {
  noDocuments: text(
    'There is no guideline to check against. Add or tick at least one document, or turn the check off.',
    '没有可供对照的指南。请添加或勾选至少一份文档，或关闭此项核查。',
    '照合するガイドラインがありません。文書を 1 件以上追加または選択するか、照合をオフにしてください。',
  ),
});

const tally =
  (en: string, zh: string, ja: string) =>
  (count: number): Text =>
    text(`${formatCount(count)} ${en}`, `${zh} ${formatCount(count)} 条`, `${ja} ${formatCount(count)} 件`);

const tallies: Record<keyof CheckCounts, (count: number) => Text> = {
  contradicted: tally('contradicted', '与指南不符', '相違'),
  supported: tally('supported', '有指南支持', '裏付けあり'),
  silent: tally('on which the guideline is silent', '指南未提及', 'ガイドラインに記載なし'),
  uncited: tally(
    'unsettled, since the model cited no real passage',
    '因模型未引用真实段落而未定',
    '実在する箇所の引用がなく未確定',
  ),
  unchecked: tally('not checked', '未核查', '未照合'),
};

function statements(counts: CheckCounts): Text {
  const parts = (Object.keys(tallies) as (keyof CheckCounts)[]).flatMap((name) =>
    counts[name] > 0 ? [tallies[name](counts[name])] : [],
  );
  if (parts.length === 0)
    return text('No statement was found to check.', '未找到可核查的陈述。', '照合できる記述は見つかりませんでした。');
  const { en, zh, ja } = joinTexts(parts, ' · ');
  return text(`Statements: ${en}.`, `陈述：${zh}。`, `記述：${ja}。`);
}

export const guidelineMessages = {
  title: text('Guideline check', '指南核查', 'ガイドライン照合'),
  option: text(
    'Also check every answer against a guideline',
    '同时对照指南核查每个回答',
    'すべての回答をガイドラインとも照合する',
  ),
  optionHint: text(
    'Finds errors that no rubric foresaw. What the guideline contradicts waits for you in Review, and changes no score. It takes many more requests, and passages of the guideline go to the model.',
    '可发现评分标准未预见的错误。与指南不符之处会在“审核”中等待您确认，不影响得分。请求数会大幅增加，指南段落也会发送给模型。',
    '評価基準が想定していない誤りを探します。ガイドラインと相違する記述はレビューで確認を待ち、スコアは変わりません。リクエスト数が大きく増え、ガイドラインの一部がモデルに送られます。',
  ),
  chooseDocuments: text(
    'Add your guideline, or tick it. Nothing is checked without one.',
    '请添加或勾选指南，否则无法核查。',
    'ガイドラインを追加または選択してください。ないと照合できません。',
  ),
  fixedDuringRun: (names: string): Text =>
    text(
      `Checking against ${names}. To change that, cancel the run.`,
      `正在对照 ${names}。如需更改，请先取消运行。`,
      `${names} と照合します。変更するには実行を中止してください。`,
    ),
  statements,
  summary: (summary: CheckSummary): Text => {
    const [checked, answers] = [formatCount(summary.checked), formatCount(summary.answers)];
    const done = text(
      `${checked} of ${counted(summary.answers, 'answer')} fully checked against the guideline.`,
      `${answers} 个回答中有 ${checked} 个已完成指南核查。`,
      `回答 ${answers} 件のうち ${checked} 件をガイドラインと照合済みです。`,
    );
    return summary.checked + summary.unchecked > 0 ? joinTexts([done, statements(summary)]) : done;
  },
  waiting: (count: number): Text =>
    text(
      `${counted(count, 'contradicted statement')} ${count === 1 ? 'waits' : 'wait'} for a reviewer, and will count only once confirmed.`,
      `${formatCount(count)} 条与指南不符的陈述等待审核，确认后才计入。`,
      `相違する記述 ${formatCount(count)} 件が確認待ちです。確認されるまでは数えません。`,
    ),
  seeWaiting: text('Look at them', '前往查看', '確認する'),
  unfinished: text(
    'Run the check again to ask for what is missing.',
    '再次运行核查即可补问缺失的部分。',
    'もう一度照合を実行すると、残りを問い合わせます。',
  ),
  notChecked: text('This answer has not been checked.', '此回答尚未核查。', 'この回答は未照合です。'),
  queueHint: text(
    'Statements that a model found to contradict your guideline. They count only once you confirm them.',
    '模型认为与指南不符的陈述。经您确认后才计入。',
    'モデルがガイドラインと相違すると判断した記述。確認されるまでは数えません。',
  ),
  contradicted: text('Contradicts the guideline', '与指南不符', 'ガイドラインと相違'),
  suspected: text('Not counted until you confirm it', '确认前不计入', '確認まで数えません'),
  statement: (words: string): Text => text(`Statement: ${words}`, `陈述：${words}`, `記述：${words}`),
  notInAnswer: text(
    'The model’s quote is not in the answer. Make sure that the answer really says this.',
    '模型的引文不在回答中。请确认回答确有此意。',
    'モデルの引用は回答の中にありません。回答が本当にこう述べているか確かめてください。',
  ),
};
