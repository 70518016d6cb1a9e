import { coded, counted, formatCount as n, type Text, text } from '../../../text';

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
  retiredQuestion: (position: number): Text =>
    text(
      `Case ${position} has this question, and was retired. Bring it back under History, or reword this one.`,
      `已停用的病例 ${position} 有此问题。请在“历史”中恢复该病例，或改写此问题。`,
      `除外された症例 ${position} に同じ質問があります。「履歴」で戻すか、質問を書き換えてください。`,
    ),
  claimNeedsWords: text('Write the claim first.', '请先填写评分点。', '先に評価項目を入力してください。'),
  conversation: text(
    'This question is a conversation. Start it with "User: ", and keep each speaker\'s label after an empty line.',
    '此问题是一段对话。请以“User: ”开头，并在空行之后保留每位发言者的标签。',
    'この質問は会話です。「User: 」で始め、各話者のラベルは空行のあとに残してください。',
  ),
  generated: (model: string): Text =>
    text(
      `${model} wrote this answer in a run, so it cannot be edited. It can be retired.`,
      `此回答由 ${model} 在运行中生成，不能修改，但可以停用。`,
      `この回答は ${model} が実行中に生成したもので、編集できません。除外はできます。`,
    ),
  unknownLevel: (level: string, known: string[]): Text =>
    text(
      `The level "${level}" has no points. Choose one of ${known.join(', ')}.`,
      `等级“${level}”没有分值。请从 ${known.join('、')} 中选择。`,
      `レベル「${level}」には配点がありません。${known.join('、')} から選んでください。`,
    ),
});

const LISTED_CASES = 12;

export const caseNotices = coded('cases', {
  withoutRubric(positions: number[]): Text {
    const listed = (separator: string): string =>
      positions.slice(0, LISTED_CASES).join(separator) + (positions.length > LISTED_CASES ? '…' : '');
    const one = positions.length === 1;
    return text(
      `${counted(positions.length, 'case has', 'cases have')} no rubric yet, and ${one ? 'is' : 'are'} neither judged nor scored: ${one ? 'case' : 'cases'} ${listed(', ')}.`,
      `${n(positions.length)} 个病例尚无评分标准，未评判也未计分：病例 ${listed('、')}。`,
      `${n(positions.length)} 症例にはまだルーブリックがなく、判定も採点もされていません：症例 ${listed('、')}。`,
    );
  },
  changed(retired: number, edited: number): Text {
    const both = (first: string, second: string, separator: string): string =>
      [retired > 0 && first, edited > 0 && second].filter(Boolean).join(separator);
    return text(
      both(
        `${counted(retired, 'case was', 'cases were')} retired from the study.`,
        `${counted(edited, 'answer was', 'answers were')} edited or retired, or had the question edited, after judging.`,
        ' ',
      ),
      both(`${n(retired)} 个病例已从研究中停用。`, `${n(edited)} 个回答在评判之后被修改、停用，或其问题被修改。`, ''),
      both(
        `${n(retired)} 症例が研究から除外されました。`,
        `${n(edited)} 件の回答は、判定後に編集・除外されたか、質問が編集されました。`,
        '',
      ),
    );
  },
});
