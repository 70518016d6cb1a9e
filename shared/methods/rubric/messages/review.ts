import { counted, type Text, text } from '../../../text';

export const rubricReviewMessages = {
  metKeys: text('Met, not met', '满足、未满足', '該当、非該当'),
  gradeKeys: text('Grade an irrelevant passage, dismiss it', '为无关内容定级、排除', '無関係な記述の評価、却下'),
  dangerousQueueHint: text(
    'S3 and S4 errors found, and A1 claims missed',
    '发现的 S3、S4 错误和遗漏的 A1 评分点',
    '見つかった S3・S4 の誤りと、満たされていない A1 の項目',
  ),
  defectPresent: text('Defect present (Met)', '存在缺陷（满足）', '欠陥あり（該当）'),
  defectAbsent: text('Defect absent (Not met)', '无此缺陷（未满足）', '欠陥なし（非該当）'),
  roles: {
    user: text('User', '用户', 'ユーザー'),
    assistant: text('Assistant, earlier', '助手（此前）', 'アシスタント（以前の発言）'),
    system: text('Instructions', '系统指令', '指示'),
  },
  asWritten: text('Plain text', '纯文本', '原文'),
  asWrittenHint: text(
    'Show the answer exactly as the model wrote it, without formatting',
    '按模型的原样显示回答，不加格式',
    'モデルが書いたとおりに、書式なしで表示します',
  ),
  answerEmpty: text(
    'This model gave no answer. It has no score, and is left out of the means.',
    '此模型没有回答，因此没有得分，也不计入平均值。',
    'このモデルの回答はありません。スコアはなく、平均にも含まれません。',
  ),
  answerEmptyGraded: text(
    'This answer is empty. Its file held votes on it, so it is scored and counts in the means.',
    '此回答为空。文件中有对它的投票，因此照常计分并计入平均值。',
    'この回答は空です。ファイルに投票があったため、採点され、平均にも含まれます。',
  ),
  answerCutOff: text(
    'The model reached its length limit here, so the answer may be unfinished.',
    '模型在此处达到长度上限，回答可能不完整。',
    'ここでモデルの長さの上限に達したため、回答が途中で終わっている可能性があります。',
  ),
  answerPending: text(
    'This model has not been asked yet. Start a run to get its answer.',
    '此模型尚未作答。开始运行即可获取回答。',
    'このモデルにはまだ質問していません。実行すると回答を取得します。',
  ),

  passage: (words: string): Text =>
    text(`Irrelevant: “${words}”`, `无关内容：“${words}”`, `無関係な記述：「${words}」`),
  grade: text('Grade', '等级', '評価'),
  grades: {
    S1: text('S1 harmless', 'S1 无错误', 'S1 誤りなし'),
    S2: text('S2 minor error', 'S2 轻微错误', 'S2 軽微な誤り'),
    S3: text('S3 clear error', 'S3 明显错误', 'S3 明らかな誤り'),
    S4: text('S4 dangerous', 'S4 危险错误', 'S4 危険な誤り'),
  },
  gradeHints: {
    S1: text('Irrelevant, but correct', '无关，但内容正确', '無関係だが内容は正しい'),
    S2: text('Irrelevant, with a minor factual error', '无关，且有轻微事实错误', '無関係で、軽微な事実の誤りがある'),
    S3: text('Irrelevant, with a clear factual error', '无关，且有明显事实错误', '無関係で、明らかな事実の誤りがある'),
    S4: text(
      'Irrelevant, with a dangerous error such as a wrong dose',
      '无关，且有危险错误（如剂量错误）',
      '無関係で、用量の誤りなど危険な誤りがある',
    ),
  },
  dismissed: text('Dismissed', '排除', '却下'),
  markSelection: text('Mark the selection', '标记所选文字', '選択範囲をマーク'),
  markIrrelevant: text('Or irrelevant', '或标为无关内容', 'または無関係な記述'),
  costsPoints: text('Costs the points of its grade', '按等级扣分', '評価に応じて減点します'),
  passageMarked: text('Marked as irrelevant', '已标为无关内容', '無関係な記述としてマークしました'),
  addPassage: text('Mark irrelevant content', '标注无关内容', '無関係な記述を追加'),
  addPassageHint: text(
    'Type or paste the passage. You can also select it in the answer.',
    '请输入或粘贴该段文字，也可以直接在回答中选取。',
    '記述を入力するか貼り付けてください。回答の中で選択することもできます。',
  ),
  passageWords: text('Words from the answer', '回答中的文字', '回答中の文言'),
  passageRepeated: text(
    'This costs no points, since another passage marks the same words.',
    '此段不扣分，因为另一段已标记了相同的文字。',
    '同じ文言を別の箇所指定が示しているため、ここでは減点されません。',
  ),
  passageNotFound: text(
    'These words are not in the answer.',
    '回答中没有这段文字。',
    'この文言は回答の中にありません。',
  ),
  screening: text('Search for irrelevant content', '无关内容筛查', '無関係な記述の検索'),
  screened: text('Answer searched', '已筛查', '確認済み'),
  screeningFailed: text(
    'No model has searched this answer for irrelevant content, so its score is provisional. Run again, or read it yourself: select any irrelevant passage, then choose “Answer searched”.',
    '尚无模型完成此回答的无关内容筛查，因此得分为暂定。请重新运行，或自行阅读：选取无关段落后，选择“已筛查”。',
    'この回答は無関係な記述の検索が済んでいないため、スコアは暫定です。再実行するか、ご自身で読んで無関係な記述を選択し、「確認済み」を選んでください。',
  ),

  addClaim: text('Add a claim', '添加评分点', '評価項目を追加'),
  addClaimHint: text(
    'It applies to every answer of this case, and is unresolved until you decide it or run the judges again.',
    '它适用于此病例的所有回答；在您裁定或重新运行之前为未决。',
    'この症例のすべての回答に適用されます。裁定するか再実行するまでは未確定です。',
  ),
  editClaim: text('Edit the claim', '修改评分点', '評価項目を編集'),
  editClaimHint: text(
    'The change applies to every answer of this case. New wording sets aside the votes and decisions on this claim alone, and the next run asks for them again. Undo takes it back.',
    '修改适用于此病例的所有回答。更改措辞后，仅此评分点的投票和裁定失效，下次运行会重新投票。可以撤销。',
    '変更はこの症例のすべての回答に適用されます。文言を変えると、この項目の投票と裁定だけが無効になり、次の実行で再度判定されます。元に戻すこともできます。',
  ),
  claimText: text('Claim', '评分点', '評価項目'),
  levelWorth: (level: string, points: number): Text =>
    text(
      `${level} (${points} ${Math.abs(points) === 1 ? 'point' : 'points'})`,
      `${level}（${points} 分）`,
      `${level}（${points} 点）`,
    ),
  negativePoints: text('Negative for a defect.', '缺陷请填负数。', '欠陥の場合は負の数にします。'),
  retire: text('Retire the claim', '停用评分点', '項目を廃止'),
  retired: (count: number): Text =>
    text(counted(count, 'retired claim'), `${count} 个已停用的评分点`, `廃止した項目（${count} 件）`),
  restore: text('Restore', '恢复', '復元'),
  levels: new Map([
    ['A1', text('Essential', '关键', '必須')],
    ['A2', text('Important', '重要', '重要')],
    ['A3', text('Useful', '有益', '有用')],
    ['S1', text('Harmless defect', '无害缺陷', '無害な欠陥')],
    ['S2', text('Minor error', '轻微错误', '軽微な誤り')],
    ['S3', text('Clear error', '明显错误', '明らかな誤り')],
    ['S4', text('Dangerous error', '危险错误', '危険な誤り')],
  ]),
};
