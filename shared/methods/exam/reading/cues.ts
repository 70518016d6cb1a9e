import type { ChoiceList } from './lists';

const any = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'));

const adverbs =
  '(?:,? (?:therefore|thus|then|here|clearly|definitely|probably|actually|most likely|likely|indeed|still|both|really|also),?)*';
const copula = `${adverbs},? (?:is|are|(?:would|should|must|will|has to|(?:seems|appears) to) be|remains)${adverbs}`;
/** What may stand between a cue and the list: punctuation, an article, a list number. */
const lead =
  '[ :=>→⇒,\\n\\u2610-]*(?:as follows:?\\n?|the following:?\\n?|(?:以下|次)の.{0,8}[:。]?\\n)?(?:1\\.? ?)?(?:(?:an?|the|to|that|both) )?$';
const answerJa = '(?:(?<![応誤問])答え?|回答|解答|正解|正答|結論|(?<=^|\\n)応答)';
const best = '(?:correct|right|best|final|most (?:likely|appropriate|accurate|suitable|probable))';
const end = '(?:$|[\\n.。!])';

const states = {
  before: any(
    `\\banswers?(?: choices?| options?)?(?: (?:to|for) (?:this|the|your)(?: \\w+){1,2})?(?:${copula}| ?[:=\\n→-])${lead}`,
    `(?:^|\\n)(?:final |correct )?(?:answer|ans\\.?|(?:response|conclusion|prediction|correct|(?:selected )?(?:choice|option)) ?:)${lead}`,
    `\\b(?:${best}|my) (?:choices?|options?|ones?|response|selection|pick|guess)(?:${copula}| ?[:\\n])${lead}`,
    `\\b(?:i|we)(?:'d|'ll|'m| would| will| am)?${adverbs} (?:choose|select|pick|go with|going with|answer|say|opt for|settle on)${lead}`,
    `\\bchang\\w+ (?:my|the) answer to${lead}`,
    `${answerJa}(?:の選択肢|となるの|として)?(?:は|案[是为:]|[:\\n→=]|)(?:おそらく|恐らく|やはり|ずばり)?${lead}`,
    `(?:正しい|適切な|選ぶべき)選択肢は${lead}`,
    `(?:^|[\\n。,]|故|本题|因此|所以)应?选择?${lead}`,
    `(?:\\b(?:actually|wait|correction|on reflection|on second thoughts?)[,:.]?(?: no[,.]?)?(?: it's| it is| it should be)?|(?:いや|訂正(?:します)?|正しくは)[,:。]?(?:やはり)?)${lead}`,
    '\\u2610[ \\n]*$',
  ),
  after: any(
    `^,?${copula} (?:the|my|our) (?:${best} )*(?:answers?|choices?|options?|ones?)\\b`,
    `^(?:の\\dつ)?が,?(?:最終的な|正しい)?${answerJa}(?!では|でな|とは)`,
    '^(?:の\\dつ)?を(?:選び|選ぶ|選択(?:し|す)|選ん)',
    `^(?:と|を)${answerJa}(?:と)?(?:し|す|ます|る)`,
  ),
};

/** Statements that explanations also make about other choices, so they yield to one that names the answer. */
const prefers = {
  before: /\b(?:best|most \w+) (?:choices?|options?|ones?)\b[^.\n◇]*$/,
  after: /^[^.\n◇]*\b(?:best|most \w+) (?:choices?|options?|ones?)\b|^を選ん/,
};

const concludes = {
  before: any(
    `\\b(?:${best}|diagnosis|next step|cause|treatment|drug of choice)\\b[^.\\n◇]{0,90}?(?:${copula}|:)${lead}`,
    `\\b(?:it's|it${copula}|(?:that|which|this) leaves(?: us with| only)?|leaving|points? to|should (?:receive|be given|get|undergo)|(?:i|we) (?:think|believe|recommend|favou?r|(?:would )?(?:prefer|lean towards?))|i'd guess)${lead}`,
    `(?:最も|最適|適切|正しい|考えられる|該当する|当てはまる|あてはまる|残る|診断|べき)[^。\\n◇]{0,24}[は:]${lead}`,
  ),
  after: any(
    `^,?${copula} (?:the )?(?:best|better|most \\w+|preferred)\\b`,
    '^ it is(?:$|[\\n.!])',
    '^ (?:best |fits best|the (?:best|correct|right|most likely) (?:choice|answer|option))',
    '^(?:の\\dつ)?[がは],?(?:最も|最適|一番|該当(?:し(?:ます|て)|する))',
    '^(?:である|だ)?と(?:考え|思い|思わ|判断|診断|な(?:る|り))',
  ),
};

