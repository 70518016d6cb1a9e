import { anyOf, COLON, GAP, labelled, pattern, type Reader, type Rule, shaped } from './rule';

const NUMBER_WORD = String.raw`(?:numbers?|num\b|no\b|nr\b|[#№]|id\b|identifier)`;
const LINK = String.raw`(?: ?\([^()\n]{1,16}\))?(?: (?:is|was)\b| ?(?:为|為|是|は|が))?${GAP}(?:no\b${GAP})?`;

export const recordLabels = [
  String.raw`\b(?:mrn|m\.r\.n|urn|uhid|csn|acct|hosp\.? ?no|mr ?#|mr no)(?![a-z])(?: ?${NUMBER_WORD})?`,
  String.raw`\b(?:(?:medical|health|hospital|patient)[ _]?)(?:record|chart)(?:[ _]?${NUMBER_WORD})?`,
  String.raw`\b${anyOf(`record rec\\.? chart hospital patient pt\\.? inpatient outpatient admission encounter visit case file unit ur
    clinic account acct\\.? accession specimen pathology lab member subscriber policy insurance emr ehr`)}[ _]?${NUMBER_WORD}`,
  `${anyOf(`住院 门诊 門診 急诊 病案 病历 病歷 病例 就诊 就診 诊疗 病理 标本 影像 检查 检验 登记 档案 患者 病人 挂号 体检 放射 CT`)}卡?(?:流水)?(?:编号|編號|号码|號碼|号|號| ?ID号?)`,
  `${anyOf('カルテ ｶﾙﾃ 診察券 診療録 患者 入院 外来 受付 検体 病理 病歴 登録')} ?(?:番号|ID|No|№|ナンバー)`,
].join('|');

export const nationalLabels = [
  String.raw`\b(?:ssn|nric|hkid|nino|mbi|aadhaar|social (?:security|insurance)|national (?:id|identity|insurance)|medicare|medicaid|passport|driver'?s? licen[cs]e|driving licen[cs]e|(?:id|identity|health) card|nhs|(?:chi|ni|pps|ihi)(?= n)|my number(?! is))(?![a-z])(?:[ _]?${NUMBER_WORD})?`,
  `${anyOf('身份证 身份證 身分證 身份证件 公民身份 证件 护照 護照 医保 医疗保险 社保 社会保障 健保 驾驶证')}卡?(?:号码|號碼|字號|编号|号|號)?`,
  `マイナンバー(?:カード)?|${anyOf('個人 保険証 保険証の 被保険者 被保険者証 保険者 旅券 在留カード パスポート 免許証 基礎年金')}(?:記号・?)?番号|保険証`,
].join('|');

const phoneLabels = [
  String.raw`\b(?:(?:tele|cell ?)?phone|tel|mobile|mob|fax|pager|whatsapp|call-?back|contact(?= n| ?#)|(?:my|his|her) (?:cell|number)(?= is))(?![a-z])(?:[ _]?${NUMBER_WORD})?(?: (?:at|on))?`,
  String.raw`\b(?:cell|ph|contact|home|work)(?=${COLON}|\.? \(?\d{3}\)?[ -]?\d{3}[ -]?\d{4}\b| \d{4} \d{4}\b)`,
  String.raw`\b(?:call|called|ring|text|reach|reached|reachable|contact|contacted)(?:(?: [a-z]{2,10}){0,2} (?:at|on)\b|(?= \d{3}-\d{4}\b| \d{10}\b))`,
  `${anyOf('电话 電話 手机 手機 座机 传真 联系方式 聯絡方式 致电 拨打 携帯 連絡先')}(?:号码|號碼|番号|号)?`,
].join('|');

/** A code, or groups of digits. Asterisks stand where someone has hidden a part. */
const CODE = String.raw`(?:[A-Z]{2}(?: \d\d){3} [A-D]|[A-Z]{0,3}\d{2,6}(?: \d{2,8}){1,4}[Xx]?(?![\d/.-]?\w| ?[岁歳]| y)|(?:[A-Z]{1,4}[ .])?[A-Za-z\d](?:[A-Za-z\d]|[-/*]{1,10}[A-Za-z\d]){2,24}(?:\([\dA]\))?)(?![A-Za-z\d]|\.\d)`;

const unit =
  /^ ?(?:%|(?:[mµμun]?g|m?l|iu|u|units?|copies|cells|cfu|gy|mm|cm|patients|cases|people|participants|beneficiaries|per)\b|\/(?:[mµμud]?l|mm)|[例名元円万个件份]|人(?![工员]))/i;
