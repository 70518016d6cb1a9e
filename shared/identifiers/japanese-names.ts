import { isLatinName, LATIN_NAME } from './latin-names';
import {
  type Around,
  anyOf,
  COLON,
  GAP,
  HAN,
  HIRAGANA,
  KATAKANA,
  labelled,
  marked,
  pattern,
  type Reader,
  type Rule,
} from './rule';

/** Common family names that the pattern below does not cover. */
const LISTED =
  anyOf(`佐々木 長谷川 五十嵐 大久保 久保田 小笠原 宇佐美 久保 渡辺 渡邊 渡邉 渡部 阿部 安部 岡部 服部 清水 金子 菊地 菊池 千葉 今野 児玉 小泉 大西 中西 小西
  三浦 杉浦 松浦 高橋 髙橋 新井 荒木 工藤 後藤 近藤 遠藤 斎藤 斉藤 齋藤 望月 土屋 三宅 大塚 平塚 飯塚 福永 松永 徳永 岩瀬 広瀬 早坂 浅見 比嘉 金城 大城 宮城 新垣 神田
  田辺 田中 山中 野中 山内 竹内 堀内 山下 木下 松下 宮下 井上 村上 川上 三上 山口 野口 川口 坂口 樋口 関口 谷口 田口 山本 松本 橋本 坂本 岡本 宮本 森本 杉本 榎本 松尾 西尾 中尾 小池 秋元 相馬 伊東 大石 白石`);
/** Most family names are a feature of the land, after a word that describes it. */
const BUILT =
  '[佐鈴高田伊山中小加吉井木林森池橋石前藤岡村青西福太松原竹和上柴酒宮横安大丸今河武杉増平菅桜野市古水島熊北矢川星黒永内菊岩本秋片須堀浜東南栗篠富荒梅浅飯奥沢関長三豊細尾金成植稲白早坂谷久広神深江根赤塩][田藤川山野村井木原島嶋崎﨑沢澤谷橋林岡松森塚浜]';
const SURNAME = `(?:${LISTED}|${BUILT})`;
const SHORT_SURNAME = '[林森原関堀辻東南岡星泉菅谷西島]';
const GIVEN = `(?:[${HAN}]{1,3}|[${KATAKANA}]{2,5}|[${HIRAGANA}]{2,4}子?)`;
const KANA_NAME = `[${KATAKANA}]{2,10}(?:[ ・･][${KATAKANA}]{2,10}){0,2}`;

const notGiven = /[病院市区町県駅科症法式学薬癌炎術]|医師|先生|^(?:[はがのをにでともへ](?![るなずぞこりもお]))/;
const wholeName = pattern(`^(?:${SURNAME} ?|${SHORT_SURNAME} )${GIVEN}$`);

const familyName = pattern(`^(?:${SURNAME}|.) ?`);

export function isJapaneseName(words: string): boolean {
  return wholeName.test(words) && !notGiven.test(words.replace(familyName, ''));
}

const COMMON_NOUN = pattern(
  `(?:[者師士医員長婦屋族様方達客奥皆娘孫嫁婿姑父母兄姉弟妹甥姪爺婆赤坊嬢僚輩主人]|息子|旦那|沢山|親御|親戚|両親|先生|担当|業者|学生|生徒|大家|近所|[男女]性|患児|薬局|病院|事務|受付|ヘルパー|ケアマネ(?:ー?ジャー)?|ワーカー|ドクター|ナース|スタッフ|パートナー|ママ|パパ|ドナー|ユーザー|タク)$`,
);
const ROLE = anyOf(
  '患者 患者名 患児 症例 私 本人 主治医 担当医 担当 医師 看護師 家族 妻 夫 母 父 長男 長女 次男 次女 息子 娘 連絡先 キーパーソン',
);
const knownName = pattern(`(?:${SURNAME}(?: ?${GIVEN})?|(?<![${HAN}])${SHORT_SURNAME}(?: ?[${HAN}]{1,3})?)$`);
const anyName = pattern(`(?<![${HAN}${KATAKANA}])(?:[${HAN}]{1,4} [${HAN}]{1,3}|[${HAN}]{2,6}|${KANA_NAME})$`);
const foreignName = pattern(`[${KATAKANA}]{2}[・･][${KATAKANA}]{2,10}$`);
const latinName = pattern(`(?<![A-Za-z])${LATIN_NAME}$`);
const leadingRole = pattern(`^(?:${ROLE}|本日|昨日|今日|先日) ?`);
const surnameFirst = pattern(`^(?:${SURNAME}|${SHORT_SURNAME})`);
const particleAfterSurname = pattern(`^${SURNAME}(?:[はがのをにでともへ]|から|さん)(?![るなずぞ])`);