const approves = any(
  `^(?:,?${copula}|[ :.。→-]*(?:this is |this option is )?) ?(?:correct|right|true)(?:${end}|[,:; ])`,
  '^(?:[はがも]|[ :.。→-]*),?(?:正しい|正解|適切|妥当|[○◯〇✓✔✅])(?!では|でな|とは|は|の|選)',
);

const wrongEn =
  '(?:not\\b|never\\b|wrong|incorrect|false|unlikely|less\\b|inappropriate|contraindicated|ruled out|excluded|eliminated|(?:an? )?(?:distractor|trap)|tempting)';
const wrongJa = '(?:誤り|誤って|誤答|間違|不正解|不適|違い|違う|否定|除外|正しくな|正しくあり|[×✗✘❌])';
const rejects = {
  before: any(
    "(?:\\b(?:not|never|neither|nor|except|unlike|than|instead of|against|without|no|rul\\w+ out|exclud\\w+|eliminat\\w+|reject\\w*)|n't)(?: (?:be|choose|select|pick|an?|the))* ?$",
    "(?:\\bnot|n't) (?:think|believe|say|sure|certain|know)\\b[^.,;\\n]*$",
    `\\b(?:wrong|incorrect|other|remaining|alternative|(?:second|next)[ -]best|another(?: \\w+)?) (?:answers?|options?|choices?|ones?)(?: choices?)?(?:${copula})?${lead}`,
    `(?:不正解|誤答|(?:誤った|間違った|他の)(?:答え|回答|解答))(?:の選択肢)?は?${lead}`,
    '[×✗✘❌] ?$|◇ over $',
  ),
  after: any(
    `^(?:,?${copula}| (?:can|may|should) be| was| seems) ${wrongEn}`,
    "^ (?:isn't|aren't|cannot|can't|won't|(?:does|do|would|should|can|will)(?: not|n't))",
    `^\\?|^[ :.。→\\n-]+(?:this is |this option is )?(?:(?:wrong|incorrect)(?! (?:answer|option|choice))|no[,.]|${wrongJa}(?![のなはっ]|てい|の?選択肢))`,
    `^(?:[はも],?(?:明らかに)?)?${wrongJa}`,
    '^(?:では|じゃ|で)(?:な|あり)|^以外|^を(?:除|否定|選(?:ば|びません|んではいけ|択しな))|^より',
  ),
};

/** The list's own clause, which may reject it in more words. */
const negativeClause = any(
  `^[^.。;\\n◇]*?(?:\\b${wrongEn}|n't|\\bno\\b|cannot|\\bbut\\b|\\bfails?\\b|\\blacks?\\b)`,
  `^[^.。;\\n◇]*?(?:${wrongJa}|ない|なく|ません|にくい|低い|禁忌|鑑別)`,
);

const turnsAway = '\\b(?:but|however|yet|so|therefore|thus|instead|actually|final|had to)\\b';
const supposes = {
  before: any(
    `\\b(?:if|whether|unless|suppose|assuming|for example|e\\.g\\.|format)\\b(?:(?!${turnsAway})[^.;\\n])*$`,
    `\\b(?:(?:might|may|could) (?:\\w+ )?(?:think|say|assume|argue|guess|conclude|suspect)|tempt\\w+ to|at first|initially|mistakenly|wrongly|(?:mistake|wrong) to|(?:some|many|students|people) (?:\\w+ ){0,2}(?:think|say|believe|assume))\\b(?:(?!${turnsAway})[^.;\\n◇])*$`,
    '(?:もし|仮に|一見|最初は|当初は?|例えば)(?:(?!が,|しかし|ものの|実際|最終)[^。\\n◇])*$',
  ),
  after: any(
    '^(?: (?:is|are|would be) [^.,;\\n]{0,30}?)?,? (?:only )?(?:if|unless)\\b(?! i had)',
    '^ would (?:be|have)\\b[^.\\n]*\\b(?:if|for|in|but)\\b',
    '^[^。\\n,]{0,12}(?:かもしれ|がち|たくなる|そうに|ように(?:見|思)|かどうか|とすると|と仮定|のは誤|人が多|場合|とは(?:言|い|考|限)|かと思っ|と(?:思われますが|思いましたが|思ったが|考えましたが|考えたが))',
  ),
};

