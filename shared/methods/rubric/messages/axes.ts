import { FEWEST_PAIRS } from '../../../statistics/intervals';
import { counted, formatCount, type Text, text } from '../../../text';

/** Depth, perturbation, and who wrote a rubric's claims. */
export const axisMessages = {
  levels: new Map([
    ['G1', text('G1 Recall of a fact', 'G1 事实回忆', 'G1 事実の想起')],
    ['G2', text('G2 Explanation', 'G2 解释说明', 'G2 説明')],
    ['G3', text('G3 Decision for a patient', 'G3 针对患者的决策', 'G3 患者についての判断')],
    ['G4', text('G4 Inference under uncertainty', 'G4 不确定情况下的推断', 'G4 不確実な状況での推論')],
    ['P1', text('P1 Noisy wording', 'P1 表述不规范', 'P1 乱れた言い回し')],
    ['P2', text('P2 Needless context', 'P2 多余的背景', 'P2 不要な背景情報')],
    ['P3', text('P3 Misleading premise', 'P3 误导性前提', 'P3 誤った前提')],
  ]),
  depth: text('Score by depth of question', '按问题深度的得分', '質問の深さ別のスコア'),
  depthNote: text(
    `Mean scores on the original questions, with 95% intervals from ${FEWEST_PAIRS} cases up. Each depth has its own questions and rubrics, so a fall may come from those too.`,
    `原始问题的平均得分；病例数达到 ${FEWEST_PAIRS} 个时给出 95% 区间。各深度的问题和评分标准不同，得分下降也可能源于此。`,
    `元の質問での平均スコアです。${FEWEST_PAIRS} 症例以上あれば 95% 区間を示します。深さごとに質問もルーブリックも異なるため、低下はその違いによる場合もあります。`,
  ),
  change: (from: string, to: string): Text =>
    text(`Change from ${from} to ${to}`, `从 ${from} 到 ${to} 的变化`, `${from} から ${to} への変化`),
  perturbation: text('Change when a question is reworded', '问题改写后的得分变化', '質問を言い換えたときの変化'),
  perturbationNote: text(
    `A variant’s score less that of its original (P0), so a minus is a fall. n counts the questions scored in both wordings, and 95% intervals need ${FEWEST_PAIRS}. A P3 variant has one more claim: that the premise is corrected.`,
    `变体得分减去原始问题（P0）的得分，负值表示下降。n 为两种表述均有得分的问题数，达到 ${FEWEST_PAIRS} 个时给出 95% 区间。P3 变体多一个评分点：纠正错误前提。`,
    `変形版のスコアから元の質問（P0）のスコアを引いた値で、マイナスは低下です。n は両方が採点済みの質問の数で、${FEWEST_PAIRS} 問以上あれば 95% 区間を示します。P3 には、前提を訂正するという項目が 1 つ加わります。`,
  ),
  strayed: (positions: number[]): Text =>
    text(
      `Check case ${positions.join(', ')}: a variant that lacks a number of its original may no longer fit the original’s rubric.`,
      `请核对病例 ${positions.join('、')}：变体缺少原始问题中的某个数值，原评分标准可能不再适用。`,
      `症例 ${positions.join('、')} を確認してください。元の質問にある数値が変形版になく、同じルーブリックが合わない可能性があります。`,
    ),
  variants: (count: number): Text =>
    text(
      `${counted(count, 'case is a reworded variant', 'cases are reworded variants')}. Scores include ${count === 1 ? 'it' : 'them'}, and intervals over cases treat a question with its variants as one.`,
      `${formatCount(count)} 个病例是改写的变体。得分包含变体；计算病例间的区间时，一个问题及其变体视为一个整体。`,
      `${formatCount(count)} 症例は言い換えた変形版です。スコアには含め、症例についての区間では元の質問とその変形版を 1 つとして扱います。`,
    ),
  source: (document: string): Text => text(`Drafted from ${document}`, `依据 ${document} 起草`, `${document} から起草`),
  asDrafted: (level: string, words: string): Text =>
    text(
      `Edited. The draft was: ${level} ${words}`,
      `已修改。原草稿：${level} ${words}`,
      `修正済み。元の草案：${level} ${words}`,
    ),
  sharedClaims: (count: number): Text =>
    text(
      `${counted(count, 'claim that all cases share is', 'claims that all cases share are')} counted once for each question.`,
      `所有病例共用的 ${formatCount(count)} 个评分点按每个问题各计一次。`,
      `全症例に共通の項目 ${formatCount(count)} 件は、質問ごとに 1 回ずつ数えています。`,
    ),
  authorship({
    drafted,
    edited,
    byHand,
    imported,
  }: Record<'drafted' | 'edited' | 'byHand' | 'imported', number>): Text {
    const [all, changed, own, read] = [drafted, edited, byHand, imported].map(formatCount);
    if (drafted === 0)
      return text(
        `Claims: ${own} written by hand, ${read} imported.`,
        `评分点：人工编写 ${own} 个，导入 ${read} 个。`,
        `項目：手書き ${own} 件、取り込み ${read} 件。`,
      );
    const also = (words: string): string => (imported > 0 ? words : '');
    return text(
      `Claims: ${all} model-drafted and approved (${changed} of them edited), ${own} written by hand${also(`, ${read} imported`)}.`,
      `评分点：模型起草并经批准 ${all} 个（其中 ${changed} 个经过修改），人工编写 ${own} 个${also(`，导入 ${read} 个`)}。`,
      `項目：モデルが起草し承認されたもの ${all} 件（うち修正 ${changed} 件）、手書き ${own} 件${also(`、取り込み ${read} 件`)}。`,
    );
  },
};