/** さん follows little else than people. 様 also means "-like", and 氏 marks eponyms, so those need a known family name. */
function titledName(title: string, { before: spaced }: Around): readonly [number, number] | undefined {
  const before = spaced.replace(/ $/, '');
  const gap = spaced.length - before.length;
  const known = knownName.exec(before)?.[0] ?? '';
  const personal = /さん|くん|ちゃん|申し/.test(title) || (/様|氏/.test(title) && foreignName.test(before));
  const unlisted = (personal && anyName.exec(before)?.[0].replace(leadingRole, '')) || '';
  const latin = latinName.exec(before)?.[0] ?? '';
  const listed =
    known && !particleAfterSurname.test(known) && (known.length > 1 || title !== '様') && !/[病院科]/.test(known);
  const inLatin = isLatinName(latin) && /[a-z]/.test(latin) && !/様|氏/.test(title);
  const name = (inLatin && latin) || (listed && known.length >= unlisted.length ? known : unlisted);
  const isPerson = surnameFirst.test(name) && /[^主婦老友恋]人$/.test(name);
  if (name === '' || (COMMON_NOUN.test(name) && !isPerson)) return undefined;
  // One character would be masked everywhere, so it is found with its title.
  return [name.length + gap, name.length === 1 ? title.length : -gap];
}

const childsName = pattern(`(?:^|[^${HAN}${HIRAGANA}${KATAKANA}]|(?<![${HIRAGANA}])[のは])([${HIRAGANA}]{2,4})$`);
const familyWord = /^(?:お|あか$|ひい)|[じば][いあー]$|^(?:にい|ねえ|かあ|とう|ぼっ|わん|ねこ)$/;

/** A child's name is often in hiragana alone. */
function childName(_: string, { before }: Around): readonly [number, number] | undefined {
  const name = childsName.exec(before)?.[1] ?? '';
  return name === '' || familyWord.test(name) ? undefined : [name.length, 0];
}

function describedName(_: string, { before }: Around): readonly [number, number] | undefined {
  const name = knownName.exec(before)?.[0] ?? '';
  return isJapaneseName(name) ? [name.length, 0] : undefined;
}

const FIELD_NAME = `[${HAN}]{1,5}(?: [${HAN}]{1,4}(?![${HAN}]{0,4}:)| ?[${KATAKANA}]{2,5}(?![${KATAKANA}${HAN}:])| [${HIRAGANA}]{2,4}子?|(?![はがのをにでとへ])[${HIRAGANA}]{2,3}(?![${HIRAGANA}]))?|${KANA_NAME}|[${HIRAGANA}]{2,6} [${HIRAGANA}]{2,6}`;
const withoutTitle = (candidate: string): string =>
  candidate.replace(/ ?(?:様|殿|氏|さん|さま|先生|医師|です|[男女]性?)$/, '');

const fieldName: Reader = (candidate, { before }) => {
  const name = withoutTitle(candidate);
  const isField =
    /[:|\t】「][ *"]{0,3}$/.test(before) && !/^(?:不明|不詳|匿名|非公開|省略|性別|年齢|生年月日)/.test(name);
  return name.length > 1 && (isField || surnameFirst.test(name)) && name;
};
const spacedName = pattern(`^(?![男女])[${HAN}]{2,3} (?![男女])[${HAN}]{1,3}$`);
const surnameAlone = pattern(`^${SURNAME}$`);
const nameAfterRole: Reader = (candidate, { before }) => {
  const name = withoutTitle(candidate);
  const spacedField = /: ?$/.test(before) && spacedName.test(name) && !notGiven.test(name);
  return (isJapaneseName(name) || spacedField || (surnameAlone.test(name) && /[: ]$/.test(before))) && name;
};

export const japaneseNameRules: Rule[] = [
  labelled(
    'name',
    `(?:氏 {0,4}名|患者名|(?<![薬病剤品]の?)名前|フリガナ|カナ(?=[:】])|ふりがな|ﾌﾘｶﾞﾅ)(?:\\([^()]{1,6}\\))?は?${GAP}|(?:主治医|担当医|記載者|署名|保護者)${COLON}`,
    FIELD_NAME,
    fieldName,
  ),
  labelled('name', `${ROLE}[はの]?[ :*(、・]{0,4}`, FIELD_NAME, nameAfterRole),
  marked(
    'name',
    'さん|くん|ちゃん(?!と)|さま(?!ざま)|様(?![々子式相態])|氏(?![名病症法])|[殿君](?![部筋])|先生|医師|教授|看護師|と申します|と[い言]います',
    titledName,
  ),
  marked('name', '(?:ちゃん|くん)(?=[ 、,(はがのも])', childName),
  marked(
    'name',
    String.raw`[ 、,(]{1,2}(?:\d{1,3} ?[歳才]|\d\d\)|[男女]性|生年月日|カルテ|ID|昭和|平成)|です`,
    describedName,
  ),
];
