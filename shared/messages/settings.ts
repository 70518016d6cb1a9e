import { text, verbatim } from '../text';

const system = text('Follow the system', '跟随系统', 'システムに合わせる');

export const settingsMessages = {
  you: text('On this computer', '本机设置', 'このコンピューターの設定'),
  nameHint: text(
    'Recorded with each decision from now on. Earlier decisions keep the name that they were made under.',
    '此后的每次裁定都会记录此姓名。之前的裁定保留原来的姓名。',
    '今後の裁定に記録されます。これまでの裁定は元の名前のままです。',
  ),
  language: text('Language', '语言', '言語'),
  languages: { system, en: verbatim('English'), zh: verbatim('简体中文'), ja: verbatim('日本語') },
  theme: text('Appearance', '外观', '外観'),
  themes: { system, light: text('Light', '浅色', 'ライト'), dark: text('Dark', '深色', 'ダーク') },
};
