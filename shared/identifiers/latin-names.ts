import { givenNames } from './given-names';
import { type Around, anyOf, COLON, GAP, labelled, marked, pattern, type Reader, type Rule } from './rule';

const UPPER = 'A-ZÀ-ÖØ-ÞĀ-ſ';
const LOWER = 'a-zß-öø-ÿĀ-ſ\\u1E00-\\u1EFF\\u0300-\\u036F';
const PART = `[${UPPER}](?:[${UPPER}${LOWER}]|['-](?!s\\b)[${UPPER}${LOWER}]){1,24}(?![${UPPER}${LOWER}\\d])`;
const PARTICLES = '(?:van|von|de|St\\.|del|della|der|den|di|da|dos|du|la|le|bin|binti|al|el)';
const PARTICLE = `${PARTICLES}[ -]`;
const INITIAL = `[${UPPER}]\\.? ?`;
const NEXT = `(?:${INITIAL}(?<=[. ])|${PARTICLE}){0,2}${PART}`;
export const LATIN_NAME = `${NEXT}(?: ${NEXT}){0,3}`;
/** In a form, the family name may come first. */
const FIELD_NAME = `${PART}, ?${LATIN_NAME}|${LATIN_NAME}`;

/** Words that are often written with a capital beside a name, or where one could stand, and are not part of it. */
const ordinary = new Set(
  `a an the this that these those he she it they we you i his her my our your their who what which when where why how here there
  and or but if so as at in on of to for from by with without about after before during since then now also however today yesterday
  is was are has had have does did do can could should would not no yes none ok okay please thanks thank hello hi dear well sure good
  mr mrs ms miss dr doctor prof professor nurse md rn np phd do mbbs facs patient pt name age aged sex gender male female man woman
  boy girl baby child infant adult elderly mother father wife husband son daughter dob date birth born mrn id ssn nhs phone tel mobile
  email address room bed ward unit record number case report study trial question answer history presentation summary note notes
  vignette scenario example background subject client consider regarding meet see saw call ask tell next first second last new
  unknown withheld confidential same left blank required anonymous redacted removed na nil tbd xxx xx test sample
  diagnosis chief complaint assessment plan exam examination physical medical clinical health care safety education information
  characteristics selection population preference preferences outcome outcomes reported global questionnaire protection support
  advocate advocacy assistance access portal profile details data status factors management monitoring counseling counselling consent
  practitioner practitioners specialist navigator manager led rights experience satisfaction centered centred specific group
  emergency department hospital clinic center centre university medicine surgery oncology cardiology radiology pathology
  syndrome disease disorder lymphoma sarcoma cancer tumor tumour carcinoma stage grade type score scale index criteria sign
  acute chronic severe mild advanced metastatic stable pain chest lung heart breast blood ct mri ecg ecog icu copd nsclc
  caucasian hispanic asian african american chinese japanese indian european catholic christian muslim jewish hindu buddhist
  follow non smoker vitamin protocol guideline guidelines im am team staff services unit institute foundation memorial college school society association library press award prize
  monday tuesday wednesday thursday friday saturday sunday january february july september october november december`.split(
    /\s+/,
  ),
);
/** Family names that are also in that list. After a title, they are names. */
const alsoSurnames = /^(?:He|Do|An|So|To|Ward|Child|Case|Good|Man)$/;
const medicine =
  /(?:mab|nib|platin|taxel|cillin|mycin|statin|pril|sartan|olol|azole|formin|farin|parin|spirin|itis|emia|osis)$/i;
