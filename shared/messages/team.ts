import type { MergedFile, TeamChangeView } from '../api/team';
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
    'Choose review files, filled sheets or edited exports, or drop them here. You see what they will change before anything does, and you can take a merge back.',
    '选择评审文件、填好的表格或修改过的导出文件，或将其拖到此处。合并前会先显示将发生的变化，合并后也可撤回。',
    'レビューファイル、記入済みシート、編集したエクスポートを選ぶか、ここにドロップします。統合の前に変更内容を確認でき、あとから取り消すこともできます。',
  ),
  previewTitle: text('What merging will do', '合并将带来的变化', '統合による変更'),
  merge: text('Merge', '合并', '統合する'),
  whoFilled: text('Who filled in this sheet?', '这份表格由谁填写？', 'このシートの記入者は？'),
  earlierAuthor: text(
    'It takes the place of their earlier sheet.',
    '它将取代此人先前的表格。',
    'この人の以前のシートを置き換えます。',
  ),
  anotherName: text('Someone else', '其他人', 'ほかの人'),
  theirName: text('Their name', '姓名', '名前'),
  conflictsAfter: (count: number): Text =>
    text(
      `Decisions will differ on ${counted(count, 'claim')}.`,
      `将有 ${formatCount(count)} 个评分点意见不一致。`,
      `${formatCount(count)} 件で意見が分かれます。`,
    ),
  auditAfter: (count: number): Text =>
    text(
      `The audit will still wait for ${counted(count, 'decision')}.`,
      `抽查仍需 ${formatCount(count)} 条裁定。`,
      `監査にはあと ${formatCount(count)} 件の裁定が必要です。`,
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
  changePerson: text('Rename, join or split', '改名、合为一人或拆分', '名前の変更・統一・分割'),
  whatToChange: text('What is wrong?', '需要更正什么？', '何を直しますか？'),
  ways: {
    rename: text('The name is wrong', '姓名有误', '名前が違う'),
    join: text('This is the same person as another reviewer', '与另一位审核人是同一人', '別のレビュアーと同じ人である'),
    split: text('Someone else did some of this work', '部分工作是别人做的', '一部は別の人の作業である'),
  },
  rightName: text('The right name', '正确的姓名', '正しい名前'),
  sameAs: text('The same person as', '与此人是同一人', '同じ人'),
  joinHint: text(
    'Both will count as one reviewer.',
    '两者将算作一位审核人。',
    '2 人を 1 人のレビュアーとして数えます。',
  ),
  chooseReviewer: text('Choose a reviewer', '请选择审核人', 'レビュアーを選択'),
  whereTheyDiffer: text('Where their decisions differ', '裁定不一致时', '裁定が異なる場合'),
  keepTheirs: (name: string): Text =>
    text(`Keep the one made as “${name}”`, `保留以“${name}”名义作出的裁定`, `「${name}」としての裁定を残す`),
  keepBoth: text('Leave the claim among the disagreements', '将评分点留在分歧队列中', '不一致のまま残す'),
  whoseParts: text('The ticked work was done by', '勾选的工作由此人完成', 'チェックした作業をした人'),
  workPart: (source: string, signature: string, claims: number): Text =>
    text(
      `${source}: ${counted(claims, 'claim')}, as “${signature}”`,
      `${source}：${formatCount(claims)} 个评分点，署名“${signature}”`,
      `${source}：${formatCount(claims)} 項目、名義「${signature}」`,
    ),
  changesTitle: text('Merges and changes of name', '合并与姓名变更', '統合と名前の変更'),
  change: (change: TeamChangeView): Text => {
    if (change.kind === 'merge') {
      const { file, decisions } = change;
      const by = [file, change.reviewers.join(', ')].filter(Boolean).join(' · ');
      return text(
        `Merged ${by}: ${counted(decisions, 'decision')}`,
        `已合并 ${by}：${formatCount(decisions)} 条裁定`,
        `${by} を統合：裁定 ${formatCount(decisions)} 件`,
      );
    }
    const { from, to } = change;
    return {
      rename: text(`Renamed “${from}” to “${to}”`, `已将“${from}”改名为“${to}”`, `「${from}」を「${to}」に変更`),
      join: text(`Joined “${from}” with “${to}”`, `已将“${from}”与“${to}”合为一人`, `「${from}」を「${to}」に統一`),
      split: text(`Split “${to}” from “${from}”`, `已从“${from}”中拆分出“${to}”`, `「${from}」から「${to}」を分割`),
    }[change.kind];
  },
  takeBack: text('Take back', '撤回', '取り消す'),
  takeBackTitle: text('Take this back?', '撤回此操作？', '取り消しますか？'),
  takeBackMerge: text(
    'Its decisions, comments, flags and changes to claims stop counting, unless another merged file holds them too. To have them again, merge the file again.',
    '其中的裁定、备注、标记和评分点变更将不再计入，除非另一个已合并的文件中也有。若要恢复，请重新合并该文件。',
    'その裁定、コメント、フラグ、評価項目の変更は、統合済みの別のファイルにもある場合を除き、反映されなくなります。戻すにはもう一度統合します。',
  ),
  takeBackName: text(
    'The work goes back under the name that it had before. No decision is lost.',
    '相关工作将恢复到原先的姓名下，不会丢失任何裁定。',
    '作業は以前の名前に戻ります。裁定は失われません。',
  ),
  noReviewers: text(
    'No decision counts yet. Agreement appears here once two reviewers have decided the same claims.',
    '还没有计入的裁定。两位审核人裁定过相同的评分点后，这里会显示一致性。',
    '有効な裁定はまだありません。2 人が同じ項目を裁定すると、ここに一致度が表示されます。',
  ),
};
