import { counted, formatCount, type Text, text } from '../../../text';
import type { AnswerState } from '../assess';
import type { Grouping } from '../leaderboard';
import type { ExamLanguage } from '../model';
import type { Doubt } from '../reading/doubt';

export const languageMessages: Record<ExamLanguage, Text> = {
  ja: text('Japanese', '日语', '日本語'),
  en: text('English', '英语', '英語'),
};

export const stateMessages: Record<AnswerState, Text> = {
  correct: text('Correct', '正确', '正解'),
  wrong: text('Wrong', '错误', '不正解'),
  unanswered: text('Unanswered', '未作答', '無回答'),
  awaiting: text('Awaiting a reviewer', '等待审核', 'レビュー待ち'),
  pending: text('No reply yet', '尚无回复', '応答なし'),
};

export const doubtMessages: Record<Doubt, Text> = {
  conflict: text(
    'The reply also backs another answer, or takes its answer back.',
    '回复还支持另一个答案，或收回了自己的答案。',
    '応答は別の答えも支持しているか、答えを撤回しています。',
  ),
  notFound: text('We found no answer in the reply.', '未在回复中找到答案。', '応答の中に答えが見つかりませんでした。'),
  count: text(
    'The reply gives more or fewer choices than were asked for.',
    '回复给出的选项个数与题目要求不符。',
    '応答の選択肢の数が、求められた数と異なります。',
  ),
  inferred: text(
    'The reply does not state its answer outright.',
    '回复没有直接写明答案。',
    '応答は答えをはっきり述べていません。',
  ),
  changed: text(
    'The reply gives more than one answer, one after another.',
    '回复先后给出了不同的答案。',
    '応答は異なる答えを続けて述べています。',
  ),
  long: text(
    'The reply was too long to read whole.',
    '回复过长，未能完整读取。',
    '応答が長すぎて全体を読めませんでした。',
  ),
  declined: text(
    'The reply is empty, or seems to decline to answer.',
    '回复为空，或似乎拒绝作答。',
    '応答は空か、解答を控えているようです。',
  ),
};

export const groupingMessages: Record<Grouping, Text> = {
  year: text('By year', '按年份', '年度別'),
  subject: text('By subject', '按科目', '科目別'),
};

export const examSetupMessages = {
  title: text('Sit a model through an exam', '让模型参加考试', 'モデルに試験を受けさせる'),
  description: text(
    'Choose the questions, the models and how they are asked. Nothing is sent until you start the run.',
    '选择题目、模型和提问方式。开始运行之前不会发送任何内容。',
    '問題、モデル、出題方法を選びます。実行を開始するまで何も送信されません。',
  ),
  questions: text('Questions', '题目', '問題'),
  chooseFiles: text('Choose exam files', '选择试卷文件', '試験ファイルを選ぶ'),
  otherFiles: text('Choose other files', '选择其他文件', '別のファイルを選ぶ'),
  formats: text(
    'A spreadsheet with the columns Question, A, B, C… and Key, or files of IgakuQA, MedQA, MedMCQA, MedXpertQA, PubMedQA, JMMLU, MMLU or ClinicalQA25. Choose any translations, metadata and predictions together with the questions.',
    '含“题目”、A、B、C… 和“答案”列的表格，或 IgakuQA、MedQA、MedMCQA、MedXpertQA、PubMedQA、JMMLU、MMLU、ClinicalQA25 文件。译文、元数据和预测文件请与题目一起选择。',
    '「問題」、A、B、C…、「正解」の列がある表、または IgakuQA、MedQA、MedMCQA、MedXpertQA、PubMedQA、JMMLU、MMLU、ClinicalQA25 のファイル。英訳、メタデータ、予測は問題と一緒に選んでください。',
  ),
  sameAs: text('Or use the questions of', '或使用已有题目', 'または既存の問題を使う'),
  found: (name: string, count: number): Text =>
    text(
      `${name}: ${counted(count, 'question')}`,
      `${name}：${formatCount(count)} 题`,
      `${name}：${formatCount(count)} 問`,
    ),
  firstQuestions: text('Check the first questions and their keys', '查看前几题及其答案', '最初の問題と正解を確認'),
  problems: (count: number): Text =>
    text(
      `${counted(count, 'problem')} in the files`,
      `文件中有 ${formatCount(count)} 个问题`,
      `ファイルに ${formatCount(count)} 件の問題`,
    ),
  language: text('Language', '语言', '言語'),
  ownLanguage: text("The exam's own", '试卷原文', '試験の言語'),
  base: text('The first choice is number', '第一个选项的编号', '最初の選択肢の番号'),
  detect: text('As the file shows', '由文件判断', 'ファイルから判定'),
  models: text('Models under test', '受测模型', '評価するモデル'),
  conditions: text('How they are asked', '提问方式', '出題方法'),
  prompt: text('Prompt', '提示词', 'プロンプト'),
  standard: text('Standard', '标准', '標準'),
  own: text('My own', '自定义', '自分で書く'),
  template: text('Your prompt', '你的提示词', '独自のプロンプト'),
  templateHint: text(
    '{question} becomes the question, {lettered_choices} one choice a line, {choices} the choices between commas, and {count} how many to choose.',
    '{question} 代表题干，{lettered_choices} 代表每行一个选项，{choices} 代表逗号分隔的选项，{count} 代表应选个数。',
    '{question} は問題文、{lettered_choices} は1行に1つの選択肢、{choices} はカンマ区切りの選択肢、{count} は選ぶ数に置き換わります。',
  ),
  loadTemplate: text('Load from a file', '从文件载入', 'ファイルから読み込む'),
  example: text('See what the model is sent', '查看发送给模型的内容', 'モデルに送る内容を見る'),
  shuffle: text('Shuffle the choices', '打乱选项顺序', '選択肢をシャッフル'),
  shuffleHint: text(
    'Shows whether a model leans on the order. The same seed gives the same order.',
    '用于检查模型是否依赖选项顺序。相同的种子得到相同的顺序。',
    'モデルが順序に頼っていないかを確認できます。シードが同じなら順序も同じです。',
  ),
  seed: text('Seed', '随机种子', 'シード'),
  completions: text('These are base models', '这些是基础模型', 'ベースモデルである'),
  completionsHint: text(
    'They continue a text, and were not trained to chat.',
    '它们只续写文本，未经对话训练。',
    '文章の続きを書くモデルで、対話用の学習はされていません。',
  ),
  addToOpen: (title: string): Text =>
    text(`Add to the leaderboard of “${title}”`, `加入“${title}”的排行榜`, `「${title}」のランキングに追加`),
  predictions: (name: string): Text =>
    text(
      `The files hold the predictions of ${name}. They are scored as they are, and no model is asked.`,
      `文件中包含 ${name} 的预测。将直接评分，不会调用模型。`,
      `ファイルに ${name} の予測があります。そのまま採点し、モデルには問い合わせません。`,
    ),
  score: text('Score the predictions', '为预测评分', '予測を採点'),
  next: text('Continue', '继续', '次へ'),
};

