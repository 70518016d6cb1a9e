import {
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
  shaped,
} from './rule';

const STREETS = `Street St Avenue Ave Road Rd Boulevard Blvd Lane Ln Drive Dr Court Ct Place Pl Terrace Way Close Crescent Circle
  Parkway Pkwy Highway Hwy Square Gardens Grove Mews Row Plaza Parade Alley Trail`;
const WORD = "[A-Z][A-Za-z'-]{1,20}";
const FLAT = String.raw`(?:(?:Apt|Apartment|Flat|Unit|Suite|Ste|Floor|Room)\.? ?#?|#)[A-Z]?\d{1,5}[A-Za-z]?`;
const POSTCODE = String.raw`(?:[A-Z]{2,3},? \d{4,5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|(?:[A-Z]{2} )?[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{5})\b`;
const TOWN = String.raw`(?:St\.? )?[A-Z][a-z'-]{2,20}(?: [A-Z][a-z'-]{2,20}){0,2}(?![A-Za-z]| ?:)`;
const AFTER_STREET = String.raw`(?: (?:[NS][EW]|[NSEW]|North|South|East|West)\b)?(?:\.?,? ${FLAT})?(?:\.?, ${TOWN}){0,2}(?:,? ${POSTCODE})?`;
const HOUSE = String.raw`(?<![\w.,/-])(?:${FLAT},? )?\d{1,5}[A-Za-z]?(?:[-/]\d{1,4})?,? `;
const STREET = String.raw`${HOUSE}(?:[NSEW]\.? |St\.? )?(?:(?:${WORD}|\d{1,3}(?:st|nd|rd|th)) ){1,3}${anyOf(`${STREETS} STREET AVENUE ROAD LANE DRIVE`)}(?![\w-])`;

