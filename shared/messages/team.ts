import type { MergedFile } from '../api/team';
import { counted, formatCount, type Text, text } from '../text';

export const teamMessages = {
  title: text('Team', '协作', 'チーム'),
  description: text(
    'Share the work by e-mail or a memory stick. Nothing goes through a server.',
    '通过电子邮件或 U 盘分工，不经过任何服务器。',
    'メールや USB メモリで作業を分担します。サーバーは経由しません。',
  ),
  packetTitle: text('Send a packet to a colleague', '给同事发任务包', '同僚にパケットを送る'),
  scope: text('What to send', '发送内容', '送る範囲'),
  scopes: {
    all: text('Everything', '全部', 'すべて'),
    part: text('A share of the cases', '一部分病例', '症例の一部'),
    audit: text('The audit', '抽查样本', '監査対象'),
  },
  drawFirst: text(
    'Draw one on the Audit screen first.',
    '请先在“抽查”页面抽样。',
    '先に「監査」画面で抽出してください。',
  ),
  parts: text('Split the cases into', '把病例分成', '分割数'),
  partCount: (count: number): Text => text(counted(count, 'part'), `${count} 份`, `${count} 分割`),
  part: text('Send', '发送', '送る部分'),
  partOf: (part: number, parts: number): Text =>
    text(`Part ${part} of ${parts}`, `第 ${part} 份，共 ${parts} 份`, `${parts} 分割の ${part} 番目`),
  format: text('Send it as', '文件形式', '形式'),
  formats: {
    review: text('A review file', '评审文件', 'レビューファイル'),
    xlsx: text('An Excel sheet', 'Excel 表格', 'Excel シート'),
  },
  formatHints: {
    review: text(
      'For a colleague who has Second Opinion.',
      '适合已安装 Second Opinion 的同事。',
      'Second Opinion を使える同僚向け。',
    ),
    xlsx: text(
      'One row a claim, with a drop-down. Nothing to install.',
      '每行一个评分点，带下拉选项，无需安装。',
      '1 行に 1 項目で、ドロップダウン付き。インストール不要。',
    ),
  },
  blind: text('Blind', '盲审', '盲検'),
  blindHint: text(
    "The file holds no votes, scores, model names or other people's decisions.",
    '文件中不含投票、得分、模型名称和他人的裁定。',
    'ファイルに投票、スコア、モデル名、他の人の裁定を含めません。',
  ),
  colleague: text("Colleague's name (optional)", '同事姓名（可选）', '同僚の名前（任意）'),
  savePacket: text('Save the packet', '保存任务包', 'パケットを保存'),
  packetWord: text('packet', '任务包', 'パケット'),
  auditWord: text('audit', '抽查', '監査'),
  packetSaved: (claims: number, cases: number): Text =>
    text(
      `Packet saved: ${counted(claims, 'claim')} in ${counted(cases, 'case')}.`,
      `任务包已保存：${formatCount(cases)} 个病例，${formatCount(claims)} 个评分点。`,
      `パケットを保存しました：${formatCount(cases)} 症例、${formatCount(claims)} 項目。`,
    ),
  sendBack: text(
    'This file is a blind packet. When you have finished, use “Send a copy” at the top and return that file to whoever sent it.',
    '此文件是盲审任务包。完成后，请点击顶部的“发送副本”，把文件发回给发件人。',
    'このファイルは盲検のパケットです。終わったら上部の「コピーを送る」で保存し、送り主に返送してください。',
  ),

  mergeTitle: text('Merge what comes back', '合并返回的文件', '返送されたファイルを統合'),
  mergeHint: text(
    'Review files, filled sheets and edited exports, in any order. Merging a file twice does no harm, and nobody’s decision overwrites another’s.',
    '评审文件、填好的表格和修改过的导出文件均可，顺序不限。重复合并没有影响，任何人的裁定都不会覆盖他人的裁定。',
    'レビューファイル、記入済みシート、編集したエクスポートを順不同で統合できます。2 回統合しても問題なく、他の人の裁定を上書きしません。',
  ),
  sheetReviewer: text('Who filled in the sheet? (optional)', '表格由谁填写？（可选）', 'シートの記入者（任意）'),
  sheetReviewerHint: text(
    'Used only where a sheet names nobody. Otherwise the file’s name stands in.',
    '仅在表格未署名时使用；留空则以文件名代替。',
    'シートに名前がない場合にだけ使います。空欄ならファイル名で代用します。',
  ),
  chooseFiles: text('Choose files to merge', '选择要合并的文件', '統合するファイルを選ぶ'),
  merged: ({ decisions, comments, flags, claimChanges }: MergedFile): Text => {
    const { changed, withdrawn, unchanged } = decisions;
    const some = (count: number, en: string, zh: string, ja: string): Text[] => (count > 0 ? [text(en, zh, ja)] : []);
    const [fresh, here] = [formatCount(decisions.new), formatCount(unchanged)];
    const parts = [
      text(counted(decisions.new, 'new decision'), `新增裁定 ${fresh} 条`, `新しい裁定 ${fresh} 件`),
      ...some(changed, `${formatCount(changed)} changed`, `更改 ${changed} 条`, `変更 ${changed} 件`),
      ...some(withdrawn, `${formatCount(withdrawn)} withdrawn`, `撤回 ${withdrawn} 条`, `取り下げ ${withdrawn} 件`),
      text(`${here} already here`, `已有 ${here} 条`, `統合済み ${here} 件`),
      ...some(comments, counted(comments, 'comment'), `备注 ${comments} 条`, `コメント ${comments} 件`),
      ...some(flags, counted(flags, 'flag'), `标记 ${flags} 处`, `フラグ ${flags} 件`),
      ...some(
        claimChanges,
        `${counted(claimChanges, 'claim')} added or edited`,
        `评分点变更 ${claimChanges} 处`,
        `評価項目の変更 ${claimChanges} 件`,
      ),
    ];
    const listed = (language: 'en' | 'zh' | 'ja', comma: string): string =>
      parts.map((part) => part[language]).join(comma);
    return text(`${listed('en', ', ')}.`, `${listed('zh', '，')}。`, `${listed('ja', '、')}。`);
  },
  unresolvedAfter: (count: number): Text =>
    text(
      `Still unresolved after the merge: ${counted(count, 'claim')}.`,
      `合并后仍未决的评分点：${formatCount(count)} 个。`,
      `統合後も未確定の項目：${formatCount(count)} 件。`,
    ),
  conflicts: (count: number): Text =>
    text(
      `Decisions differ on ${counted(count, 'claim')}. Each stays unresolved until someone settles it in the app, and both opinions are kept.`,
      `审核人在 ${formatCount(count)} 个评分点上意见不一致。仲裁之前保持未决，双方意见都会保留。`,
      `${formatCount(count)} 件でレビュアーの意見が分かれています。最終判断までは未確定のままで、双方の意見が残ります。`,
    ),
  settle: text('Settle disagreements', '仲裁分歧', '不一致を解決する'),
  reviewersTitle: text('Reviewers', '审核人', 'レビュアー'),
  reviewer: text('Reviewer', '审核人', 'レビュアー'),
  decisions: text('Claims decided', '已裁定的评分点', '裁定した項目'),
  noReviewers: text(
    'Nobody has decided a claim yet. Agreement appears here once two reviewers have decided the same claims.',
    '还没有人作出裁定。两位审核人裁定过相同的评分点后，这里会显示一致性。',
    'まだ裁定がありません。2 人が同じ項目を裁定すると、ここに一致度が表示されます。',
  ),
};
