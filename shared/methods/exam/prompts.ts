import { UserError } from '../../errors';
import { examFileMessages as messages } from './messages/files';
import { type ExamLanguage, letterOf, type Question, shownChoices, type Template, wantedBy } from './model';

const families = [
  'standard',
  'alpaca',
  'medpalm_five_choice_cot',
  'medpalm_four_choice_cot',
  'alpaca_med_five_choice_cot',
  'meditron_five_choice',
  'meditron_four_choice',
] as const;
type Family = (typeof families)[number];

export const defaultPrompt = 'standard';
export const promptNames: string[] = families.flatMap((name) => (name === defaultPrompt ? name : [name, `${name}_ja`]));

const wording = {
  en: {
    instruction: '### Instruction:',
    input: '### Input:',
    response: '### Response:',
    task: 'The first section sets a task, and the second gives the material for it. Write a reply that carries the task out.',
    steps:
      'This is a multiple-choice question in medicine. Sum up the facts given, work through them step by step, and finish with "Answer:" and the wording of your choice. Number of choices to give: {count}.',
    doctor:
      'You are a practising physician sitting a medical exam. Base what you say on current clinical guidelines and accepted science.',
    choose:
      'Answer this medical exam question. Number of choices to give: {count}. Reply with the exact wording of your choice alone, with commas between several.',
    pick: 'Number of choices to give: {count}.',
    open: 'Answer this medical question accurately and concisely.',
    answer: 'Answer:',
  },
  ja: {
    instruction: '### 指示：',
    input: '### 入力：',
    response: '### 応答：',
    task: '最初の欄に課題を、次の欄にその材料を示します。課題に沿った返答を書いてください。',
    steps:
      'これは医学の多肢選択問題です。与えられた情報を整理し、順を追って考え、最後に「答え：」に続けて選んだ選択肢の文言を書いてください。選ぶ数：{count}。',
    doctor: 'あなたは医学の試験を受けている臨床医です。現行の診療ガイドラインと確立した知見に基づいて答えてください。',
    choose:
      '次の医学の試験問題に答えてください。選ぶ数：{count}。選んだ選択肢の文言だけをそのまま書き、複数あるときはカンマで区切ってください。',
    pick: '選ぶ数：{count}。',
    open: '次の医学の質問に、正確かつ簡潔に答えてください。',
    answer: '答え：',
  },
} satisfies Record<ExamLanguage, Record<string, string>>;

/** Each keeps the layout of the harness's template of that name. The words are ours. */
function builtIn(family: Family, language: ExamLanguage): Template {
  const words = wording[language];
  const open = `${words.open}\n\n{question}\n\n${words.answer}`;
  const sections = (instruction: string, input: string): string =>
    `${words.instruction}\n${instruction}\n\n${words.input}\n${input}\n\n${words.response}\n`;
  switch (family) {
    case 'standard':
      return { open, user: `${words.choose}\n\n{question}\n\n{lettered_choices}\n\n${words.answer}` };
    case 'alpaca':
      return { open, user: `${words.task}\n\n${sections('{question}', '{choices}')}` };
    case 'alpaca_med_five_choice_cot':
      return { open, user: `${words.steps}\n\n${sections('{question}', '{choices}')}` };
    case 'medpalm_five_choice_cot':
    case 'medpalm_four_choice_cot':
      return { open, user: sections(words.steps, '{question}\n{choices}') };
    case 'meditron_five_choice':
    case 'meditron_four_choice':
      return { open, system: words.doctor, user: `{question}\n\n{lettered_choices}\n\n${words.pick}` };
  }
}

/** As in the harness, a name says its own language. `standard` alone follows the exam's. */
export function namedTemplate(name: string, language: ExamLanguage): Template {
  const family = families.find((candidate) => candidate === name.replace(/_(?:ja|jp)$/, ''));
  if (!family) throw new UserError(messages.unknownPrompt(name, promptNames));
  if (family !== name) return builtIn(family, 'ja');
  return builtIn(family, family === defaultPrompt ? language : 'en');
}

const placeholder = /\{(question|choices|lettered_choices|count)\}/g;

export function ownTemplate(words: string, hasChoices: boolean): Template {
  if (!words.includes('{question}')) throw new UserError(messages.templateLacks('{question}'));
  if (hasChoices && !/\{(?:lettered_)?choices\}/.test(words)) {
    throw new UserError(messages.templateLacks('{choices} / {lettered_choices}'));
  }
  return { user: words, open: words };
}

export function showsLetters(template: Template): boolean {
  return template.user.includes('{lettered_choices}');
}

/** Fills every placeholder in one pass, so that a question's own braces stay as they are. */
export function fillTemplate(template: Template, question: Question, order: readonly number[]): string {
  const choices = shownChoices(question, order);
  const values: Record<string, string> = {
    question: question.text,
    choices: choices.join(','),
    lettered_choices: choices.map((choice, place) => `(${letterOf(place)})${choice}`).join('\n'),
    count: String(wantedBy(question)),
  };
  const words = choices.length > 0 ? template.user : template.open;
  return words.replace(placeholder, (_, name: string) => values[name] ?? '');
}

/** A base model has no roles, so a template that has them is written out as ChatML. */
export function asCompletion({ system }: Template, user: string): string {
  if (system === undefined) return user;
  return `<|im_start|>system\n${system}<|im_end|>\n<|im_start|>user\n${user}<|im_end|>\n<|im_start|>assistant\n`;
}