/** As in "2019 Wall Street Journal", "2 Weeks Dr Lee" and "2017 The Way Forward". */
const runsOn = /^ [A-Z][a-z]|^\. [A-Z][a-z]{1,20}(?:'s| (?:said|saw|noted))/;
const street: Reader = (value, { after }) =>
  (/,|\d$/.test(value.slice(6)) || !runsOn.test(after) || /^ (?:Phone|Tel|Email)/.test(after)) && value;

const fieldLabels = String.raw`\b(?:(?<!(?:e-?mail|ip|web|url|mac|to|should|must) )address|addr\.?|residence)(?:${COLON}| is )`;
const nextField =
  /[;|]|(?<!\b(?:St|Rd|Ave|Dr|Apt|No|Blvd|Ln|[NSEW]))\.(?: |$)|,? (?:[A-Za-z-]{2,12}:|(?:and|with|since|but|phone|tel|e-?mail|DOB|MRN|SSN|ID(?! \d{5}\b))\b)/i;

/** The rest of a field, if it has a house number or a postcode. */
const fieldValue: Reader = (line) => {
  const value = line.slice(0, nextField.exec(line)?.index).replace(/[ ,*"]{1,8}$/, '');
  return /\d/.test(value) && /[A-Za-z]{3}/.test(value) && /^[A-Z\d]/.test(value) && value.includes(' ') && value;
};

const NUMBER = '[\\d一二三四五六七八九十]{1,5}';
const ROOMS = `(?:[${HAN}]{0,8}?[A-Z]?${NUMBER}(?:-\\d{1,4}){0,2}(?:号楼|号院|单元|[栋棟幢座楼樓层室房号號弄巷组])){0,5}(?:(?<=[元楼栋幢座])\\d{3,4}(?!\\d))?`;
const CHINESE_STREET = `(?:(?<![通思回环旁线短套电])路|街|大道|巷|胡同|[一二三四五]段|环路) ?${NUMBER}(?:-\\d{1,3})? ?[号號弄巷](?!染色体|外显子)`;
const CHINESE_ESTATE = `(?:小区|花园|家园|公寓|大厦|新村|苑|里|村)(?:[一二三四五东西南北][区期])?[A-Z]?${NUMBER}(?:号楼|[栋棟幢组号])(?!染色体|外显子)`;
const leadsToPlace =
  /^.{0,40}(?:住址|地址|住在|住于|位于|来自|家住|现住|居住|搬到|搬至|寄到|寄至|送到|送至|[在于到至是为住从往的])/;

const lastCharacters = pattern(`[${HAN}]{1,30}$`);

function chinesePlace(marker: string, { before }: { before: string }): readonly [number, number] | undefined {
  const run = lastCharacters.exec(before)?.[0] ?? '';
  const place = run.replace(leadsToPlace, '');
  return place === '' ? undefined : [place.length, marker.length];
}

const JAPANESE = `${HAN}${KATAKANA}ヶケ`;
const BLOCK = `(?:${NUMBER}(?:丁目|番地?|条|号)[東西南北]?の?){1,4}(?:\\d{1,4}(?:-\\d{1,4}){0,3}号?)?|\\d{1,4}(?:[-の]\\d{1,4}){1,3}`;
const BUILDING = `(?: ?[${JAPANESE}]{0,12}[${KATAKANA}荘館棟][${HAN}]{0,4} ?[A-Z]?\\d{1,4}(?:号室|号|階)?| ?\\d{3,4}号室)?`;
const PREFECTURE = `(?:東京都|北海道|京都府|大阪府|(?:神奈川|和歌山|鹿児島|[${HAN}]{2})県)`;
const DISTRICT = `(?:[${JAPANESE}]{0,10}|[${JAPANESE}]{0,4}[${HIRAGANA}]{1,6}[${JAPANESE}]{0,4})`;
const JAPANESE_STREET = `(?:〒? ?\\d{3}-\\d{4} ?)?(?:${PREFECTURE} ?[${JAPANESE}${HIRAGANA}]{1,8}[市区町村郡]|(?<=^|[^${HAN}]|住所|自宅)(?!現?住所|自宅)(?:[${HAN}]{1,5}|さいたま|つくば)[市区郡]) ?${DISTRICT}(?:${BLOCK})${BUILDING}`;

const surelyJapanese = pattern(`${PREFECTURE}|丁目|番地|〒`);
const japaneseStreet: Reader = (value, { after }) => {
  // In Chinese, 区 is also a region of the body or a group of lymph nodes, and a range may follow it.
  const certain = surelyJapanese.test(value);
  const likely = /[市区郡][^\d]{1,10}\d{1,4}-\d{1,4}-\d|市[^\d]{0,8}[町区][^\d]{0,6}\d/.test(value);
  const chinese = /[路街巷]\d{1,5}号/.test(value);
  const measured = /^(?:\.\d|[%年月日歳岁倍]| ?[cm]m)/.test(after);
  return (certain || (likely && !chinese)) && !measured && value.trimEnd();
};

export const addressLabels = '(?<!邮箱|邮件|网络|网页|链接|下载|IP)(?:住址|地址)|住所|居住地|现居地|户籍地?|本籍地?';
const eastAsianField: Reader = (line) => {
  const value = line
    .replace(/ ?(?:联系|电话|手机|邮编|電話|TEL|Tel|です|に住|に在住|在住|で[一独]| [^ :]{2,6}:).{0,60}$/, '')
    .trimEnd();
  return /[省市区區县縣町村郡镇乡].{0,30}(?:\d|[路街巷村]|小区)|[路街巷].{0,10}\d|小区|丁目/.test(value) && value;
};

export const addressRules: Rule[] = [
  shaped('address', STREET + AFTER_STREET, street),
  shaped('address', String.raw`\bP\.? ?O\.? Box \d{1,6}${AFTER_STREET}`),
  labelled('address', fieldLabels, '[^\\n]{5,120}', fieldValue),
  labelled(
    'address',
    String.raw`\b(?:lives?|living|resides?|residing|lived)(?: alone)? (?:at |(?=\d{1,4} [A-Z][a-z]))`,
    String.raw`(?:\d{1,5}[A-Za-z]?,? (?:[A-Z]|rue )|[A-Z][^ \n]{2,20}(?:stra(?:ß|ss)e|weg|gasse|straat|gatan) \d|(?:Via|Calle|Avenida|Rua) )[^\n]{2,100}`,
    fieldValue,
  ),
  labelled(
    'address',
    String.raw`\b(?:lives?|living|resides?|address is|address:)(?: at)? `,
    pattern(String.raw`\d{1,5} (?:[a-z]{2,20} ){1,3}${anyOf(STREETS)}\b`, 'i'),
  ),
  labelled(
    'address',
    String.raw`(?:\b(?:zip(?: ?code)?|post(?:al)? ?code)\b|邮编|邮政编码|郵便番号)(?: is\b|[是为は])?${GAP}`,
    String.raw`\d{3}-\d{4}|\d{5,6}(?:-\d{4})?(?!\d)|${POSTCODE}`,
  ),
];

export const eastAsianAddressRules: Rule[] = [
  shaped('address', JAPANESE_STREET, japaneseStreet),
  shaped('address', String.raw`〒 ?\d{3}-?\d{4}`),
  marked('address', `(?:${CHINESE_STREET}|${CHINESE_ESTATE})(?:[楼院])?${ROOMS}`, chinesePlace),
  labelled(
    'address',
    `(?:${addressLabels}|家住|家在|住まい|现住址?|现居住?|居住[于在]|住在)[为是在于は]?${GAP}`,
    '[^\\n,。、;|()"*]{4,60}',
    eastAsianField,
  ),
];
