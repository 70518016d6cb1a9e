import { sumOf } from '../collections';
import { counted, formatCount, type Text, text } from '../text';
import { type IdentifierKind, identifierKinds } from './kinds';
import type { Find } from './masking';

const EXAMPLES = 3;

export const kindNames: Record<IdentifierKind, Text> = {
  name: text('Name', '姓名', '氏名'),
  record: text('Record number', '病历号', 'カルテ番号'),
  'national-id': text('Identity number', '证件号', '身分証番号'),
  'birth-date': text('Birth date', '出生日期', '生年月日'),
  phone: text('Phone number', '电话号码', '電話番号'),
  email: text('E-mail address', '电子邮箱', 'メールアドレス'),
  address: text('Street address', '住址', '住所'),
};

/** One line for each kind that was found, with its first values. */
export function describeFinds(finds: readonly Find[]): Text[] {
  return identifierKinds.flatMap((kind) => {
    const ofKind = finds.filter((find) => find.kind === kind);
    if (ofKind.length === 0) return [];
    const shown = ofKind.slice(0, EXAMPLES).map((find) => find.text.replace(/\s+/g, ' '));
    const more = sumOf(ofKind, ({ values }) => values) - shown.length;
    const { en, zh, ja } = kindNames[kind];
    const count = formatCount(more);
    return text(
      `${en}: ${shown.join('; ')}${more > 0 ? `; and ${count} more` : ''}`,
      `${zh}：${shown.join('；')}${more > 0 ? `；另有 ${count} 个` : ''}`,
      `${ja}：${shown.join('、')}${more > 0 ? `、ほか ${count} 件` : ''}`,
    );
  });
}

export const unmaskedMessages = {
  found: (finds: readonly Find[]): Text => {
    const count = sumOf(finds, ({ values }) => values);
    return text(
      `This review holds ${counted(count, 'likely patient identifier')} that ${count === 1 ? 'is' : 'are'} not masked.`,
      `此评审中有 ${formatCount(count)} 个疑似患者身份信息尚未遮盖。`,
      `このレビューには、マスクされていない患者識別情報の候補が ${formatCount(count)} 件あります。`,
    );
  },
  kept: (kept: readonly Find[]): Text => {
    const count = sumOf(kept, ({ values }) => values);
    return text(
      `${counted(count, 'likely identifier')} ${count === 1 ? 'was' : 'were'} kept unmasked by choice.`,
      `有 ${formatCount(count)} 个疑似身份信息已选择保留，未予遮盖。`,
      `識別情報の候補 ${formatCount(count)} 件は、マスクせずに残すことを選択済みです。`,
    );
  },
  mayLeave: text(
    'What is not masked can leave this computer with the text. The scan can miss some.',
    '未遮盖的内容可能随文字一起离开本机。扫描可能有遗漏。',
    'マスクされていない情報は、テキストとともに外部へ出る可能性があります。検出には漏れがありえます。',
  ),
  goAndMask: text('Go and mask them', '前往遮盖', 'マスクする画面へ'),
  looking: text('Looking for patient identifiers…', '正在查找患者身份信息…', '患者識別情報を探しています…'),
  notScanned: text(
    'The text could not be checked for patient identifiers.',
    '未能检查文字中的患者身份信息。',
    'テキストに患者識別情報があるか確認できませんでした。',
  ),
  beforeSending: text('Before you send it', '发送之前', '送る前に'),
  saveAnyway: text('Save it anyway', '仍然保存', 'このまま保存する'),
};