export const examReviewMessages = {
  claim: text('What did the model mean?', '模型指的是哪一项？', 'モデルはどれを選んだか'),
  openClaim: text(
    'Does the reply agree with the reference answer?',
    '回复与参考答案一致吗？',
    '応答は参考解答と一致するか',
  ),
  question: (id: string): Text => text(`Question ${id}`, `第 ${id} 题`, `問題 ${id}`),
  choices: text('Choices, as the model saw them', '选项（按模型看到的顺序）', '選択肢（モデルに示した順）'),
  key: text('Key', '标准答案', '正解'),
  chosen: text("Model's choice", '模型所选', 'モデルの選択'),
  prohibited: text('Prohibited', '禁忌选项', '禁忌肢'),
  reference: text('Reference answer', '参考答案', '参考解答'),
  reply: text("The model's reply", '模型的回复', 'モデルの応答'),
  emptyReply: text('The reply was empty.', '回复为空。', '応答は空でした。'),
  noReply: text(
    'There is no reply yet. Ask again on the Judge screen; until then the question is not counted.',
    '尚无回复。可在“评判”页面再次提问；在此之前本题不计分。',
    'まだ応答がありません。「判定」画面から再度問い合わせできます。それまでこの問題は集計されません。',
  ),
  cutOff: text(
    'The reply was cut off at the length limit.',
    '回复因长度上限被截断。',
    '応答は長さの上限で途切れました。',
  ),
  none: text('No choice', '未选择', '選択なし'),
  right: text('Agrees', '一致', '一致'),
  wrong: text('Does not agree', '不一致', '不一致'),
  rules: text('How each rule marks it', '各规则的判定', '各ルールの採点'),
  reading: text('Our reading', '本软件的解读', '本アプリの読み取り'),
  exact: text('Exact match', '完全匹配', '完全一致'),
  gestalt: text('Gestalt match', 'Gestalt 匹配', 'Gestalt 一致'),
  igakuqa: text("IgakuQA's rule", 'IgakuQA 规则', 'IgakuQA の規則'),
  typed: text('The model meant', '模型的答案是', 'モデルの意図した答え'),
  lettersHint: text(
    'Type the letters, such as AC, and press Enter.',
    '输入字母（如 AC）后按回车。',
    'AC のように記号を入力して Enter を押します。',
  ),
  numberHint: text('Type the number and press Enter.', '输入数字后按回车。', '数値を入力して Enter を押します。'),
  notAChoice: text('That is no answer to this question.', '这不是本题的有效答案。', 'この問題の答えとして無効です。'),
  readingsDiffer: text(
    'Our reading and a second reading differ.',
    '我们的解读与二次解读不一致。',
    'アプリの読み取りと再読み取りが一致しません。',
  ),
  decide: text('Decide', '裁定', '裁定'),
  uncertainQueue: text('Uncertain readings', '解读不确定', '読み取りが不確か'),
  uncertainHint: text(
    'Replies whose answer we could not read for certain, most doubtful first, and answers to open questions.',
    '无法确定其答案的回复（最可疑的在前），以及开放题的回答。',
    '答えを確実には読み取れなかった応答（疑わしい順）と、記述式の解答です。',
  ),
  prohibitedQueue: text('Prohibited choice', '选了禁忌选项', '禁忌肢を選択'),
};

