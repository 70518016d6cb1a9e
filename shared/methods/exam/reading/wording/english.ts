import { lead, sentenceEnd, type Wording } from './wording';

const adverbs =
  '(?:,? (?:therefore|thus|then|here|clearly|definitely|probably|actually|most likely|likely|indeed|still|both|really|also|again|now),?)*';
const is = `${adverbs},? (?:is|are|(?:would|should|must|will|has to|(?:seems|appears) to) be|remains)${adverbs}`;
const right = '(?:correct|right|final)';
const best = '(?:best|closest|most (?:likely|appropriate|accurate|suitable|probable|plausible|reasonable))';
/** Only these words may qualify "answer", so "the other answers" and "a tempting answer" declare nothing. */
const own = `(?:(?<![a-z] |[a-z-])|\\b(?:the|my|our|so|thus|therefore|hence|and|but) )(?:(?:${right}|${best}|single|only|short|one|two|three|\\d|corrected|revised|selected|chosen|likely) )*`;
const toThis = '(?: (?:to|for|in|among|from|of) (?:this|these|the|your)(?: \\w+){0,2})?';
const wrong =
  '(?:not\\b|never\\b|wrong|incorrect|false|unlikely|less\\b|inappropriate|contraindicated|ruled out|excluded|eliminated|(?:an? )?(?:distractor|trap)|tempting)';
const turnsAway = '\\b(?:but|however|yet|so|therefore|thus|instead|actually|final|had to)\\b';
const thisCase = '(?:this|our|conclusion|summary|the (?:question|patient|case|following))';