const notAPersons =
  /(?:isbn|issn|pmid|pmc|doi|ndc|snomed(?: ct)?|eudract|orcid|\blot|batch|批号|文号|字)[-\w]{0,3}[ :#.]{0,3}$|(?:https?:|www\.|\b10\.\d{4,5}\/)[!-~]{0,40}$/i;
const registry = /^(?:NCT|ISRCTN|ChiCTR|UMIN|jRCT|CTR|ACTRN|CRD|PMC|PMID|rs\d)/i;
const dateOrYears =
  /^(?:(?:19|20)\d\d[-/.](?:\d\d?[-/.]\d\d?|(?:19|20)\d\d)|(?:[0-3]?\d[-/.][0-3]?\d[-/.])?(?:19|20)\d\d)$/;

const digitsOf = (value: string): string => value.replace(/\D/g, '');

function withDigits(fewest: number, most = 24): Reader {
  return (value, { before, after }) => {
    const { length } = digitsOf(value);
    const other = unit.test(after) || notAPersons.test(before) || registry.test(value) || dateOrYears.test(value);
    return length >= fewest && length <= most && !other && value;
  };
}

/** Help lines, which answers often give, belong to no patient. */
const freeToCall = /^(?:1?8(?:00|33|44|55|66|77|88)\d{7}|0120\d{6}|0570\d{6}|080[08]\d{6,7}|400\d{7})$/;

function phone(fewest: number, most = 15): Reader {
  const read = withDigits(fewest, most);
  return (value, context) => {
    // A Japanese mobile number can begin like a British free one, but is not grouped like it.
    const free = freeToCall.test(digitsOf(value)) && !/^080[- ]\d{4}/.test(value);
    return !free && read(value, context);
  };
}

const START = String.raw`(?<![\w+]|[\w][./-]|\d,)`;
const END = String.raw`(?!\w|[.-]\d)`;
const DIALLED = String.raw`\(?\+?\d(?:[ .-]?\d|[ -]?\(\d|\)[ -]?\d){6,14}(?![\d])`;
const alone = (shape: string): string => `${START}(?:${shape})${END}`;

const EMAIL = String.raw`(?<![\w.%+-])[A-Za-z\d][\w.%+'-]{0,63}(?:@| ?[[(]at[\])] ?)(?:[A-Za-z\d-]{1,40}(?:\.| ?[[(]dot[\])] ?)){1,5}[A-Za-z]{2,12}(?![A-Za-z\d])`;

/** Where two rules find the same words, the earlier one names their kind. */
export const numberRules: Rule[] = [
  shaped('email', EMAIL),
  labelled(
    'national-id',
    `(?:${nationalLabels})${LINK}`,
    CODE,
    (value, context) => value.length > 5 && withDigits(4)(value, context),
  ),
  labelled('record', `(?:${recordLabels})${LINK}`, CODE, withDigits(4)),
  labelled('record', String.raw`\b(?:record|chart|account|accession|encounter|patient)${COLON}`, CODE, withDigits(5)),
  labelled('record', String.raw`\b(?:accession|specimen|chart) `, /[A-Z]{1,3}-?\d\d-\d{4,8}\b/),
  labelled('phone', `(?:${phoneLabels})${LINK}(?<!\\()`, DIALLED, phone(7)),
  // China's resident number holds a birth date. Its check digit is not tested, since a mistyped number still identifies.
  shaped('national-id', alone(String.raw`[1-8]\d{5} ?(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d ?\d{3}[\dXx]`)),
  shaped(
    'national-id',
    alone(String.raw`\d{3}-\d\d-\d{4}|\d{4}-\d{4}-\d{4}|(?<!#)[A-Z][12]\d{8}|[A-Z]{1,2}\d{6}\([\dA]\)`),
    withDigits(6),
  ),
  labelled(
    'record',
    pattern(
      `(?<![A-Za-z_]|(?:[Tt]rial|[Ss]tudy|[Gg]ene|[Qq]uestion|[Aa]rticle|PubMed|gov|OMIM|[Vv]ariation) )ID(?:号| [Nn]umber)?(?![A-Za-z])${LINK}`,
    ),
    CODE,
    withDigits(5),
  ),
  shaped('phone', alone(String.raw`\+[1-9](?:[ .-]?\d|[ -]?\(\d|\)[ -]?\d){8,14}`), (value, context) =>
    /^\+\d{1,3}\.\d{1,2}\b/.test(value) ? false : phone(9)(value, context),
  ),
  // North America, then China's mobile numbers, then the many countries whose numbers begin with 0.
  shaped(
    'phone',
    alone(String.raw`(?:1[ .-])?(?:\(\d{3}\) ?\d{3}[ .-]|[2-9]\d\d(?:-\d{3}-|\.\d{3}\.| (?!\d00)\d{3} ))\d{4}`),
    phone(10),
  ),
  shaped('phone', alone(String.raw`(?:86[ -]?)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}`), phone(11)),
  shaped('phone', alone(String.raw`(?:\(0[1-9]\d{0,3}\) ?|0[1-9]\d{0,3}[ (-]?)\d{1,4}[ )-]?\d{3,4}`), phone(10, 12)),
];
