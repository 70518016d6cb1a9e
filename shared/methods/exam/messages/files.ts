import { coded, counted, formatCount, type Text, text } from '../../../text';
import type { DropReason } from '../model';

const leftOut = (place: string, why: Text): Text =>
  text(
    `${place}: ${why.en} It was left out.`,
    `${place}：${why.zh}已跳过。`,
    `${place}：${why.ja}この項目は除外しました。`,
  );

export const dropMessages: Record<DropReason, Text> = {
  image: text('needs an image', '需要图片', '画像が必要'),
  text_only: text('has no image', '不含图片', '画像なし'),
  choice_count: text('has other than five choices', '选项不是五个', '選択肢が5つでない'),
  too_long: text("is over the harness's length limit", '超过评测框架的长度上限', 'ハーネスの文字数上限を超過'),
  untranslated: text('has no English translation', '没有英文译文', '英訳なし'),
  unreadable: text('could not be read', '无法读取', '読み取り不可'),
};

/** About reading an exam and setting up a sitting. */
export const examFileMessages = coded('exam', {
  reading: text('Reading the exam', '正在读取试卷', '試験を読み込み中'),
  leftOut,
  noQuestionText: text('The question is empty.', '题干为空。', '問題文が空です。'),
  noId: text('There is no problem_id.', '缺少 problem_id。', 'problem_id がありません。'),
  badChoices: text(
    'A question needs 2 to 26 choices, each as text, with no gap among them.',
    '每题需要 2 至 26 个文字选项，且中间不能留空。',
    '選択肢は2〜26個の文字列で、途中に空欄がないようにしてください。',
  ),
  noKey: text('The key is missing or withheld.', '缺少标准答案，或答案未公开。', '正解がないか、非公開です。'),
  badKey: (key: string): Text =>
    text(
      `The key "${key}" names none of the choices. Write a letter, such as B or A,C, or the choice's own words.`,
      `标准答案“${key}”不对应任何选项。请填写字母（如 B 或 A,C）或选项原文。`,
      `正解「${key}」はどの選択肢にも当たりません。B や A,C のような記号か、選択肢の文言を書いてください。`,
    ),
  ambiguousKey: (key: string): Text =>
    text(
      `The key "${key}" can be read as two different choices. Write keys as letters throughout.`,
      `标准答案“${key}”可理解为两个不同的选项。请统一用字母填写。`,
      `正解「${key}」は2通りに解釈できます。正解はすべて記号で書いてください。`,
    ),
  badPoints: (points: string): Text =>
    text(
      `The points "${points}" are not a number.`,
      `分值“${points}”不是数字。`,
      `配点「${points}」が数値ではありません。`,
    ),
  repeatedId: (id: string): Text =>
    text(`The question ${id} has been read already.`, `题目 ${id} 重复。`, `問題 ${id} が重複しています。`),
  badPrediction: text('There is no prediction.', '缺少 prediction。', 'prediction がありません。'),
  unknownId: (id: string): Text =>
    text(`The exam has no question ${id}.`, `试卷中没有题目 ${id}。`, `試験に問題 ${id} がありません。`),
  repeatedPrediction: (id: string, first: string, second: string): Text =>
    text(
      `${first} and ${second} both answer ${id}. Score one model's predictions at a time.`,
      `${first} 和 ${second} 都回答了 ${id}。请每次只评一个模型的预测。`,
      `${first} と ${second} の両方が ${id} に回答しています。予測は1モデルずつ採点してください。`,
    ),
  notPredictions: (file: string): Text =>
    text(
      `${file} holds no predictions. Each line needs a problem_id and a prediction.`,
      `${file} 中没有预测。每行都需要 problem_id 和 prediction。`,
      `${file} に予測がありません。各行に problem_id と prediction が必要です。`,
    ),
  notAnExam: (file: string): Text =>
    text(
      `${file} is not an exam that can be read. A spreadsheet needs the columns Question, A, B, C… and Key. IgakuQA, MedQA, MedMCQA, MedXpertQA, PubMedQA, JMMLU, MMLU and ClinicalQA25 files are read as they are.`,
      `无法把 ${file} 识别为试卷。表格需要“题目”、A、B、C… 和“答案”列。IgakuQA、MedQA、MedMCQA、MedXpertQA、PubMedQA、JMMLU、MMLU 和 ClinicalQA25 文件可直接读取。`,
      `${file} を試験として読み取れません。表には「問題」、A、B、C…、「正解」の列が必要です。IgakuQA、MedQA、MedMCQA、MedXpertQA、PubMedQA、JMMLU、MMLU、ClinicalQA25 のファイルはそのまま読み込めます。`,
    ),
  missingColumns: (lacks: Record<'question' | 'choices' | 'key', boolean>, columns: string[]): Text => {
    const named = (...names: string[]): string[] =>
      names.filter((_, at) => [lacks.question, lacks.choices, lacks.key][at]);
    const found = columns.slice(0, 20).map((column) => column.slice(0, 40));
    return text(
      `Not found: ${named('the question', 'the choices', 'the key').join(', ')}. Its columns are: ${found.join(', ')}.`,
      `未找到：${named('题目', '选项', '答案').join('、')}。现有的列：${found.join('、')}。`,
      `見つからない項目：${named('問題', '選択肢', '正解').join('、')}。現在の列：${found.join('、')}。`,
    );
  },
  noQuestionFile: text(
    'These files hold no questions. Choose the question files too, such as 116-A.jsonl.',
    '这些文件中没有题目。请同时选择题目文件，例如 116-A.jsonl。',
    'これらのファイルには問題がありません。116-A.jsonl などの問題ファイルも選んでください。',
  ),
  noQuestions: (name: string): Text =>
    text(`No question of ${name} can be used.`, `${name} 中没有可用的题目。`, `${name} に使える問題がありません。`),
  noTranslation: text(
    'There is no English translation. It is in the files that end in _translate.jsonl: add them, or choose Japanese.',
    '没有英文译文。译文在以 _translate.jsonl 结尾的文件中：请添加这些文件，或改选日语。',
    '英訳がありません。_translate.jsonl で終わるファイルを追加するか、日本語を選んでください。',
  ),
  otherLanguage: (name: string): Text =>
    text(
      `${name} does not seem to be in the language chosen. Its questions are asked as written.`,
      `${name} 的语言似乎与所选语言不同。题目将按原文提问。`,
      `${name} は選択した言語ではないようです。問題は原文のまま出題します。`,
    ),
  unknownBase: (file: string): Text =>
    text(
      `${file} does not show whether its keys count from 0 (Hugging Face) or from 1 (MedMCQA's authors). Say which under "The first choice is number".`,
      `无法判断 ${file} 的答案编号从 0（Hugging Face）还是从 1（MedMCQA 作者）开始。请在“第一个选项的编号”中指定。`,
      `${file} の正解番号が 0 始まり（Hugging Face）か 1 始まり（MedMCQA の著者版）か判別できません。「最初の選択肢の番号」で指定してください。`,
    ),
  unknownData: (name: string, names: string[]): Text =>
    text(
      `${name} is neither a file, a folder nor one of the harness's names (${names.join(', ')}).`,
      `${name} 不是文件、文件夹或评测框架中的名称（${names.join('、')}）。`,
      `${name} はファイルでもフォルダでも、ハーネスの名前（${names.join('、')}）でもありません。`,
    ),
  missingData: (name: string, folder: string, example: string): Text =>
    text(
      `There is no data for ${name} in ${folder}. Put it there, as ${example}, or give its path.`,
      `${folder} 中没有 ${name} 的数据。请按 ${example} 放置，或给出其路径。`,
      `${folder} に ${name} のデータがありません。${example} のように置くか、パスを指定してください。`,
    ),
  oneLanguage: (name: string, language: string): Text =>
    text(
      `${name} exists only with --lang ${language}.`,
      `${name} 仅支持 --lang ${language}。`,
      `${name} は --lang ${language} のみです。`,
    ),
  unknownPrompt: (name: string, names: string[]): Text =>
    text(
      `There is no prompt or template file "${name}". The prompts are: ${names.join(', ')}.`,
      `没有名为“${name}”的提示词或模板文件。可用的提示词：${names.join('、')}。`,
      `「${name}」というプロンプトもテンプレートファイルもありません。使えるプロンプト：${names.join('、')}。`,
    ),
  templateLacks: (placeholder: string): Text =>
    text(
      `The template must hold ${placeholder}.`,
      `模板中必须包含 ${placeholder}。`,
      `テンプレートには ${placeholder} が必要です。`,
    ),
  noModel: text('Choose a model to sit the exam.', '请选择参加考试的模型。', '試験を受けるモデルを選んでください。'),
  noSitting: (model: string): Text =>
    text(
      `${model} is entered for no exam here. Enter it with "Add a model or an exam" in Results.`,
      `${model} 尚未报名任何考试。请在“结果”中点击“添加模型或试卷”。`,
      `${model} はどの試験にも登録されていません。「結果」の「モデルや試験を追加」で登録してください。`,
    ),
  notAnExamReview: text(
    'This review is not an exam. Choose another review file.',
    '此评审不是考试。请选择其他评审文件。',
    'このレビューは試験ではありません。別のレビューファイルを選んでください。',
  ),
  dropped: (count: number, reason: DropReason): Text =>
    text(
      `${counted(count, 'question')} left out: ${count === 1 ? 'it' : 'each'} ${dropMessages[reason].en}.`,
      `已排除 ${formatCount(count)} 题：${dropMessages[reason].zh}。`,
      `${formatCount(count)} 問を除外：${dropMessages[reason].ja}。`,
    ),
});