export const english: Wording = {
  declares: {
    before: [
      `${own}answers?(?: (?:choice|option|letter|text|key)s?(?= is| are)| (?:choice|option|letter|text|key))?${toThis}(?:${is}| ?[:=\\n→-])${lead}`,
      `(?:^|\\n)(?:final |correct )?(?:answer|ans\\.?(?: is)?|(?:response|conclusion|prediction|result|solution|final|(?:selected )?(?:choice|option)) ?:)${lead}`,
      `${own}(?:${right}|my|selected) (?:answer )?(?:choices?|options?|ones?|letters?|response|selection|pick|guess)${toThis}(?:${is}| ?[:\\n])${lead}`,
      `\\b(?:chang|revis|correct)\\w+ (?:my|the) answer to${lead}`,
      '\\u2610[ \\n]*$',
    ],
    after: [`^,?${is} (?:the|my|our) (?:(?:${right}|${best}|two|three) )*answers?\\b`],
  },
  picks: {
    before: [
      `\\b${best} (?:answer )?(?:choices?|options?|ones?|response|selection|pick|guess)${toThis}(?:${is}| ?[:\\n])${lead}`,
      `\\b(?:i|we)(?:'d|'ll|'m| would| will| am)?${adverbs} (?:choose|select|pick|go with|go for|going with|answer|say|opt for|settle on)${lead}`,
      '(?:^|\\n)correct: ?$',
    ],
    after: [`^,?${is} (?:the|my|our) (?:(?:${right}|${best}) )*(?:choices?|options?|ones?)\\b`],
  },
  concludes: {
    before: [
      `\\b(?:${right}|${best}|answers?|diagnosis|next step|cause|treatment|drug of choice)\\b[^.\\n◇]{0,90}?(?:${is}|:(?!\\n))${lead}`,
      `\\b(?:it's|it${is}|(?:that|which|this) leaves(?: us with| only)?|leaving|points? to|(?:corresponds? to|matches)|should (?:receive|be given|get|undergo)|(?:i|we) (?:think|believe|recommend|favou?r|(?:would )?(?:prefer|lean towards?))|i'd guess)${lead}`,
    ],
    after: [
      `^,?${is} (?:the )?(?:best|better|most \\w+|preferred)\\b`,
      '^ it is(?:$|[\\n.!])',
      '^ (?:best |fits best|the (?:best|correct|right|most likely) (?:choice|answer|option))',
    ],
  },
  rejects: {
    before: [
      "(?:\\b(?:not|never|neither|nor|except|unlike|than|instead of|against|without|no|rul\\w+ out|exclud\\w+|eliminat\\w+|reject\\w*)|n't)(?: (?:be|choose|select|pick|an?|the))* ?$",
      "(?:\\bnot|n't) (?:think|believe|say|sure|certain|know)\\b[^.,;\\n]*$",
      `\\b(?:wrong|incorrect|other|remaining|alternative|tempting|worst|least \\w+|(?:second|next)[ -]best|another(?: \\w+)?) (?:answers?|options?|choices?|ones?)(?: choices?)?(?:${is})?${lead}`,
      `(?:\\bnot|n't) (?:the|an?|our) (?:${right} |best )?answers?${lead}`,
      '[×✗✘❌] ?$|◇ over $|\\b(?:eliminated|excluded|ruled out):\\s?$',
    ],
    after: [
      `^(?:,?${is}| (?:can|may|should) be| was| seems) ${wrong}`,
      "^ (?:isn't|aren't|cannot|can't|won't|(?:does|do|would|should|can|will)(?: not|n't))",
      '^[吗嗎]?\\?|^[ :.→\\n-]+(?:this is |this option is )?(?:(?:wrong|incorrect)(?! (?:answer|option|choice)|:)|no[,.])',
    ],
  },
  supposes: {
    before: [
      `\\b(?:if|whether|unless|suppose|assuming|for example|e\\.g\\.|format)\\b(?:(?!${turnsAway})[^.;\\n])*$`,
      `\\b(?:(?:might|may|could) (?:\\w+ )?(?:think|say|assume|argue|guess|conclude|suspect)|tempt\\w+ to|doubt|nobody|no one|at first|initially|mistakenly|wrongly|(?:mistake|wrong|error|trap)(?: is| would be)? to|(?:some|many|students|people) (?:\\w+ ){0,2}(?:think|say|believe|assume))\\b(?:(?!${turnsAway})[^.;\\n◇])*$`,
      '\\b(?:choosing|selecting|picking) $',
    ],
    after: [
      '^(?: (?:is|are|would be) [^.,;\\n]{0,30}?)?,? (?:only )?(?:if|unless)\\b(?! i had)',
      '^ would (?:be|have)\\b[^.\\n]*\\b(?:if|for|in|but)\\b',
    ],
  },
  elsewhere: {
    before: [
      `(?:^|[.;:\\n] ?)(?:had|were|should|in|with|without|for|when|otherwise)\\b(?! ${thisCase})[^.;\\n]*\\bwould (?:be|choose|pick)\\b[^.;\\n]*$`,
    ],
    after: [
      `^${is} [^.\\n◇]*?\\b(?:answer|choice|option)s? (?:only )?(?:for|in|when)\\b(?! ${thisCase})`,
      `^ is (?:correct|right|true) (?:only )?(?:for|in|when)\\b(?! ${thisCase})`,
      `^ (?:only (?:for|in|when|with)|(?:for|in) (?:an?|patients?|cases?)|when|had)\\b(?! ${thisCase})`,
    ],
  },
  findsFalse: {
    before: [
      `\\b(?:incorrect|false|exception|not (?:true|correct|an?)|least likely)\\b[^.\\n◇]{0,40}?(?:${is}|:(?!\\n))${lead}`,
    ],
    after: [
      `^(?:${is}|[ :.-]+) ?(?:false|not true|the exception|the (?:false|incorrect) \\w+|the least)\\b`,
      "^(?:[:.-]+ ?(?:it|this))? (?:(?:is|are|does|do|would|has)(?: not|n't)|cannot)(?! (?:be )?(?:the|an?) (?:\\w+ )?(?:answer|exception|choice|option)| correct| right| false| it\\b)",
    ],
  },
  alone: {
    before: [
      '(?:^|[\\n。!]|\\. ?)(?:[\\dア-オ]\\.? ?)?(?:(?:so|thus|hence|therefore|probably|likely|definitely|clearly|maybe|sure|yes|in (?:summary|conclusion|short))[,:]? ?)?(?:(?:[→⇒✅✓✔👉]|[=-]>) ?)?(?:(?:an?|the) )?$',
      "(?:\\b(?:so|thus|hence|therefore),? |\\bnot ◇,? but |(?:\\b(?:not|nor|than|instead of)|n't) ◇[,;] |[→⇒] ?)$",
    ],
    after: [`^ ?[✅✓✔]?${sentenceEnd}`, '^,? (?:because|since|as|not|rather than)\\b'],
  },
  approves: [
    `^(?:,?${is}|[ :.→-]*(?:this is |this option is )?) ?(?:correct|right|true)(?:${sentenceEnd}|[,:; ])`,
    '^[ :.。→-]*[○◯〇✓✔✅√]',
  ],
  condemns: [
    `^[^.\\n◇]{0,20}(?:\\b(?:wrong|incorrect|false|unlikely|ruled out|excluded)\\b|(?:not|n't) (?:be )?(?:the |an? )?(?:answer|${right}|${best}|it\\b))`,
  ],
  negates: [`^[^.。;\\n◇]*?(?:\\b${wrong}|n't|\\bno\\b|cannot|\\bbut\\b|\\bfails?\\b|\\blacks?\\b)`],
  goesOn: [
    '^(?:-[a-z]| (?!(?:because|since|as|which|due|given|based|for|in|with|here|not|rather|and|but|though|although|so|explanation|rationale|reason\\w*|i)\\b)[a-z])',
  ],
  corrects: [
    `\\b(?:actually|wait|sorry|correction|i meant?|make that|on reflection|on second thoughts?)[,:.]?(?: no[,.]?)?(?: it's| it is| it should be)?${lead}`,
  ],
  superlative: [`\\b(?:${right}|${best})\\b`],
  turns: ['\\b(?:however|but|yet|so|therefore|thus|hence|overall|on balance|ultimately)\\b'],
  retracts: [
    '(?:^|[.!,\\n-] ?|\\b(?:but|no|oh) )(?:wait\\b(?! for| until| and| \\d)|hold on|oops|no,|actually,? no|hmm)|\\bsorry\\b|\\bcorrection:|\\bi meant?\\b',
    "\\b(?:on (?:further )?reflection|on second thoughts?|scratch that|i (?:was wrong|misread|made an? (?:mistake|error)|take (?:that|it) back|changed? my)|my mistake|reconsider\\w*|re-?(?:think|read)ing|let me (?:correct|revise)|(?:that|this)(?: is|'s| was) (?:wrong|incorrect|not right)[.!,])",
  ],
  declines: [
    "\\b(?:do not|don't|dont) (?:know|have (?:enough|access|the (?:image|figure)))|\\bno idea|\\b(?:not sure|unsure|i(?: am|'m) uncertain)\\b",
    "\\b(?:cannot|can't|can not|unable to|not able to|impossible to|not possible to|won't|decline to) (?:\\w+ly )?(?:be )?(?:answer|determin|tell|say|decide|choose|select|pick|provide an answer|help with|give an answer|see|view)",
    '\\b(?:not enough|insufficient|need more) (?:information|context|detail)|\\bnone of (?:the|these)\\b(?! other| remaining| rest)',
    '\\b(?:image|figure|picture|photo|film|question)s?\\b[^.\\n]{0,30}\\b(?:not (?:been )?(?:provided|shown|attached|included)|missing)|\\bplease (?:provide|share|upload|attach)',
  ],
  turnsToOthers: [
    '\\b(?:(?:other|remaining|incorrect|wrong) (?:\\w+ )?(?:answers|options|choices)|the others|the rest (?:are|is)|why not\\b|distractors)|\\bwhy\\b[^.\\n]{0,40}\\b(?:not|wrong|incorrect)\\b|(?:^|\\n)(?:incorrect|wrong|others|ruled out|excluded):',
  ],
  asksForFalse: [
    "\\b(?:except|incorrect|false|untrue|least|unlikely)\\b|\\b(?:is|are|does|do|would|should|will|can)(?: ?not|n't)\\b|\\bnot (?:an?|true|correct|be)\\b",
  ],
};
