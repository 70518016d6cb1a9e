import { counted, type Text, text } from '../../../text';

/** Null is a claim that every case shares. */
const inCase =
  (en: string, zh: string, ja: string) =>
  (position: number | null): Text =>
    position === null
      ? text(`All cases: ${en}`, `全部病例：${zh}`, `すべての症例：${ja}`)
      : text(`Case ${position}: ${en}`, `病例 ${position}：${zh}`, `症例 ${position}：${ja}`);

const ofAnswer =
  (en: string, zh: string, ja: string) =>
  (position: number, model: string): Text =>
    inCase(`answer of ${model} ${en}`, `${model} 的回答${zh}`, `${model} の回答を${ja}`)(position);

/** The lines of the history of the cases. */
export const changeMessages = {
  caseAdded: inCase('added', '已添加', '追加'),
  caseRetired: inCase('retired', '已停用', '除外'),
  caseRestored: inCase('brought back', '已恢复', '復帰'),
  question: inCase('question edited', '已修改问题', '質問を編集'),
  category: inCase('category changed', '已更改分类', 'カテゴリを変更'),
  claimAdded: inCase('claim added', '已添加评分点', '評価項目を追加'),
  claimEdited: inCase('claim edited', '已修改评分点', '評価項目を編集'),
  claimRetired: inCase('claim retired', '已停用评分点', '評価項目を廃止'),
  answer: {
    added: ofAnswer('added', '已添加', '追加'),
    edited: ofAnswer('edited', '已修改', '編集'),
    retired: ofAnswer('retired', '已停用', '除外'),
    askedAgain: ofAnswer('to be asked for again', '将重新获取', '取得し直します'),
  },
  /** `file` is null for text that was typed or pasted. */
  addition(file: string | null, cases: number, models: number): Text {
    const listed = (parts: string[], separator: string, otherwise: string): string =>
      parts.filter((_, place) => [cases, models][place]).join(separator) || otherwise;
    return text(
      `Added ${file === null ? 'by typing or pasting' : `from ${file}`}: ${listed([counted(cases, 'case'), counted(models, 'model')], ', ', 'answers')}`,
      `${file === null ? '通过输入或粘贴' : `从 ${file} `}添加：${listed([`${cases} 个病例`, `${models} 个模型`], '、', '回答')}`,
      `${file === null ? '入力または貼り付けで' : `${file} から`}追加：${listed([`症例 ${cases} 件`, `モデル ${models} 件`], '、', '回答')}`,
    );
  },
};