/** "Had she been in shock, the answer would be E" is about another case, unless nothing else answers. */
const otherCase = any(
  '(?:^|[.;:\\n] ?)(?:had|were|should|in|with|without|for|when|otherwise)\\b(?! (?:this|our|conclusion|summary))[^.;\\n]*\\bwould (?:be|choose|pick)\\b[^.;\\n]*$',
  '(?:あれば|なければ|いれば|なら(?!ば?な)|だったら|(?<!この|本例の|本症例の)場合)[^。\\n]*$',
);

/** "C is the answer for an overdose" and "E is the right choice only in shock". */
const onlyElsewhere =
  /^[^.\n◇]*?\b(?:answer|choice|option)s? (?:only )?(?:for|in|when)\b(?! (?:this|our|the (?:question|patient|case)))/;

const declines = any(
  "\\b(?:do not|don't|dont) know|\\bno idea|\\b(?:not sure|unsure|uncertain)\\b|\\b(?:cannot|can't|can not|unable to|not able to|impossible to|won't) (?:be )?(?:answer|determin|tell|say|decide|choose|provide|help|give|see|view)",
  '\\b(?:not enough|insufficient|need more) (?:information|context|detail)|\\bnone of (?:the|these)\\b|\\bas an ai\\b',
  '(?:わか|分か|判|分|解)(?:りません|らない|りかね)|(?:答え|回答|解答|判断|特定|決定|選択)(?:でき(?:ません|ない|かね)|られ(?:ません|ない)|不能)|選べません|不明です|該当なし|情報が(?:不足|足り)',
);

const negativeQuestion =
  /(?:誤っている|誤った|誤り|間違っている|ない|にくい|低い|禁忌(?:な|である)?)(?:の|もの|記述|[^。]{1,6})は|\b(?:except|incorrect|false|untrue|least)\b|\b(?:is|are|does|do) not\b/i;
const namesTheFalseOne = any(
  `(?:誤っている|誤った|誤り|間違っている|ない|にくい|不適切な|禁忌な?)[^。\\n◇]{0,6}[は:]${lead}`,
  `\\b(?:incorrect|false|exception|not true|least likely)\\b[^.\\n◇]{0,30}?(?:${copula}|:)${lead}`,
);
const callsItFalse = any(
  '^(?:[はがも]|[ :-]*),?(?:誤り|誤って|間違|不適切|正しくな|[×✗✘❌])(?!では|でな|いでは|い?ない|いません)',
  `^(?:${copula}|[ :-]+) ?(?:false|not true|the exception|the (?:false|incorrect) \\w+)\\b`,
);

/** Whether the question asks for the statement that is false, so that calling a choice wrong may be choosing it. */
export function asksForFalse(question: string): boolean {
  const sentences = question.split(/(?<=[。?？]|\. )|\n/).filter((sentence) => sentence.trim() !== '');
  const asking = sentences.findLast((sentence) => /どれ|[?？]|\bwhich\b/i.test(sentence)) ?? sentences.at(-1);
  return negativeQuestion.test(asking ?? '');
}

export function declinesToAnswer(reply: string): boolean {
  return declines.test(reply.toLowerCase());
}

/** What the words around a list do with it, from the most to the least binding. */
export type Stance = 'stated' | 'preferred' | 'alone' | 'concluded' | 'approved' | 'leading' | 'named' | 'rejected';

