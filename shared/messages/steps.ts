import { formatCount, type Text, text } from '../text';

const counted =
  (words: (count: string, one: boolean) => Text) =>
  (count: number): Text =>
    words(formatCount(count), count === 1);

const toCheck = counted((n) => text(`${n} to check`, `${n} 项待核查`, `確認待ち ${n} 件`));

export const stepMessages = {
  steps: text('Steps', '步骤', 'ステップ'),
  parts: text('Parts of Review', '评审的各部分', 'レビューの内訳'),
  claims: text('Claims', '评分点', '項目'),
  back: text('Back', '返回', '戻る'),
  next: (action: Text): Text => text(`Next: ${action.en}`, `下一步：${action.zh}`, `次へ：${action.ja}`),
  startHere: text('Start here', '从这里开始', 'ここから開始'),
  importing: text('Importing', '导入中', '取り込み中'),
  needsCases: text('Needs cases', '需先有病例', '症例が必要'),
  noCases: text('No cases yet', '尚无病例', '症例なし'),
  needsRubric: text('Needs a rubric', '需先有评分标准', 'ルーブリックが必要'),
  withoutRubric: counted((n) => text(`${n} with no rubric`, `${n} 个无评分标准`, `ルーブリックなし ${n} 件`)),
  addCases: text('Add cases', '添加病例', '症例を追加する'),
  writeRubrics: text('Give them rubrics', '补上评分标准', 'ルーブリックを作る'),
  needsJudging: text('Waits for judging', '等待评判', '判定待ち'),
  needsGrading: text('Waits for grading', '等待评分', '採点待ち'),
  notInPacket: text('Not in a packet', '任务包中没有', 'パケットにはなし'),
  hidden: text('Hidden for now', '暂不显示', '今は非表示'),
  cases: counted((n, one) => text(`${n} ${one ? 'case' : 'cases'}`, `${n} 个病例`, `${n} 症例`)),
  drafts: counted((n) => text(`${n} to approve`, `${n} 条待审批`, `承認待ち ${n} 件`)),
  approveDrafts: text('Approve the drafts', '审批草稿', '草案を承認する'),
  done: text('Done', '已完成', '完了'),
  byHand: text('By hand', '人工评分', '手作業'),
  notStarted: text('Not started', '尚未开始', '未開始'),
  running: (percent: number): Text => text(`${percent}% done`, `已完成 ${percent}%`, `${percent}% 完了`),
  inFiles: text('Waiting for files', '等待结果文件', '結果ファイル待ち'),
  bringBack: text('Bring back the results', '取回结果', '結果を取り込む'),
  inBatch: text('Waiting for a batch', '等待批处理', 'バッチ待ち'),
  underWay: text('Under way', '进行中', '実行中'),
  paused: text('Paused', '已暂停', '一時停止中'),
  stopped: text('Unfinished', '未完成', '未完了'),
  unscored: counted((n, one) => text(`${n} ${one ? 'answer' : 'answers'} left`, `剩余 ${n} 个回答`, `残り ${n} 回答`)),
  left: counted((n) => text(`${n} to go`, `剩余 ${n} 项`, `残り ${n} 件`)),
  queues: {
    unresolved: counted((n) => text(`${n} to decide`, `${n} 项待裁定`, `裁定待ち ${n} 件`)),
    conflict: counted((n) => text(`${n} to settle`, `${n} 项待仲裁`, `解決待ち ${n} 件`)),
    harm: toCheck,
    suspected: toCheck,
    dangerous: toCheck,
    audit: counted((n) => text(`${n} to audit`, `${n} 项待抽查`, `監査待ち ${n} 件`)),
  },
  noAudit: text('Not audited', '尚未抽查', '監査は未実施'),
  nothingUrgent: text('Nothing pressing', '无紧要事项', '急ぎの項目なし'),
  provisional: text('Not final', '尚非最终', '未確定'),
  ready: text('Ready', '可查看', '準備完了'),
  stepAndState: (step: Text, state: Text): Text =>
    text(`${step.en}: ${state.en.toLowerCase()}`, `${step.zh}：${state.zh}`, `${step.ja}：${state.ja}`),
  blind: {
    audit: text('In a blind audit', '盲审抽查中', '盲検監査中'),
    hand: text('Being graded blind', '盲评中', '盲検採点中'),
    packet: text('A blind packet', '盲审任务包', '盲検パケット'),
  },
  goOn: text('Go on deciding', '继续裁定', '裁定を続ける'),
  finishGrading: text('End the blind grading', '结束盲评', '盲検採点を終える'),
  endAudit: text('Close the audit', '结束抽查', '監査を終える'),
  resume: text('Go on with the run', '继续运行', '実行を続ける'),
  judgeRest: text('Score what is left', '评判其余回答', '残りを判定する'),
  writeReport: text('Write the report', '撰写报告', '報告書を作る'),
};