const eponym =
  /^(?:'s|,)? (?:syndrome|disease|sign|test|score|scale|criteria|procedure|trial|study|classification|lymphoma|nodule|node|sequence|staging|pupil|murmur|tear|ulcer|fracture|formula|method|model|et al)\b/i;

const looseEnd = pattern(`(?:,| ${PARTICLES}| [A-Z]\\.?){1,3}$`);

/** The words up to the first that is no part of a name, or that is the next field's label. */
function nameIn(candidate: string, after: string, titled = false): string {
  const words = candidate.split(' ');
  const isCapitals = (word = ''): boolean => /^[A-Z]{2,}/.test(word) && word === word.toUpperCase();
  const end = words.findIndex((word, at) => {
    const bare = word.replace(/,$/, '');
    if (/^[A-Z]\.?$/.test(bare) || (titled && at === 0 && alsoSurnames.test(bare))) return false;
    const nextLabel = at > 1 && at === words.length - 1 && after.startsWith(':');
    const abbreviation = at > 1 && isCapitals(bare) && !isCapitals(words[0]);
    return ordinary.has(bare.toLowerCase()) || medicine.test(bare) || nextLabel || abbreviation;
  });
  const name = (end === -1 ? words : words.slice(0, end)).join(' ').replace(looseEnd, '');
  return /^[A-Z]\.?$/.test(name) || eponym.test(candidate.slice(name.length) + after) ? '' : name;
}

const anyName: Reader = (candidate, { before, after }) => {
  const name = nameIn(candidate, after);
  // In a table's header, the next cell is another label.
  return (name.includes(' ') || !/[|\t] ?$/.test(before)) && name;
};
const titledName: Reader = (candidate, { after }) => nameIn(candidate, after, true);
const fullName: Reader = (candidate, { after }) => {
  const name = nameIn(candidate, after);
  return /[ ,]/.test(name) && name;
};
/** In a heading, every word has a capital, so a name there must end as a name does in a sentence. */
const nameInProse: Reader = (candidate, { after }) =>
  nameIn(candidate, after) === candidate && /[a-z]/.test(candidate) && !/^[:*-]/.test(after) && candidate;

const onlyName = pattern(`^(?:${FIELD_NAME})$`);

/** Whether these words, and no more, could be a person's name. */
export function isLatinName(words: string): boolean {
  return onlyName.test(words) && nameIn(words, '') === words;
}

const RELATIVE =
  anyOf(`wife husband spouse partner son daughter mother father mom mum dad brother sister aunt uncle niece nephew
  grandmother grandfather grandson granddaughter friend neighbou?r caregiver carer guardian`);
const OWNER = anyOf(
  `patient patient's pt\\.? pt's full first last middle family given maiden legal preferred client child's ${RELATIVE}'s`,
);
const nameLabels = [
  String.raw`\b(?:${OWNER}[ _]?name|surname|forename)(?![a-z])(?: is\b)?${GAP}`,
  `(?<![a-z_-]|[a-z]{3}(?<!male) )name${COLON}`,
  String.raw`\b(?:my|his|her|whose|${RELATIVE}'s) name(?: is| was|'s) `,
  String.raw`\b(?:patient|man|woman|boy|girl|child|male|female|lady|gentleman|${RELATIVE}),? (?:is )?(?:named|called|by the name of) `,
  `(?:姓名|氏名|名前|患者名)[は为是]?${GAP}`,
].join('|');
const ROLE = anyOf(
  `patient pt re client attending physician surgeon consultant provider pcp gp nurse signed signature contact nok
  caller informant witness subject resident attn cc interpreter proxy ${RELATIVE}`,
);
const roleLabels = String.raw`\b(?:${ROLE}|next of kin|contact person)(?: ?\([a-z ]{2,12}\))?(?:${COLON}| - )|\b(?:signed|dictated|seen|referred|accompanied|examined|witnessed|completed|brought in) by:? |(?:患者|病人)${GAP}`;

const AGE = String.raw`(?:an? )?(?:[a-z]{3,12} )?\d{1,3}(?:[ -](?:years?|yrs?|months?)[ -]old| ?(?:y/o|y\.o\.|yo\b|[MF]\b(?=[,.) ])))|aged? \d|(?<=, )\d\d, (?:has|had|is|was|who|with|presents?)\b|\d{1,3}, (?:male|female|[MF])\b|(?:male|female|[MF]), ?\d`;
const DESCRIBED = String.raw`(?:,| is| was| ?\(| -) ?(?:${AGE})| \d\d ?(?:[MF]|yo|y/o)\b|, (?:M\.D\.|RN|NP|PA-C|MBBS)(?![A-Za-z]| [A-Z\d])|,? \(?(?:DOB|D\.O\.B|MRN|born\b|date of birth|NHS n)| (?:was (?:admitted|discharged|born|diagnosed)|presented (?:to|with)|lives (?:at|alone))(?<=[a-z] [A-Z][a-z'-]{1,24} [a-z ]{8,16})`;
const placeOrThing =
  /\b(?:in|at|to|from|the|(?<!(?:case|care|behalf) )of|on|with|near|visiting|taking|starting|receiving) $/i;

const endsInName = pattern(`(?<![${UPPER}${LOWER}'-])${LATIN_NAME}$`);

/** The name before an age or a number. A sentence's first word has a capital whatever it is, so the name may begin later. */
function describedName(description: string, { before }: Around): readonly [number, number] | undefined {
  const words = endsInName.exec(before)?.[0].split(' ') ?? [];
  const first = words.findLastIndex((word) => word.length > 1 && ordinary.has(word.toLowerCase())) + 1;
  const name = words.slice(first).join(' ');
  const enough = name.includes(' ') || (/^(?: is| was an?| ?\()/.test(description) && /[a-z]/.test(name));
  return enough && isLatinName(name) && !placeOrThing.test(before.slice(0, -name.length))
    ? [name.length, 0]
    : undefined;
}

/** With no label, a name is a common given name and a family name, which are not the name of a place or a disease. */
const bareName: Reader = (candidate, { before, after }) =>
  givenNames.has(candidate.replace(/ .*/, '')) &&
  !/\b(?:the|an?|at|in|St\.?|Saint|Queen|King|Prince|Princess) $/i.test(before) &&
  !/^(?: [A-Z][a-z]|-| (?:and|&) Sons)/.test(after) &&
  candidate.includes(' ') &&
  nameInProse(candidate, { before, after: after.replace(/^[:*]/, '') });

const SIGN_OFF = anyOf('thanks thank.you regards sincerely faithfully best.wishes cheers');
const TWO_OR_THREE = `${NEXT}(?: ${NEXT}){1,2}`;

export const latinNameRules: Rule[] = [
  labelled(
    'name',
    /\b(?:(?:Mrs?|Ms|Mx|Dr|Prof|Mme|Mdm)(?:\. ?| )|(?:Miss|Mister|Madame?|Doctor|Professor|Nurse|Sir|Dame) )(?:(?:and|&) Mrs\.? )?/,
    LATIN_NAME,
    titledName,
  ),
  labelled(
    'name',
    /\b(?:MRS?|MS|DR)\.? /,
    `[A-Z]{3,20} [A-Z]{3,20}\\b`,
    (name, { before, after }) => !/[a-z] $/.test(before) && fullName(name, { before, after }),
  ),
  labelled('name', /\b(?:mrs?|dr)\.? /, LATIN_NAME, titledName),
  labelled('name', nameLabels, FIELD_NAME, anyName),
  // Someone who types in a hurry uses no capitals.
  labelled(
    'name',
    String.raw`\b(?:(?:patient|pt|full)(?:'s)?[ _]name${COLON}|my name is )`,
    '[a-z]{2,20}(?: [a-z]{2,20})?\\b',
    anyName,
  ),
  labelled('name', roleLabels, FIELD_NAME, fullName),
  labelled('name', String.raw`\b(?:my|his|her|their|our|patient's) ${RELATIVE}(?:, | \(| )`, LATIN_NAME, nameInProse),
  labelled(
    'name',
    /\b(?:[Pp]atient(?: is)?|[Pp]t\.?|I am|I'm|Dear|(?:Hello|Hi),? this is|(?:[Ss]ummary|[Ll]etter|[Rr]eferral|[Nn]otes?|[Aa]ppointment) for|old (?:man|woman|male|female|boy|girl|lady|gentleman)),? /,
    `${TWO_OR_THREE}(?=[,.]|'s | ?\\(| [a-z]|$)`,
    nameInProse,
  ),
  labelled('name', /\b[Tt]his is /, `${TWO_OR_THREE}(?=,? (?:writing|calling|speaking|here|again)\\b)`, nameInProse),
  labelled(
    'name',
    String.raw`\b${SIGN_OFF}[,.!]?\s{1,4}(?:- ?)?`,
    `${TWO_OR_THREE}(?= ?(?:[(,\\r\\n]|\\.?$))`,
    nameInProse,
  ),
  labelled('name', /\b\d\d ?(?:y\/?o )?[MF],? /, `${TWO_OR_THREE}(?=[,.]| [a-z]|$)`, nameInProse),
  labelled('name', String.raw`\b(?:baby|${RELATIVE}),? `, `${TWO_OR_THREE}(?=[,.)]| [a-z(]|$)`, nameInProse),
  labelled('name', /\b(?:nurse|doctor|professor) /, LATIN_NAME, nameInProse),
  labelled('name', /(?<![\w'-])(?=[A-Z][a-zé]{2,10} [A-Z])/, TWO_OR_THREE, bareName),
  marked('name', DESCRIBED, describedName),
];
