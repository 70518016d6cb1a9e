import { coded, type Text, text, verbatim } from '../text';

/** The encodings that the app offers, under the names that jschardet gives them and iconv-lite knows. */
export const encodingLabels: Record<string, Text> = {
  gb18030: text('Chinese (GBK)', '简体中文（GBK）', '簡体字中国語（GBK）'),
  big5: text('Traditional Chinese (Big5)', '繁体中文（Big5）', '繁体字中国語（Big5）'),
  cp932: text('Japanese (Shift-JIS)', '日文（Shift-JIS）', '日本語（Shift-JIS）'),
  'euc-jp': text('Japanese (EUC-JP)', '日文（EUC-JP）', '日本語（EUC-JP）'),
  cp949: text('Korean (EUC-KR)', '韩文（EUC-KR）', '韓国語（EUC-KR）'),
  'windows-1252': text('Western European (Windows-1252)', '西欧（Windows-1252）', '西ヨーロッパ言語（Windows-1252）'),
  macintosh: text('Western European (Mac)', '西欧（Mac）', '西ヨーロッパ言語（Mac）'),
  'windows-1250': text('Central European (Windows-1250)', '中欧（Windows-1250）', '中央ヨーロッパ言語（Windows-1250）'),
  'windows-1251': text('Cyrillic (Windows-1251)', '西里尔文（Windows-1251）', 'キリル文字（Windows-1251）'),
  'utf-8': text('Unicode (UTF-8)', 'Unicode（UTF-8）', 'Unicode（UTF-8）'),
};

function labelOf(encoding: string): Text {
  return encodingLabels[encoding] ?? verbatim(encoding);
}

export const encodingExamples = 'gbk, big5, shift_jis, euc-jp, euc-kr, windows-1252 or utf-8';

export const encodingMessages = coded('encoding', {
  assumed(file: string, encoding: string): Text {
    const { en, zh, ja } = labelOf(encoding);
    return text(
      `${file} does not state its encoding, and was read as ${en}. If any text looks garbled, read it again with another encoding chosen, or save it as UTF-8 ("CSV UTF-8" in Excel).`,
      `${file} 未标明编码，已按${zh}读取。如出现乱码，请选择其他编码重新读取，或另存为 UTF-8（Excel 中的“CSV UTF-8”）。`,
      `${file} は文字コードが不明なため、${ja}として読み込みました。文字化けがあれば、別の文字コードを選んで読み込み直すか、UTF-8（Excel の「CSV UTF-8」）で保存してください。`,
    );
  },
  assumedInSettings(file: string, encoding: string): Text {
    const { en, zh, ja } = labelOf(encoding);
    return text(
      `${file} does not state its encoding, and was read as ${en}. If that is wrong, save it as UTF-8.`,
      `${file} 未标明编码，已按${zh}读取。如有不符，请另存为 UTF-8。`,
      `${file} は文字コードが不明なため、${ja}として読み込みました。違う場合は UTF-8 で保存してください。`,
    );
  },
  seemsUnicode(file: string, encoding: string): Text {
    const { en, zh, ja } = labelOf(encoding);
    return text(
      `${file} was read as ${en}, as chosen, but it seems to be UTF-8. If any text looks garbled, read it again with no encoding chosen.`,
      `${file} 已按所选的${zh}读取，但它似乎是 UTF-8。如出现乱码，请不选编码重新读取。`,
      `${file} は指定どおり${ja}として読み込みましたが、UTF-8 のようです。文字化けがあれば、文字コードを指定せずに読み込み直してください。`,
    );
  },
  misfit(file: string, line: number, encoding: string): Text {
    const { en, zh, ja } = labelOf(encoding);
    return text(
      `${file}, line ${line}: some of the text cannot be read as ${en}. Choose another encoding, or check that line and save the file as UTF-8 ("CSV UTF-8" in Excel).`,
      `${file} 第 ${line} 行：部分文字无法按${zh}读取。请选择其他编码，或检查该行后另存为 UTF-8（Excel 中的“CSV UTF-8”）。`,
      `${file} の ${line} 行目：${ja}として読めない文字があります。別の文字コードを選ぶか、その行を確認して UTF-8（Excel の「CSV UTF-8」）で保存してください。`,
    );
  },
  unknown: (name: string): Text =>
    text(
      `"${name}" is not a known text encoding. Use a name such as ${encodingExamples}.`,
      `“${name}”不是已知的文本编码。请使用 gbk、big5、shift_jis、utf-8 等名称。`,
      `「${name}」という文字コードはありません。shift_jis、euc-jp、gbk、utf-8 などを指定してください。`,
    ),
});

export const encodingScreenMessages = {
  title: text('Does this text read correctly?', '这些文字显示正确吗？', 'この文字は正しく表示されていますか？'),
  choice: text('Text encoding', '文本编码', '文字コード'),
  hint: text(
    'If it looks garbled, choose the language of the computer that saved it.',
    '如出现乱码，请选择保存该文件的电脑所用的语言。',
    '文字化けしている場合は、ファイルを保存したパソコンの言語を選んでください。',
  ),
  eachItsOwn: text('Each file as it seems to be', '按各文件自动判断', 'ファイルごとに自動判定'),
  goOn: text('Yes, go on', '正确，继续', 'はい、続ける'),
};
