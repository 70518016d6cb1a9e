import { coded, counted, formatCount, type Text, text } from '../../../text';

export const flagMessages = coded('draftFlag', {
  noPassage: text(
    'It cites no passage that the model was shown.',
    '它引用的不是提供给模型的任何一段原文。',
    'モデルに示したどの箇所も引用していません。',
  ),
  quoteNotFound: text(
    'Its quote is not in the passage that it cites.',
    '它的引文不在所引用的段落中。',
    '引用文が、出典とされた箇所にありません。',
  ),
  quoteTooShort: text(
    'Its quote is too short to support it.',
    '它的引文太短，不足以作为依据。',
    '引用文が短すぎて、根拠になりません。',
  ),
  numbers: (numbers: string[]): Text =>
    text(
      `The cited words do not give this number, unit or frequency: ${numbers.join(', ')}.`,
      `所引原文中没有以下数值、单位或频次：${numbers.join('、')}。`,
      `引用された文には、次の数値・単位・頻度がありません：${numbers.join('、')}。`,
    ),
  reshaped: (doses: string[]): Text =>
    text(
      `The cited words give another range or frequency for this dose: ${doses.join(', ')}.`,
      `所引原文中，以下剂量的范围或频次与此不同：${doses.join('、')}。`,
      `引用された文では、次の用量の範囲または頻度が異なります：${doses.join('、')}。`,
    ),
  numbersOutsideQuote: (numbers: string[]): Text =>
    text(
      `Taken from the question or from elsewhere in the passage, and not from the quote: ${numbers.join(', ')}.`,
      `以下内容来自问题或段落的其他部分，而非引文：${numbers.join('、')}。`,
      `次の値は引用文ではなく、質問または同じ箇所の別の部分にあるものです：${numbers.join('、')}。`,
    ),
  level: text(
    'The model gave it no level from A1 to S4. Choose one.',
    '模型没有给出 A1 至 S4 的等级。请选择一个。',
    'モデルが A1〜S4 のレベルを付けていません。選んでください。',
  ),
  compound: text(
    'It may ask for more than one thing. A claim is judged best when it asks for one.',
    '它可能包含不止一项要求。每个评分点只含一项要求时最便于评判。',
    '複数のことを求めている可能性があります。1項目に1つの内容だと判定しやすくなります。',
  ),
  repeated: (other: string): Text =>
    text(`It may repeat “${other}”`, `它可能与“${other}”重复。`, `「${other}」と重複している可能性があります。`),
  contradictory: (other: string): Text =>
    text(`It may contradict “${other}”`, `它可能与“${other}”矛盾。`, `「${other}」と矛盾している可能性があります。`),
  questionChanged: text(
    'The question has been reworded since this was drafted.',
    '起草之后，问题的措辞已被修改。',
    'この草案の後で、質問の文面が変更されています。',
  ),
  guidelineChanged: text(
    'A document has been removed from the guideline, or replaced, since this was drafted. Its passage may be out of date.',
    '起草之后，指南中有文档被移除或替换。所引段落可能已过时。',
    'この草案の後で、ガイドラインの文書が外されたか、差し替えられています。引用箇所が古くなっている可能性があります。',
  ),
  sameAsParent: text('It is the same as the original question.', '它与原问题完全相同。', '元の質問と同じ文面です。'),
  otherQuestion: text(
    'It shares no words with the original question.',
    '它与原问题没有任何共同的词语。',
    '元の質問と共通する語がありません。',
  ),
  lostNumbers: (numbers: string[]): Text =>
    text(
      `It drops or changes what the original question gives: ${numbers.join(', ')}. The same rubric may no longer fit.`,
      `它遗漏或改动了原问题中的：${numbers.join('、')}。原评分标准可能不再适用。`,
      `元の質問にある次の値が抜けているか、変わっています：${numbers.join('、')}。同じルーブリックは使えないかもしれません。`,
    ),
});

