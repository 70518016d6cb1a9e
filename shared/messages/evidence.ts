import type { Text } from '../text';
import { coded, counted, formatCount, text } from '../text';

export const evidenceMessages = coded('evidence', {
  indexing: text('Reading the evidence library', '正在读取证据库', 'エビデンスライブラリを読み込み中'),
  noDocumentText: (file: string): Text =>
    text(
      `${file} holds no text. Choose another file.`,
      `${file} 中没有文字。请选择其他文件。`,
      `${file} には文字がありません。別のファイルを選んでください。`,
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
  library: text('Evidence library', '证据库', 'エビデンスライブラリ'),
  notInPassage: (quote: string): Text =>
    text(
      `The model quoted words that are not in this passage: “${quote}”`,
      `模型引用的文字不在此段落中：“${quote}”`,
      `モデルが引用した語句はこの箇所にありません：「${quote}」`,
    ),
  page: (page: number): Text => text(`page ${page}`, `第 ${page} 页`, `${page} ページ`),
  libraryHint: text(
    'Add or drop PDF, Word, Markdown, text or JSONL. It is searched on this computer; only the passages found go to the model.',
    '可添加或拖入 PDF、Word、Markdown、文本或 JSONL。检索在本机进行，只有检索到的段落会发送给模型。',
    'PDF、Word、Markdown、テキスト、JSONL を追加またはドロップできます。検索はこのコンピューターで行い、見つかった箇所だけをモデルに送ります。',
  ),
  addDocuments: text('Add documents', '添加文档', '文書を追加'),
  size: (documents: number, pages: number | null, passages: number): Text => {
    const [count, en, zh, ja] =
      pages === null ? [documents, 'document', '篇文档', '文書'] : [pages, 'page', '页', 'ページ'];
    return text(
      `${counted(count, en)}, ${counted(passages, 'passage')}`,
      `${formatCount(count)} ${zh}，${formatCount(passages)} 个段落`,
      `${formatCount(count)} ${ja}、${formatCount(passages)} 箇所`,
    );
  },
  elsewhere: text(
    'Not on this computer. Its cited passages are in the review.',
    '不在这台电脑上。被引用的段落已保存在评审中。',
    'このコンピューターにはありません。引用された箇所はレビューに保存されています。',
  ),
  added: (time: string): Text => text(`added ${time}`, `添加于 ${time}`, `${time} に追加`),
  ownWords: (words: string): Text =>
    text(`Only this edition says: “${words}”`, `仅此版本载有：“${words}”`, `この版だけの記述：「${words}」`),
  twoEditions: (name: string): Text =>
    text(
      `More than one edition of ${name} is ticked, and each will be searched. Untick any that is out of date.`,
      `已勾选 ${name} 的多个版本，每个版本都会被检索。请取消勾选已过时的版本。`,
      `${name} の複数の版が選ばれており、すべて検索されます。古い版は選択を外してください。`,
    ),
  forgetQuestion: (name: string): Text =>
    text(`Remove ${name} from the library?`, `从证据库移除 ${name}？`, `${name} をライブラリから削除しますか？`),
  forgetHint: text(
    'Reviews keep the passages that they hold, but cannot check anything more against it until you add the file again. Your own file is not deleted.',
    '各评审会保留已保存的段落，但在重新添加该文件之前，无法再据此核查。您的原文件不会被删除。',
    'レビューに保存済みの箇所は残りますが、ファイルを追加し直すまで新たな検証には使えません。元のファイルは削除されません。',
  ),
  forget: (name: string): Text =>
    text(`Remove ${name} from this computer’s library`, `从本机证据库移除 ${name}`, `${name} をライブラリから削除`),
});
