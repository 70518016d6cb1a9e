import { type Text, text, verbatim } from '../text';

const system = text('Follow the system', '跟随系统', 'システムに合わせる');

export const settingsMessages = {
  you: text('On this computer', '本机设置', 'このコンピューターの設定'),
  whoIs: (name: string): Text => text(`Who is “${name}”?`, `“${name}”是谁？`, `「${name}」はどなたですか？`),
  stillMe: text('It is still me', '还是我本人', '私自身です'),
  stillMeHint: (former: string): Text =>
    text(
      `I am correcting my name. What I did as “${former}” stays mine.`,
      `我在更正姓名。以“${former}”的名义所做的工作仍属于我。`,
      `名前を訂正します。「${former}」として行った作業は私のもののままです。`,
    ),
  colleague: text('A colleague is taking over', '换一位同事使用', '同僚に交代します'),
  colleagueHint: (former: string): Text =>
    text(
      `Earlier work stays under “${former}”, and the two count as two reviewers.`,
      `先前的工作仍记在“${former}”名下，两人算作两位审核人。`,
      `これまでの作業は「${former}」のまま残り、2 人のレビュアーとして数えます。`,
    ),
  nameHint: text(
    'Recorded with each decision. Change it here to correct it, or when a colleague takes over.',
    '每次裁定都会记录此姓名。更正姓名或换同事使用时，请在此修改。',
    '裁定ごとに記録されます。名前の訂正や同僚との交代のときは、ここで変更します。',
  ),
  language: text('Language', '语言', '言語'),
  languages: { system, en: verbatim('English'), zh: verbatim('简体中文'), ja: verbatim('日本語') },
  theme: text('Appearance', '外观', '外観'),
  themes: { system, light: text('Light', '浅色', 'ライト'), dark: text('Dark', '深色', 'ダーク') },
};
