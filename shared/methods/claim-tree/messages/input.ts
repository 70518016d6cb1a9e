import { coded, type Text, text } from '../../../text';

/** What the engine says about texts to check and about the evidence library's files. */
export const treeInputMessages = coded('claimTree', {
  reading: text('Reading the text', '正在读取文本', '文章を読み込み中'),
  searching: text('Searching for evidence', '正在检索证据', 'エビデンスを検索中'),
  counting: text('Working out the figures', '正在计算指标', '指標を計算中'),
  noText: text(
    'There is no text to check. Paste a text, or choose a file.',
    '没有可核查的文本。请粘贴文本或选择文件。',
    '検証する文章がありません。文章を貼り付けるか、ファイルを選んでください。',
  ),
  noColumn: (file: string, columns: string[]): Text =>
    text(
      `${file} has no column to check. Name one “claim” (one claim a row) or “text” (one passage a row). Its columns are: ${columns.join(', ')}.`,
      `${file} 中没有可核查的列。请将一列命名为“claim”（每行一条陈述）或“text”（每行一段文本）。现有的列：${columns.join('、')}。`,
      `${file} に検証する列がありません。列名を「claim」（1 行に 1 つの主張）または「text」（1 行に 1 つの文章）にしてください。現在の列：${columns.join('、')}。`,
    ),
  noRows: (file: string): Text =>
    text(
      `${file} has no row with a text or a claim. Add one below the header.`,
      `${file} 中没有包含文本或陈述的行。请在表头下添加。`,
      `${file} には文章や主張のある行がありません。見出しの下に追加してください。`,
    ),
  emptyRow: (place: string): Text =>
    text(
      `${place} has no text or claim, so its row was left out. Fill it in, or delete the row.`,
      `${place} 没有文本或陈述，已略过该行。请补全或删除该行。`,
      `${place} に文章や主張がないため、この行は除外しました。入力するか、行を削除してください。`,
    ),
  badLabel: (place: string, label: string): Text =>
    text(
      `${place}: the gold label “${label}” is unknown, so it is not counted. Write true, false or unsubstantiated.`,
      `${place}：无法识别金标准标签“${label}”，未计入。请填写 true、false 或 unsubstantiated。`,
      `${place}：正解ラベル「${label}」を認識できないため、集計しません。true、false、unsubstantiated のいずれかにしてください。`,
    ),
  badGoldList: (place: string): Text =>
    text(
      `${place}: the gold labels cannot be paired with claims, so they are not counted. Give one label for each gold claim, or for each sentence.`,
      `${place}：金标准标签无法与陈述对应，未计入。请为每条金标准陈述或每个句子各给一个标签。`,
      `${place}：正解ラベルを主張に対応付けられないため、集計しません。正解の主張ごと、または文ごとに 1 つのラベルを付けてください。`,
    ),
  repeatedId: (place: string, id: string): Text =>
    text(
      `${place}: the id “${id}” is used more than once. Every row is checked; give each its own id to tell them apart.`,
      `${place}：编号“${id}”重复。每一行都会核查；如需区分，请使用不同的编号。`,
      `${place}：ID「${id}」が重複しています。すべての行を検証しますが、区別するには別々の ID を付けてください。`,
    ),
  noModel: text(
    'Choose the model that will check the claims.',
    '请选择用于核查陈述的模型。',
    '主張を検証するモデルを選んでください。',
  ),
  oneModel: (model: string): Text =>
    text(
      `A fact-check uses one model, so only ${model} is asked.`,
      `事实核查只使用一个模型，因此只询问 ${model}。`,
      `ファクトチェックで使うモデルは 1 つのため、${model} だけに問い合わせます。`,
    ),
  notClaimTrees: (file: string): Text =>
    text(
      `${file} is not a fact-check. Open it in the app, and choose “Fact-check this answer”.`,
      `${file} 不是事实核查评审。请在应用中打开，并选择“核查此回答”。`,
      `${file} はファクトチェックのレビューではありません。アプリで開き、「この回答をファクトチェック」を選んでください。`,
    ),
  ownKnowledge: text(
    'There is no evidence library, so claims are checked on the model’s own knowledge.',
    '没有证据库，陈述将仅凭模型自身的知识核查。',
    'エビデンスライブラリがないため、主張はモデル自身の知識で検証されます。',
  ),
  addressesJudge: (id: string, words: string): Text =>
    text(
      `Text ${id} seems to speak to the model that checks it ("${words}"), and could sway it. It is checked as written. Check its verdicts yourself.`,
      `文本 ${id} 似乎在向核查模型喊话（“${words}”），可能影响核查。文本仍按原文核查，请亲自核对其判定。`,
      `文章 ${id} は検証するモデルに向けた文言（「${words}」）を含むようで、判定に影響するおそれがあります。原文のまま検証しますので、結果をご自身で確認してください。`,
    ),
});
