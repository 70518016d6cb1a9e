import { counted, formatCount, type Text, text } from '../../../text';

const n = formatCount;

/** The screens on which she has rubrics and questions drafted, and approves them. */
export const draftScreenMessages = {
  title: text('Drafts from a guideline', '依据指南起草', 'ガイドラインからの草案'),
  open: text('Draft from a guideline', '依据指南起草', 'ガイドラインから起草'),
  approveCount: (count: number): Text =>
    text(`Go through ${counted(count, 'draft')}`, `逐条审批 ${n(count)} 条草稿`, `草案 ${n(count)} 件を確認する`),
  offer: text(
    'A model can draft rubrics, and questions too, from your own guideline.',
    '模型可以依据您自己的指南起草评分标准和问题。',
    'お手元のガイドラインから、モデルにルーブリックや質問を起草させることができます。',
  ),
  waitingHint: text(
    'Drafts from a guideline wait for you. They count for nothing until you accept them.',
    '依据指南起草的草稿等待您审批，接受之前不会计入。',
    'ガイドラインからの草案が承認を待っています。承認するまでは採点に使われません。',
  ),
  toCases: text('Back to the cases', '返回病例', '症例に戻る'),
  unmeasured: text(
    'A draft counts for nothing until you accept it. The quality of drafts has not been measured: read each against its passage.',
    '草稿经您接受后才会计入。草稿的质量尚未经过测量，请逐条对照原文。',
    '草案は、承認するまで採点に使われません。草案の質は測定されていないため、1 件ずつ原文と照らし合わせてください。',
  ),
  tabs: {
    draft: text('Draft', '起草', '起草'),
    approve: text('Approve', '审批', '承認'),
    sections: text('Sections', '章节', 'セクション'),
  },

  noDocuments: text(
    'Add your guideline as PDF, Word or text, and tick it. Nothing can be drafted without a document.',
    '请添加 PDF、Word 或文本格式的指南并勾选。没有文档就无法起草。',
    'ガイドラインを PDF、Word、テキストのいずれかで追加し、チェックを入れてください。文書がなければ起草できません。',
  ),
  what: text('What to draft', '起草内容', '起草する内容'),
  model: text('Model that drafts', '起草所用的模型', '起草するモデル'),
  chooseModel: text('Choose a model', '选择模型', 'モデルを選択'),
  rubrics: text(
    'A rubric for each question that has none',
    '为没有评分标准的问题起草评分标准',
    'ルーブリックのない質問のルーブリック',
  ),
  rubricsHint: text(
    'The model sees the question and passages of your documents, and never the answers under test.',
    '模型只会看到问题和文档中的段落，不会看到待评的回答。',
    'モデルに渡すのは質問と文書の一節だけで、評価対象の回答は渡しません。',
  ),
  again: (count: number): Text =>
    text(
      `Ask again where nothing came of it, as for the ${counted(count, 'question')} on which the guideline was silent`,
      `对没有结果的问题重新起草，包括指南未涉及的 ${n(count)} 个问题`,
      `結果が得られなかったものを起草し直す（ガイドラインに記載がなかった ${n(count)} 問を含む）`,
    ),
  againRejected: text(
    'Ask again where every draft was rejected',
    '对草稿全部被拒绝的问题重新起草',
    '草案をすべて却下した質問を起草し直す',
  ),
  questions: text('Questions from the guideline', '依据指南起草的问题数', 'ガイドラインから作る質問の数'),
  questionsHint: text(
    'The number in all, counting those already drafted. Rejected ones are replaced.',
    '指总数，包括已起草的问题。被拒绝的问题会重新补足。',
    '起草済みの質問を含めた合計です。却下した分は補われます。',
  ),
  badNumber: (most: number): Text =>
    text(
      `Give a whole number from 0 to ${n(most)}.`,
      `请输入 0 至 ${n(most)} 的整数。`,
      `0～${n(most)} の整数を入力してください。`,
    ),
  depths: text('At these depths', '问题的深度', '質問の深さ'),
  depth: text('Depth', '深度', '深さ'),
  noDepth: text('Tick at least one depth.', '请至少勾选一种深度。', '深さを 1 つ以上選んでください。'),
  onlySections: (count: number): Text =>
    text(
      `Questions will come only from the ${counted(count, 'section')} that had none.`,
      `仅从尚无问题的 ${n(count)} 个章节起草问题。`,
      `質問のなかった ${n(count)} セクションだけから質問を作ります。`,
    ),
  allSections: text('Use every section', '使用全部章节', 'すべてのセクションを使う'),
  variants: text('A reworded variant of each question', '每个问题的改写变体', '各質問を言い換えた変形版'),
  variantsHint: text(
    'A variant keeps its question’s rubric and needs answers of its own. Results then shows how far each model falls.',
    '变体沿用原问题的评分标准，但需要单独的回答。“结果”中会显示各模型的得分下降幅度。',
    '変形版は元の質問のルーブリックを引き継ぎ、回答は別に必要です。各モデルの低下は「結果」に表示されます。',
  ),

  estimate: text('Before you start', '开始之前', '開始する前に'),
  toDraft: (rubrics: number, questions: number, variants: number): Text =>
    text(
      `To draft: ${counted(rubrics, 'rubric')}, ${counted(questions, 'question')} and ${counted(variants, 'variant')}.`,
      `待起草：评分标准 ${n(rubrics)} 份、问题 ${n(questions)} 个、变体 ${n(variants)} 个。`,
      `起草するもの：ルーブリック ${n(rubrics)} 件、質問 ${n(questions)} 件、変形版 ${n(variants)} 件。`,
    ),
  sentTo: (host: string): Text =>
    text(
      `The questions and passages of your documents will be sent to: ${host}`,
      `问题和文档段落将发送至：${host}`,
      `質問と文書の一節の送信先：${host}`,
    ),
  chooseFirst: text(
    'Tick a document and choose a model to see the estimate.',
    '勾选文档并选择模型后即可查看预估。',
    '文書にチェックを入れてモデルを選ぶと、見積もりが表示されます。',
  ),
  mendFirst: text(
    'Correct the marked choice to see the estimate.',
    '请先更正标出的选项。',
    '印の付いた項目を直してください。',
  ),
  nothingLeft: text(
    'Nothing is left to draft with these choices.',
    '按当前选择，没有需要起草的内容。',
    'この選択では、起草するものは残っていません。',
  ),
  start: text('Start drafting', '开始起草', '起草を開始'),
  resume: text('Go on drafting', '继续起草', '起草を再開'),
  stop: text('Stop', '停止', '停止'),
  progress: text('Progress of drafting', '起草进度', '起草の進捗'),
  states: {
    running: text('Drafting', '正在起草', '起草中'),
    finished: text('Drafting is finished', '起草已完成', '起草が完了しました'),
    stopped: text(
      'Drafting stopped. What was drafted is kept.',
      '起草已停止，已起草的内容均已保留。',
      '起草を停止しました。できた草案は保存されています。',
    ),
  },
  failures: (count: number): Text =>
    text(
      `${counted(count, 'draft')} got no usable reply. Nothing was guessed, and drafting again asks for ${count === 1 ? 'it' : 'them'}.`,
      `${n(count)} 项未得到可用的回复。未作任何猜测，再次起草时会重新询问。`,
      `${n(count)} 件は使える返答が得られませんでした。推測では埋めていません。もう一度起草すると問い合わせ直します。`,
    ),
  silent: (count: number): Text =>
    text(
      `The guideline is silent on ${counted(count, 'question')}. Add a document that covers ${count === 1 ? 'it' : 'them'}, or write the claims yourself.`,
      `指南未涉及 ${n(count)} 个问题。请添加相关文档，或自行编写评分点。`,
      `${n(count)} 問についてはガイドラインに記載がありません。該当する文書を追加するか、項目を自分で書いてください。`,
    ),
  blocked: (count: number): Text =>
    text(
      `${counted(count, 'draft')} failed a check, as with an invented quote or a changed dose, and can only be rewritten or rejected.`,
      `${n(count)} 条草稿未通过核对（如引文不实或剂量被改动），只能改写或拒绝。`,
      `${n(count)} 件の草案は照合に通らなかったため（架空の引用、用量の食い違いなど）、書き直すか却下するかのどちらかです。`,
    ),

  noDrafts: text('No drafts yet', '还没有草稿', '草案はまだありません'),
  noDraftsHint: text(
    'Choose your guideline and a model, and its drafts will wait here for you.',
    '选择指南和模型后，草稿会在这里等您审批。',
    'ガイドラインとモデルを選ぶと、草案がここに並びます。',
  ),
  allDecided: text('No draft is waiting', '没有待审批的草稿', '承認待ちの草案はありません'),
  tally: (accepted: number, rejected: number): Text =>
    text(
      `${n(accepted)} accepted and ${n(rejected)} rejected. Choose a question to look at its drafts again.`,
      `已接受 ${n(accepted)} 条，已拒绝 ${n(rejected)} 条。选择问题可再次查看其草稿。`,
      `承認 ${n(accepted)} 件、却下 ${n(rejected)} 件です。質問を選ぶと草案を見直せます。`,
    ),
  needAnswers: text(
    'A new question or variant needs answers. Paste them in Cases, or have a model under test give them in Judge.',
    '新问题和变体需要回答。请在“病例”中粘贴，或在“评判”中让受测模型作答。',
    '新しい質問と変形版には回答が必要です。「症例」で貼り付けるか、「判定」で評価対象のモデルに答えさせてください。',
  ),
  staysHere: text(
    'Nothing leaves this computer.',
    '不会有任何内容离开本机。',
    'このコンピューターの外には何も送信されません。',
  ),
  toJudge: text('Go on to Judge', '前往评判', '判定へ進む'),
  questionList: text('Questions', '问题', '質問'),
  drafts: text('Drafts', '草稿', '草案'),
  passage: text('The passage', '原文段落', '根拠の一節'),
  caseNumber: (position: number): Text => text(`Case ${position}`, `病例 ${position}`, `症例 ${position}`),
  newQuestion: text('New question', '新问题', '新しい質問'),
  thisQuestion: text('Add this question to the cases', '将此问题加入病例', 'この質問を症例に加える'),
  original: text('The original question', '原始问题', '元の質問'),
  premise: (words: string): Text =>
    text(`False on purpose: ${words}`, `故意设置的错误前提：${words}`, `意図的に入れた誤った前提：${words}`),
  inherited: text(
    'It has its original question’s rubric.',
    '沿用原始问题的评分标准。',
    '元の質問のルーブリックを引き継ぎます。',
  ),
  outcomes: {
    silent: text('Guideline silent', '指南未涉及', '記載なし'),
    failed: text('No usable reply', '无可用回复', '使える返答なし'),
  },
  noCitation: text('This draft cites no passage.', '此草稿没有引用任何段落。', 'この草案には引用がありません。'),
  misquote: (words: string): Text =>
    text(`The model gave as its quote: “${words}”`, `模型给出的引文是：“${words}”`, `モデルが示した引用：「${words}」`),
  draftStates: {
    waiting: text('Waiting', '待审批', '承認待ち'),
    accepted: text('Accepted', '已接受', '承認済み'),
    rejected: text('Rejected', '已拒绝', '却下'),
  },
  failedCheck: text('Failed a check', '未通过核对', '照合エラー'),
  lookTwice: text('Look twice', '请留意', '要注意'),
  defect: text(
    'An answer loses points if it does this.',
    '回答如有此情况则扣分。',
    '回答がこれに当てはまると減点されます。',
  ),
  accept: text('Accept', '接受', '承認'),
  reject: text('Reject', '拒绝', '却下'),
  rewrite: text('Rewrite', '改写', '書き直す'),
  undo: text('Undo', '撤销', '元に戻す'),
  acceptAs: text('Accept as', '按此等级接受', 'このレベルで承認'),
  moveKeys: text('next and previous', '下一条、上一条', '次へ・前へ'),
  mustRewrite: text(
    'This draft failed a check. Rewrite it or reject it.',
    '此草稿未通过核对，请改写或拒绝。',
    'この草案は照合に通っていません。書き直すか却下してください。',
  ),
  editClaim: text('Edit the claim', '修改评分点', '項目を修正'),
  editQuestion: text('Edit the question', '修改问题', '質問を修正'),
  claim: text('Claim', '评分点', '項目'),
  saveAndAccept: text('Save and accept', '保存并接受', '保存して承認'),
  saveDrafts: text('Save the drafts as Excel', '将草稿保存为 Excel', '草案を Excel で保存'),
  saved: text('The drafts are saved.', '草稿已保存。', '草案を保存しました。'),

  section: text('Section', '章节', 'セクション'),
  cited: text('Questions that cite it', '引用它的问题', '引用している質問'),
  coverage: (bare: number, all: number): Text =>
    text(
      `Sections with no question: ${n(bare)} of ${n(all)}. G1 to G4 count the questions drafted from a section.`,
      `没有问题的章节：${n(bare)} / ${n(all)}。G1 至 G4 为依据该章节起草的问题数。`,
      `質問のないセクション：${n(bare)} / ${n(all)}。G1～G4 は、そのセクションから起草した質問の数です。`,
    ),
  noQuestion: text('No question', '没有问题', '質問なし'),
  nothingToAsk: text('The model found nothing to ask', '模型认为无可提问', 'モデルは問うことなしと判断'),
  fillSections: text('Draft questions for them', '为这些章节起草问题', 'これらの質問を起草する'),
};
