import type { RunStatus } from '../api/runs';
import { counted, formatCount, type Text, text } from '../text';

export const runScreenMessages = {
  states: {
    running: text('Running', '运行中', '実行中'),
    paused: text('Paused', '已暂停', '一時停止中'),
    finished: text('Finished', '已完成', '完了'),
    cancelled: text('Cancelled', '已取消', 'キャンセル済み'),
    stopped: text('Stopped', '已停止', '停止'),
  } satisfies Record<RunStatus['state'], Text>,
  description: text(
    'Each reply is saved as it arrives. You can review meanwhile, or quit and resume later.',
    '每条回复到达时即保存。您可以同时进行评审，也可以退出后再继续。',
    '応答は届くたびに保存されます。実行中でもレビューでき、終了して後から再開することもできます。',
  ),
  progress: text('Progress', '进度', '進捗'),
  done: text('Steps done', '已完成步骤', '完了ステップ数'),
  nothingAsked: text(
    'There was nothing to ask, so no model was called.',
    '没有需要询问的内容，因此未调用任何模型。',
    '問い合わせる内容がなかったため、モデルは呼び出していません。',
  ),
  timeLeft: text('Time left', '剩余时间', '残り時間'),
  timeTaken: text('Time taken', '用时', '所要時間'),
  requests: text('Requests', '请求数', 'リクエスト数'),
  tokens: text('Tokens', 'Token 数', 'トークン数'),
  cost: text('Cost', '费用', '費用'),
  noPrice: text('No price set', '未设置价格', '価格未設定'),
  failed: text('Failed', '失败', '失敗'),
  byModel: text('By model', '各模型', 'モデル別'),
  pause: text('Pause', '暂停', '一時停止'),
  resume: text('Resume', '继续', '再開'),
  cancel: text('Cancel the run', '取消运行', '実行をキャンセル'),
  review: text('Start reviewing', '开始评审', 'レビューを始める'),
  results: text('See the results', '查看结果', '結果を見る'),
  applyChanges: text('Go on with these choices', '按当前选择继续', 'この選択で続行'),
  next: text('Next', '下一步', '次のステップ'),
  leftToAsk: text('Left to ask', '尚待询问', '残りの問い合わせ'),
  reviewUnresolved: text('Decide them myself', '由我裁定', '自分で裁定する'),
  judgePaused: (ids: string): Text => text(`Paused: ${ids}`, `已暂停：${ids}`, `一時停止中：${ids}`),
  withoutVote: (count: number): Text =>
    text(
      `${counted(count, 'vote')} could not be had`,
      `有 ${formatCount(count)} 票未能获得`,
      `${formatCount(count)} 件の投票が得られませんでした`,
    ),
  withoutVoteHint: text(
    'A missing vote never counts as Not met. A claim with too few votes stays unresolved until it is asked again or you decide it.',
    '缺失的投票绝不会计为“未满足”。票数不足的评分点将保持未决，直到重新询问或由您裁定。',
    '得られなかった投票が「非該当」と数えられることはありません。票が足りない評価項目は、再度尋ねるか裁定するまで未確定のままです。',
  ),
  withoutAnswer: (count: number): Text =>
    text(
      `${counted(count, 'answer')} could not be had`,
      `有 ${formatCount(count)} 个回答未能获得`,
      `${formatCount(count)} 件の回答が得られませんでした`,
    ),
  withoutAnswerHint: text(
    'A missing answer has no score, and nothing to decide. The next run asks for it again.',
    '缺失的回答没有得分，也无需裁定。下次运行会再次询问。',
    '得られなかった回答にはスコアがなく、裁定するものもありません。次の実行で再度尋ねます。',
  ),
  blocked: text('Blocked by a content filter', '被内容过滤器拦截', 'コンテンツフィルターによるブロック'),
  blockedHint: text(
    'Filters block some topics more than others, so these gaps are not random.',
    '过滤器对某些主题拦截得更多，因此这些缺失并非随机。',
    'フィルターは特定の話題を多くブロックするため、この欠落はランダムではありません。',
  ),
  noCategory: text('No category', '无分类', 'カテゴリなし'),
  silent: (judge: Text, time: Text): Text =>
    text(
      `${judge.en} has not answered for ${time.en}. You can wait, or pause and check its address.`,
      `${judge.zh} 已有 ${time.zh}没有回应。您可以继续等待，或暂停后检查其地址。`,
      `${judge.ja} から ${time.ja}応答がありません。このまま待つか、一時停止してアドレスを確認してください。`,
    ),
  duration: (ms: number): Text => {
    const seconds = Math.round(ms / 1000);
    if (seconds < 90) return text(`${seconds} s`, `${seconds} 秒`, `${seconds} 秒`);
    const minutes = Math.round(seconds / 60);
    if (minutes < 90) return text(`${minutes} min`, `${minutes} 分钟`, `${minutes} 分`);
    const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
    return text(`${hours} h ${rest} min`, `${hours} 小时 ${rest} 分钟`, `${hours} 時間 ${rest} 分`);
  },
  emptyTitle: text('No scores yet', '尚无得分', 'まだスコアがありません'),
  chooseJudges: text('Choose judges', '选择评判模型', '判定モデルを選ぶ'),
  finishRun: text('Finish the run', '完成运行', '実行を完了する'),
};