export const draftingMessages = coded('drafting', {
  rubricOnly: text(
    'Only a review of answers against rubrics can have drafts.',
    '只有按评分标准评判回答的评审才能起草。',
    '草案を作れるのは、ルーブリックで回答を評価するレビューだけです。',
  ),
  packet: text(
    "This is a colleague's packet. Draft in the review that it came from.",
    '这是同事发来的评审包。请在原评审中起草。',
    'これは同僚から届いたパケットです。元のレビューで起草してください。',
  ),
  noGuideline: text(
    'There is no guideline to draft from. Add its documents first: nothing is drafted from what a model knows.',
    '没有可供起草的指南。请先添加指南文档：不会仅凭模型自身的知识起草。',
    '草案の元になるガイドラインがありません。先に文書を追加してください。モデル自身の知識からは起草しません。',
  ),
  underWay: text(
    'Drafting is under way. Wait for it to end, or stop it.',
    '正在起草。请等待其结束，或先停止。',
    '草案を作成中です。終わるまで待つか、停止してください。',
  ),
  interrupted: text(
    'Second Opinion was closed before the drafting ended. What was drafted is saved.',
    '起草结束前 Second Opinion 已关闭。已起草的内容已保存。',
    '起草が終わる前に Second Opinion が終了しました。作成済みの分は保存されています。',
  ),
  nothingFound: text(
    'No passage of the guideline matches this question. Write its claims yourself, or add a document that covers it.',
    '指南中没有与该问题相符的段落。请自行编写评分点，或添加涵盖该问题的文档。',
    'この質問に合う箇所がガイドラインにありません。項目を自分で書くか、該当する文書を追加してください。',
  ),
  notCovered: text(
    'The model found no answer to this question in the closest passages of the guideline. Write its claims yourself, or add a document that covers it.',
    '模型在指南最相关的段落中没有找到该问题的答案。请自行编写评分点，或添加涵盖该问题的文档。',
    'ガイドラインの最も近い箇所に、モデルはこの質問への答えを見つけられませんでした。項目を自分で書くか、該当する文書を追加してください。',
  ),
  fewerQuestions: (missing: number): Text =>
    text(
      `The guideline gave ${counted(missing, 'question')} fewer than you asked for. Each passage gives at most one at each depth, and some give none.`,
      `指南得出的问题比要求的少 ${formatCount(missing)} 个。每段原文在每个深度最多得出一个问题，有些段落得不出问题。`,
      `ガイドラインから作れた質問は、指定より ${formatCount(missing)} 件少なくなりました。各箇所から作るのは深さごとに1件までで、作れない箇所もあります。`,
    ),
  noPremise: (questions: number): Text =>
    text(
      `${counted(questions, 'question has', 'questions have')} no variant with a misleading premise, since the guideline says nothing that would correct one.`,
      `${formatCount(questions)} 个问题没有带误导性前提的变体，因为指南中没有可用于纠正前提的内容。`,
      `${formatCount(questions)} 件の質問には、誤った前提を含む変形版がありません。前提を正す記述がガイドラインにないためです。`,
    ),
  conversations: (cases: number): Text =>
    text(
      `Conversations get no variants, which leaves out ${counted(cases, 'case')}.`,
      `对话不生成变体，因此略过 ${formatCount(cases)} 个病例。`,
      `会話には変形版を作らないため、${formatCount(cases)} 件の症例を除きます。`,
    ),
  noSuchCase: text(
    'One of the chosen questions is no longer in the review. Choose them again.',
    '所选问题中有的已不在评审中。请重新选择。',
    '選んだ質問の中に、レビューにないものがあります。選び直してください。',
  ),
  noSuchSection: text(
    'One of the chosen sections is no longer in the guideline. Choose them again.',
    '所选章节中有的已不在指南中。请重新选择。',
    '選んだセクションの中に、ガイドラインにないものがあります。選び直してください。',
  ),
  noSuchDraft: text(
    'This draft is no longer in the review.',
    '该草稿已不在评审中。',
    'この草案はもうレビューにありません。',
  ),
  failedCheck: text(
    'This draft failed a check, so it cannot be accepted as it stands. Rewrite it as your own, or reject it.',
    '该草稿未通过核对，不能原样接受。请自行改写，或将其拒绝。',
    'この草案は照合に通らなかったため、そのままでは承認できません。ご自身の文に書き直すか、却下してください。',
  ),
  unknownLevel: (level: string): Text =>
    text(
      `The level “${level}” has no points. Choose one from A1 to S4.`,
      `等级“${level}”没有分值。请从 A1 至 S4 中选择。`,
      `レベル「${level}」には配点がありません。A1〜S4 から選んでください。`,
    ),
  questionFirst: text('Accept its question first.', '请先接受它所属的问题。', '先にこの質問を承認してください。'),
  parentFirst: text(
    'Accept the original question before its variant.',
    '请先接受原问题，再接受其变体。',
    '変形版より先に、元の質問を承認してください。',
  ),
  variantsFirst: text(
    'This question has accepted variants. Reject them first.',
    '该问题有已接受的变体。请先拒绝这些变体。',
    'この質問には承認済みの変形版があります。先にそちらを却下してください。',
  ),
  alreadyACase: text(
    'The review has this very question already. Reword the draft, or reject it.',
    '评审中已有完全相同的问题。请修改草稿，或将其拒绝。',
    'まったく同じ質問がすでにレビューにあります。草案を書き換えるか、却下してください。',
  ),
  writing: text('Writing the drafts', '正在写出草稿', '草案を書き出しています'),
  unapprovedRows: (rows: number, column: string): Text =>
    text(
      `${counted(rows, 'drafted claim is', 'drafted claims are')} not approved, and ${rows === 1 ? 'was' : 'were'} left out. Approve drafts in the app, or write “approved” beside each in the column ${column}.`,
      `${formatCount(rows)} 个起草的评分点尚未批准，已略过。请在应用中批准草稿，或在 ${column} 列中逐条填写“approved”。`,
      `草案の項目 ${formatCount(rows)} 件は未承認のため、除外しました。アプリで承認するか、${column} 列の該当行に「approved」と記入してください。`,
    ),
  unapprovedQuestions: (questions: number, column: string): Text =>
    text(
      `${counted(questions, 'drafted question is', 'drafted questions are')} not approved, and ${questions === 1 ? 'was' : 'were'} left out. Approve drafts in the app, or write “approved” beside each in the column ${column}.`,
      `${formatCount(questions)} 个起草的问题尚未批准，已略过。请在应用中批准草稿，或在 ${column} 列中逐个填写“approved”。`,
      `草案の質問 ${formatCount(questions)} 件は未承認のため、除外しました。アプリで承認するか、${column} 列の該当行に「approved」と記入してください。`,
    ),
  renamedColumn: (file: string, column: string): Text =>
    text(
      `${file} is a sheet of drafts, and has no column “${column}”. Give that column its header back.`,
      `${file} 是草稿表，但缺少“${column}”列。请恢复该列的表头。`,
      `${file} は草案のシートですが、「${column}」列がありません。その列の見出しを元に戻してください。`,
    ),
  holdsApprovals: (file: string): Text =>
    text(
      `${file} holds approvals that this review lacks, so it was not replaced. The drafts are saved in the review. Write them under another name.`,
      `${file} 中有本评审所没有的批准记录，因此未被覆盖。草稿已保存在评审中，请另取一个文件名。`,
      `${file} にはこのレビューにない承認が記入されているため、上書きしませんでした。草案はレビューに保存されています。別の名前で書き出してください。`,
    ),
  withoutOriginal: (place: string): Text =>
    text(
      `${place}: this variant takes its rubric from its original, which is not among the approved questions, so it was left out. Approve the original, and if you reworded it, write the same words in variant_of.`,
      `${place}：该变体沿用原问题的评分标准，但原问题不在已批准的问题之中，故已略过。请批准原问题；如果改写过原问题，请在 variant_of 列中填入相同的文字。`,
      `${place}：この変形版は元の質問のルーブリックを引き継ぎますが、元の質問が承認済みの質問にないため除外しました。元の質問を承認し、書き換えた場合は variant_of 列にも同じ文面を記入してください。`,
    ),
  failedRow: (place: string): Text =>
    text(
      `${place}: this draft is marked as approved, but it fails the check of its quote or its numbers, and was left out. Rewrite it as your own.`,
      `${place}：该草稿虽标为已批准，但其引文或数值未通过核对，已略过。请自行改写。`,
      `${place}：この草案は承認済みとされていますが、引用または数値の照合に通らないため除外しました。ご自身の文に書き直してください。`,
    ),
});
