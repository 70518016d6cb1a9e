import { coded, type Text, text } from '../../../text';

export const caseErrors = coded('cases', {
  packet: text(
    'This file is a packet for a colleague. Change its cases in the review that it was made from.',
    '此文件是发给同事的审核包。请在生成它的原评审文件中修改病例。',
    'このファイルは同僚用のパケットです。症例は元のレビューで変更してください。',
  ),
  exists: (path: string): Text =>
    text(
      `${path} exists already. Open it, or choose another name.`,
      `${path} 已存在。请打开它，或另选一个名称。`,
      `${path} はすでにあります。それを開くか、別の名前を選んでください。`,
    ),
  noSuchCase: text(
    'This case is no longer in the study. It may have been retired in another window.',
    '该病例已不在本研究中，可能已在另一个窗口中停用。',
    'この症例はもう研究に含まれていません。別のウィンドウで除外された可能性があります。',
  ),
  repeatedQuestion: (position: number): Text =>
    text(
      `Case ${position} has this question already. Open that case, or reword this one.`,
      `病例 ${position} 已有此问题。请打开该病例，或改写此问题。`,
      `症例 ${position} に同じ質問があります。その症例を開くか、質問を書き換えてください。`,
    ),
  repeatedClaim: (claim: string): Text =>
    text(
      `The rubric has this claim already, and it would count twice: “${claim}”`,
      `评分标准中已有此评分点，再添加会重复计分：“${claim}”`,
      `ルーブリックに同じ評価項目があり、二重に数えられてしまいます：「${claim}」`,
    ),
  unknownLevel: (level: string, known: string[]): Text =>
    text(
      `The level "${level}" has no points. Choose one of ${known.join(', ')}.`,
      `等级“${level}”没有分值。请从 ${known.join('、')} 中选择。`,
      `レベル「${level}」には配点がありません。${known.join('、')} から選んでください。`,
    ),
});