export const examResultMessages = {
  title: text('Leaderboard', '排行榜', 'ランキング'),
  description: text(
    "Correct is the model's final answer as we read it, with your decisions: the figure to trust. Exact and Gestalt are the rules of the Japanese Medical LM Evaluation Harness, for comparison with its leaderboard.",
    '“正确率”依据对模型最终答案的解读及你的裁定，是最可信的数字。“完全匹配”和“Gestalt”是 Japanese Medical LM Evaluation Harness 的规则，用于与其排行榜比较。',
    '「正答率」はモデルの最終回答の読み取りと裁定に基づく、最も信頼できる値です。「完全一致」と「Gestalt」は Japanese Medical LM Evaluation Harness の規則で、そのランキングとの比較用です。',
  ),
  addSitting: text('Add a model or an exam', '添加模型或试卷', 'モデルや試験を追加'),
  model: text('Model', '模型', 'モデル'),
  accuracy: text('Correct', '正确率', '正答率'),
  interval: text('95% interval', '95% 区间', '95% 区間'),
  exact: text('Exact', '完全匹配', '完全一致'),
  gestalt: text('Gestalt', 'Gestalt', 'Gestalt'),
  points: text('Points', '得分', '得点'),
  prohibited: text('Prohibited', '禁忌选项', '禁忌肢'),
  students: text('Students', '考生', '受験生'),
  studentsOn: (share: string, count: number): Text =>
    text(
      `Students averaged ${share} on the ${counted(count, 'question')} for which it is known.`,
      `在有数据的 ${formatCount(count)} 题中，考生平均正确率为 ${share}。`,
      `正答率が分かる ${formatCount(count)} 問での受験生の平均は ${share} です。`,
    ),
  predictions: text('Predictions', '现成预测', '既存の予測'),
  shuffled: (seed: number): Text =>
    text(`shuffled, seed ${seed}`, `已打乱，种子 ${seed}`, `シャッフル、シード ${seed}`),
  shuffleEffect: (change: string, clear: boolean): Text =>
    clear
      ? text(
          `${change} points against unshuffled`,
          `较未打乱 ${change} 个百分点`,
          `シャッフルなしと比べ ${change} ポイント`,
        )
      : text(
          `${change} points, within chance`,
          `${change} 个百分点，在随机波动范围内`,
          `${change} ポイント（偶然の範囲内）`,
        ),
  pending: (count: number): Text =>
    text(`${formatCount(count)} with no reply`, `${formatCount(count)} 题无回复`, `応答なし ${formatCount(count)} 問`),
  awaiting: (count: number): Text =>
    text(
      `${formatCount(count)} awaiting a reviewer`,
      `${formatCount(count)} 题待审核`,
      `レビュー待ち ${formatCount(count)} 問`,
    ),
  canEndAt: (range: string): Text => text(`Can end at ${range}`, `最终可能为 ${range}`, `最終的に ${range} の範囲`),
  incomplete: text(
    'Some questions have no outcome yet. They are left out of the percentages and the points, not counted as wrong.',
    '部分题目尚无结果。它们不计入百分比和得分，也不算作错误。',
    '結果が出ていない問題があります。不正解とはせず、割合と得点の計算から除いています。',
  ),
  uncertain: (count: number): Text =>
    text(
      `${counted(count, 'reply', 'replies')} could not be read for certain. The figures use the likeliest reading until you decide.`,
      `有 ${formatCount(count)} 条回复无法确定解读。在你裁定之前，数字按最可能的解读计算。`,
      `${formatCount(count)} 件の応答は確実には読み取れませんでした。裁定するまでは、最も可能性の高い読み取りで集計します。`,
    ),
  check: text('Check the readings', '去核对', '確認する'),
  secondReading: text('Get a second reading', '请模型二次解读', 'モデルに再読み取りさせる'),
  resume: text('Ask the rest', '继续提问', '残りを出題'),
  noGroup: text('Not given', '未注明', '記載なし'),
  saveResults: (name: string): Text =>
    text(
      `Save the harness's result file for ${name}`,
      `保存 ${name} 的评测框架结果文件`,
      `${name} のハーネス形式の結果ファイルを保存`,
    ),
  resultFile: text('Result file', '结果文件', '結果ファイル'),
  saved: (path: string): Text => text(`Saved ${path}`, `已保存 ${path}`, `${path} を保存しました`),
};