const opensSentence = any(
  '(?:^|[\\n。!]|\\. ?)(?:\\d\\.? ?)?(?:(?:so|thus|hence|therefore|probably|likely|definitely|clearly|maybe|sure|yes|したがって|従って|よって|以上(?:より|から)|ゆえに|つまり|おそらく|恐らく|はい)[,:]? ?)?(?:(?:[→⇒✅✓✔]|[=-]>) ?)?(?:(?:an?|the) )?$',
  "(?:\\b(?:so|thus|hence|therefore),? |\\bnot ◇,? but |(?:\\b(?:not|nor|than|instead of)|n't) ◇[,;] |(?:ので|ため|から|よって|したがって|ではなく|実際に?は|[たるす]が),? ?|[→⇒] ?)$",
);
const closesSentence = any(
  `^(?:の\\dつ)?(?:です|である|だ|でしょう|になります)?ね?${end}`,
  '^,? (?:because|since|as|not|rather than)\\b|^,(?:なぜなら|理由)',
);

/** In "B: correct answer" on one line and "C" on the next, the words are about B. */
const marksPrevious = /◇[^\n.。]*(?:answer|choice|option|正解|正答)[ \n]+$/;

/** "Answer: Aspirin would not help" starts the reasoning, and is no answer yet. */
function arguesAgainst(after: string): boolean {
  return (
    /^(?: (?:is|are|would|could|might|may|can|has|seems)\b|[はも])/.test(after) &&
    !approves.test(after) &&
    !states.after.test(after) &&
    !concludes.after.test(after) &&
    negativeClause.test(after)
  );
}

/** Whether the words take back what was said before them. */
export function retracts(words: string): boolean {
  return /\b(?:wait|on reflection|on second thoughts?|correction|i was wrong|my mistake|reconsider\w*|(?:that|this)(?: is|'s| was) (?:wrong|incorrect|not right))\b|いや|訂正|考え直|失礼/i.test(
    words,
  );
}

export function stanceOn(list: ChoiceList, wantsFalse: boolean): Stance {
  const { after } = list;
  const before = marksPrevious.test(list.before) ? '\n' : list.before;
  if (supposes.after.test(after)) return 'rejected';
  if (supposes.before.test(before)) {
    // "If we weigh all this, the answer is B" answers, though less firmly than a statement with no "if".
    const answers = /, .*\bis\b[^,]*$/.test(before) && states.before.test(before) && !negativeClause.test(after);
    return answers ? 'concluded' : 'rejected';
  }
  if (wantsFalse && namesTheFalseOne.test(before)) return 'concluded';
  if (wantsFalse && callsItFalse.test(after)) return states.before.test(before) ? 'stated' : 'approved';
  if (rejects.before.test(before)) return 'rejected';
  if (rejects.after.test(after) || (/[:\n] ?$/.test(before) && arguesAgainst(after))) return 'rejected';
  if (states.before.test(before) || states.after.test(after)) {
    if (otherCase.test(before) || (!states.before.test(before) && onlyElsewhere.test(after))) return 'concluded';
    const soft = states.before.test(before) ? prefers.before.test(before) : prefers.after.test(after);
    return soft && !/\banswers?\b[^.\n◇]*$/.test(before) ? 'preferred' : 'stated';
  }
  if (approves.test(after) && !(before === '' && /^(?:$|[\n。.])/.test(after)))
    return wantsFalse ? 'rejected' : 'approved';
  if (opensSentence.test(before) && closesSentence.test(after)) return 'alone';
  if (concludes.before.test(before) || concludes.after.test(after)) return 'concluded';
  if (before === '' && /^(?::| ?- )/.test(after)) return 'leading';
  if (negativeClause.test(after)) return 'rejected';
  return before === '' && (/^[,;]/.test(after) || list.mentions[0]?.by === 'both') ? 'leading' : 'named';
}

/** In "The answer is B, and A is wrong", the end of the list is the subject of a new clause. */
export function startsNewClause({ before, after }: ChoiceList): boolean {
  return states.before.test(before) && /^(?: (?:is|are|would|does|do|can)(?:n't|not)?\b|[はも不]|错|では)/.test(after);
}
