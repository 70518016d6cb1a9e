import { foldWidth } from '../../../fold-width';
import { withThinkTags } from '../../../judges/thinking-marks';

/** Stands where a LaTeX box or an answer tag opened. */
const boxMark = '\u2610';

const thinking = 'think|thinking|thought|reasoning';
const nextQuestion = /\n[^\S\n]*(?:#{2,4} *(?:Instruction|Input|指示|入力)\s*[:：]|<\|im_(?:start|end)\|>)/;

/** The part of a reply that answers: no thinking, and none of the further questions that a base model makes up. */
export function answerPart(reply: string): string {
  const spoken = withThinkTags(reply)
    .replace(new RegExp(`^[^]*</(?:${thinking})>`, 'i'), '')
    .replace(new RegExp(`<(?:${thinking})>[^]*$`, 'i'), '')
    .trim();
  // A server that echoes the prompt starts with one of its headings, and the reply follows the response heading.
  const echo = /^### *(?:Instruction|指示)[:：].*?### *(?:Response|応答)[:：]/s;
  return (spoken.replace(echo, '').trim().split(nextQuestion, 1)[0] ?? '').trimEnd();
}

/** The most characters of an answer that are read. A longer one is nearly always a model caught in a loop. */
const LONGEST_READ = 40_000;

export function isReadWhole(answer: string): boolean {
  return answer.length <= LONGEST_READ;
}

/** The answer, or the sentences at its start and its end if it is too long. Half a sentence could say the opposite. */
export function partToRead(answer: string): string {
  if (isReadWhole(answer)) return answer;
  const start = /^.*(?:[\n。]|\. )/s.exec(answer.slice(0, LONGEST_READ / 2))?.[0] ?? '';
  const end = /(?:[\n。]|\. )(.*)/s.exec(answer.slice(-LONGEST_READ / 2))?.[1] ?? '';
  return `${start}\n…\n${end}`;
}

/** Folds width, markup, quotes and dashes, alike in replies and choices. Case and line breaks stay. */
export function normalise(words: string): string {
  const visible = words.replace(/[\p{Cf}\u2610]|\uFE0F/gu, '').replace(/[①-⑳]/g, ' $& ');
  return foldWidth(visible)
    .replace(/\r\n?/g, '\n')
    .replace(/~~[^~\n]{1,200}~~/g, ' ')
    .replace(/\\(?:boxed|fbox)\s*|<(?:final_)?answer>|<\|begin_of_box\|>/gi, ` ${boxMark} `)
    .replace(
      /<\/(?:final_)?answer>|<\/?(?:solution|final|response|result|output|explanation)>|<br\s*\/?>|<\/(?:p|li)>|<\|\w+\|>|<\/s>/gi,
      '\n',
    )
    .replace(/<\/?(?:b|i|u|p|li|ul|em|strong|mark)>/g, '')
    .replace(/\\(?:text\w*|operatorname|mbox|math\w+|rm|bf|left|right|displaystyle|quad)\b|\\[()[\],;! ]/g, ' ')
    .replace(/\\(?=[%&_#$*.{}])/g, '')
    .replace(/^[ \t]*(?:[*+•・●]|-(?= )|#+|>(?= \D))[ \t]+/gm, '')
    .replace(/^[ \t]*[•・●]/gm, '')
    .replace(/(?<=final|correct|selected|answer)_(?=answer|option|choice|letter|text)/gi, ' ')
    .replace(/```\w*|[*_`$]/g, '')
    .replace(/[{}"“”„「」『』|]/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/(?<![A-Za-z0-9])'|'(?![A-Za-z])/g, ' ')
    .replace(/[〈《【〔[]/g, '(')
    .replace(/[〉》】〕\]]/g, ')')
    .replace(/\(\((\w)\)\)/g, '($1)')
    .replaceAll('、', ',')
    .replace(/[—―─]+/g, ' - ')
    .replace(/[-‐‑‒–−]+/g, '-')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();
}
