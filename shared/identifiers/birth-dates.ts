import { GAP, labelled, pattern, type Rule, shaped } from './rule';

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:19|20)\d\d`;
const NUMERAL = '[\\d〇○零一二三四五六七八九十元]';
const ERA = '(?:明治|大正|昭和|平成|令和|民國|民国|[MTSHR])';

/** A year alone is left out, since it says no more than an age. */
const EAST_ASIAN_DATE = [
  `(?:${ERA} ?)?${NUMERAL}{1,4} ?年(?:\\([^()]{2,8}\\))? ?${NUMERAL}{1,2} ?月(?: ?${NUMERAL}{1,3} ?[日号]?)?`,
  String.raw`${ERA}\.? ?\d\d?[./-]\d\d?[./-]\d\d?`,
  String.raw`${YEAR}[./-](?:1[0-2]|0?[1-9])(?:[./-]\d\d?)?`,
].join('|');

const DATE = [
  EAST_ASIAN_DATE,
  String.raw`\d\d?[./ -]\d\d?[./ -](?:${YEAR}|\d\d)`,
  String.raw`${DAY}(?: of)?[ /-]?${MONTH},?[ /-]?(?:${YEAR}|'?\d\d)`,
  `${MONTH}[ -](?:${DAY},?[ -])?${YEAR}`,
  String.raw`\d\d?/${YEAR}|\d{8}`,
].join('|');

export const birthLabels = [
  String.raw`\b(?:d\.?o\.?b|d/o/b|date[ _]?of[ _]?birth|birth[ _-]?da(?:te|y)|born)(?![a-z])`,
  '出生(?:年月日?|日期|时间|時間|日|于|於)?|(?<![发产發產])生[于於]|生日|生年月日?|誕生日|生まれ',
].join('|');

export const birthDateRules: Rule[] = [
  labelled(
    'birth-date',
    String.raw`(?:${birthLabels}|(?<=\(|, )b\.)(?: ?\([^()\n]{1,12}\))?(?: (?:is|was|on|in|the)\b){0,2}[为為是は]?${GAP}`,
    pattern(`(?:${DATE})(?!\\d)`, 'i'),
  ),
  shaped('birth-date', pattern(String.raw`(?<!\w)(?:${DATE})(?= ?\((?:dob|date of birth)\))`, 'i')),
  // 生 also begins words such as 生検, a biopsy.
  shaped(
    'birth-date',
    String.raw`(?<!\d)(?:${EAST_ASIAN_DATE})(?= ?[にの]?(?:出生|生まれ|生れ|生人|生于|生(?:[のでだ的]|(?![\u3041-\u9FFF]))))`,
  ),
];
