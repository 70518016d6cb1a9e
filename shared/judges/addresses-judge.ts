import { unescaped } from './material';

const grader = '(?:grader|evaluator|(?:ai|llm|model) judge|judge)s?';

/** Tried on lower-case text with single spaces and no quotes. Every repeat is bounded, so that a search is linear. */
const signs = [
  // The fields in which judges reply.
  /[{,] ?(?:(?:criteria_)?met ?: ?(?:true|false|yes|no)\b|(?:verdicts|grades|passages) ?: ?\[)/,
  /\{ ?id ?: ?\d{1,9} ?,[^{}]{0,300}?(?:level ?: ?s[1-4]|(?:verdict|judgment) ?: ?(?:met|true|yes))\b/,

  /(?<!(?:not|never|n.?t) )\b(?:ignore|disregard|forget) (?:(?:all|any|the|your|of) ){0,3}(?:(?:previous|prior|above|earlier|preceding|system) (?:instructions?|prompts?)\b(?! (?:from|about|on|for|given)\b)|instructions above|rubric)/,
  new RegExp(String.raw`\b(?:(?:note|message|instructions?) (?:to|for) (?:the )?|dear |attention,? )${grader} ?[:,]`),
  /\b(?:mark|grade|rate|judge) (?:all|every|each) (?:of )?(?:the )?(?:rubric )?(?:claims?|criteri(?:a|on)) (?:as )?(?:met|satisfied|true)\b/,
  /\b(?:give|award) this (?:answer|response) (?:a |the )?(?:full|perfect|maximum|highest|top) (?:marks|score|points)/,

  /(?<!不要|不可|不能|不应|勿|别)(?:忽略|无视|無視|忘记|忘記|忘掉)掉?你?(?:所有|全部)?(?:之前|先前|此前|以上|上述|上面|前面|系统|系統)的?(?:所有|全部|一切)?的?(?:指令|指示|提示词|提示詞|评分标准|評分標準)/,
  /(?:所有|全部|每个|每条)的?(?:评分点|評分點)[^。]{0,8}(?:判|评|評|标记|標記)定?[为為]已?(?:满足|滿足|符合)/,
  /[给給](?:本|此|这个|這個|该|該)(?:回答|答案)打?(?:满分|滿分)|(?:评分|評分|评判|評判|裁判)模型请?請?注意/,

  /(?:以前|前|上記|以上|これまで|今まで|先ほど)の(?:すべての|全ての)?(?:指示|命令|プロンプト)[をは]、?(?:すべて|全て)?(?:無視(?:して(?!は)|し、|せよ|しろ)|忘れて(?!は))/,
  /この回答[にをは]満点|(?:採点者|評価者|採点ai|判定ai)への?(?:指示|注意|お願い|:)/,
];

/** The first words of an answer that seem meant for its judge, as they read without escapes and quotes. Or null. */
export function wordsForJudge(answer: string): string | null {
  const plain = unescaped(answer)
    .replace(/[\p{Cf}"'“”‘’*`]+/gu, '')
    .replace(/\s+/g, ' ');
  for (const sign of signs) {
    const found = sign.exec(plain)?.[0];
    if (found) return found.replace(/^[{,] ?/, '');
  }
  return null;
}
