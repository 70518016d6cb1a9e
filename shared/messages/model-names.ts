import { coded, type Text, text } from '../text';

export const modelNameMessages = coded('modelNames', {
  open: text('Name the models', '为模型命名', 'モデルに名前を付ける'),
  description: text(
    'Screens and the brief use these names. Spreadsheets keep the name of each column, so they can be read in again.',
    '界面和报告使用这些名称。电子表格仍保留各列的原名，以便再次导入。',
    '画面と報告書ではこの名前を使います。表計算ファイルでは、再び読み込めるよう元の列名のままです。',
  ),
  name: text('Name', '名称', '名前'),
  version: text('Version', '版本', 'バージョン'),
  date: text('Date of its answers', '回答日期', '回答の日付'),
  saved: text('The names are saved.', '名称已保存。', '名前を保存しました。'),
  undo: text('Undo the last change', '撤销上次更改', '直前の変更を元に戻す'),
  undone: text('The names are as they were before.', '名称已恢复。', '名前を元に戻しました。'),
  taken: (name: string): Text =>
    text(
      `Two models would both be called "${name}". Give each a name of its own, for example by adding its version.`,
      `将有两个模型都叫“${name}”。请为每个模型取不同的名称，例如加上版本号。`,
      `2 つのモデルがどちらも「${name}」になります。バージョンを加えるなどして、別々の名前を付けてください。`,
    ),
});
