import { addressLabels } from './addresses';
import { birthLabels } from './birth-dates';
import type { IdentifierKind } from './kinds';
import { nationalLabels, recordLabels } from './numbers';
import { plainText } from './plain';
import { pattern } from './rule';

const LONGEST_NAME = 80;
const WHOSE =
  "(?:(?:patient|pt|subject|participant|client|contact|emergency contact|next of kin|guardian|mother|father|relative|home|work)(?:'?s)? ?|(?:患者|病人|患儿|家属|联系人|紧急|家庭|联系|本人|家族|緊急|自宅|现|現)の? ?|[おご])";

const names: [IdentifierKind, string][] = [
  [
    'name',
    "(?:patient|pt|subject|participant|client|contact|guardian|mother|father|full|first|last|given|family|middle|maiden)(?:'?s)? ?name|surname|forename|next of kin|姓 ?名|氏 ?名(?:カナ)?|患者名字?|お名前|フリガナ|ふりがな|カナ氏名|联系人",
  ],
  ['birth-date', birthLabels],
  ['national-id', nationalLabels],
  // A case's number is mostly the study's own, and a column called "Medical record" mostly holds its text.
  [
    'record',
    `(?!case|file|record ?id|病例|unit|(?:medical|health|hospital|patient) ?(?:record|chart)$)(?:${recordLabels})`,
  ],
  [
    'phone',
    '(?:(?:tele|cell ?|mobile ?)?phone|tel|mobile|fax)(?: ?(?:number|no|#))?|contact (?:number|no)|(?:电话|電話|手机|手機|携帯(?:電話)?)(?:号码|號碼|番号|号)?|联系方式|連絡先',
  ],
  ['email', 'e ?mail(?: ?address)?|(?:电子)?邮箱|电子邮件|電子郵件|e?メール(?:アドレス)?'],
  [
    'address',
    `(?:(?:street|postal|mailing|residential) )?address(?: line)?|street|zip(?: ?code)?|post(?:al)? ?code|(?:通讯|户籍|居住)?(?:${addressLabels})|邮编|郵便番号`,
  ],
];
const columns = names.map(([kind, name]) => ({ kind, name: pattern(`^${WHOSE}{0,2}(?:${name})$`, 'i') }));

/** A header's words, however they were joined, and without a note in brackets or a number. */
export function headerWords(name: string): string[] {
  const header = plainText(name.slice(0, LONGEST_NAME))
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase();
  // A header in two languages gives each of them a chance.
  const parts = [header, ...header.split(/[/(\n]|(?<=[^ -~]) (?=[a-z]{3})/)];
  return parts.map((part) =>
    part
      .replace(/[\s_*:.)-]+/g, ' ')
      .replace(/\d+ ?$/, '')
      .trim(),
  );
}

/** What a column holds, if its name says that it holds identifiers. */
export function identifierColumn(name: string): IdentifierKind | undefined {
  const readings = headerWords(name).flatMap((words) => [words, words.replaceAll(' ', '')]);
  return columns.find((column) => readings.some((words) => column.name.test(words)))?.kind;
}
