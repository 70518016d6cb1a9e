import { counted, type Text, text } from '../text';

/** What the engine says about texts to check and about the evidence library's files. */
export const treeInputMessages = {
  reading: text('Reading the text', '正在读取文本', '文章を読み込み中'),
  indexing: text('Reading the evidence library', '正在读取证据库', 'エビデンスライブラリを読み込み中'),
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
  scanned: (file: string): Text =>
    text(
      `${file} is a scanned PDF with no text, so it cannot be searched. Run text recognition (OCR) on it, and add it again.`,
      `${file} 是不含文字的扫描版 PDF，无法检索。请先进行文字识别（OCR）再添加。`,
      `${file} は文字情報のないスキャン PDF のため、検索できません。文字認識（OCR）をかけてから追加し直してください。`,
    ),
  partlyScanned: (file: string, pages: number[]): Text => {
    const shown = pages.slice(0, 10).join(', ') + (pages.length > 10 ? ', …' : '');
    return text(
      `${file} has ${counted(pages.length, 'page')} with no text, blank or scanned (${shown}). To search scanned pages, run text recognition (OCR) first.`,
      `${file} 有 ${pages.length} 页没有文字，为空白页或扫描页（${shown}）。如需检索扫描页，请先进行文字识别（OCR）。`,
      `${file} には文字情報のないページ（白紙またはスキャン）が ${pages.length} ページあります（${shown}）。検索するには文字認識（OCR）が必要です。`,
    );
  },
  lockedDocument: (file: string): Text =>
    text(
      `${file} is locked with a password. Save a copy without one, and add that.`,
      `${file} 设有密码。请另存一份无密码的副本再添加。`,
      `${file} はパスワードで保護されています。パスワードなしのコピーを保存して追加してください。`,
    ),
  damagedDocument: (file: string): Text =>
    text(
      `${file} is damaged, or is not the kind of file that its name says. Download or save it again.`,
      `${file} 已损坏，或其内容与扩展名不符。请重新下载或保存。`,
      `${file} は破損しているか、拡張子と内容が一致しません。ダウンロードまたは保存し直してください。`,
    ),
  noDocumentText: (file: string): Text =>
    text(
      `${file} holds no text. Choose another file.`,
      `${file} 中没有文字。请选择其他文件。`,
      `${file} には文字がありません。別のファイルを選んでください。`,
    ),
  notADocument: (file: string): Text =>
    text(
      `${file} is not a kind of file that the library reads. Save it as PDF, Word (.docx), Markdown, text or JSONL.`,
      `证据库无法读取 ${file} 这类文件。请另存为 PDF、Word（.docx）、Markdown、文本或 JSONL。`,
      `${file} はライブラリが読み込めない形式です。PDF、Word（.docx）、Markdown、テキスト、JSONL のいずれかで保存してください。`,
    ),
  recordWithoutText: (place: string): Text =>
    text(
      `${place} has no “text” or “abstract”, so it was left out of the library.`,
      `${place} 没有“text”或“abstract”，未加入证据库。`,
      `${place} には「text」も「abstract」もないため、ライブラリから除外しました。`,
    ),
  emptyFolder: (folder: string): Text =>
    text(
      `The folder ${folder} holds no PDF, Word, Markdown, text or JSONL file.`,
      `文件夹 ${folder} 中没有 PDF、Word、Markdown、文本或 JSONL 文件。`,
      `フォルダー ${folder} に PDF、Word、Markdown、テキスト、JSONL のファイルがありません。`,
    ),
  missingSource: (file: string): Text =>
    text(
      `${file} is in this review’s evidence library, but not on this computer. Add the file to the library, or leave it out.`,
      `${file} 属于此评审的证据库，但不在这台电脑上。请将该文件加入证据库，或取消选用。`,
      `${file} はこのレビューのエビデンスライブラリに含まれますが、このコンピューターにありません。ファイルを追加するか、選択を外してください。`,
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
};
