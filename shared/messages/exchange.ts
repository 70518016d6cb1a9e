import type { SheetAuthor } from '../api/team';
import { coded, counted, formatCount, type Text, text } from '../text';

export const refusal = (name: string, en: string, zh: string, ja: string): Text =>
  text(`${name}: ${en} Nothing was merged.`, `${name}：${zh}未合并任何内容。`, `${name}：${ja}何も統合していません。`);

/** About the files that reviewers send each other. */
export const exchangeMessages = coded('exchange', {
  packing: text('Writing the packet', '正在生成任务包', 'パケットを作成中'),
  merging: text('Reading the returned file', '正在读取返回的文件', '返送されたファイルを読み込み中'),
  packetFormat: text(
    'A packet’s name must end in .review, .xlsx or .csv.',
    '任务包的文件名须以 .review、.xlsx 或 .csv 结尾。',
    'パケットのファイル名は .review、.xlsx、.csv のいずれかで終わる必要があります。',
  ),
  noSheets: text(
    'Sheets are for rubric reviews. Send this one as a review file.',
    '表格仅适用于评分标准评审，请以评审文件发送。',
    'シートはルーブリックのレビュー専用です。レビューファイルとして送ってください。',
  ),
  cannotBeBlind: text(
    'This kind of review cannot be sent blind. Send it as it is.',
    '此类评审无法以盲审方式发送，请按原样发送。',
    'この種類のレビューは盲検では送れません。そのまま送ってください。',
  ),
  emptyPacket: text(
    'There are no claims to send. Choose a larger share, unless everything is decided already.',
    '没有可发送的评分点。若尚未全部裁定，请加大比例。',
    '送る評価項目がありません。すべて裁定済みでなければ、割合を増やしてください。',
  ),
  otherReview: (name: string): Text =>
    refusal(
      name,
      'this file comes from another review. Merge it into the review that it was made from.',
      '此文件来自另一个评审，请合并到生成它的评审中。',
      'このファイルは別のレビューのものです。作成元のレビューに統合してください。',
    ),
  wrongKind: (name: string, cell: string): Text =>
    refusal(
      name,
      `the decision in ${cell} does not suit its row. A claim takes Met or Not Met; irrelevant content takes S1 to S4 or Dismissed.`,
      `${cell} 的裁定不适用于该行。评分点应填 Met 或 Not Met；无关内容应填 S1 至 S4 或 Dismissed。`,
      `${cell} の裁定はこの行に合いません。評価項目には Met か Not Met、無関係な内容には S1～S4 か Dismissed を入力します。`,
    ),
  mixedRow: (name: string, cell: string): Text =>
    refusal(
      name,
      `the row of ${cell} no longer matches its id. Its case, answer or claim was edited, or some columns were sorted without the others. Undo that in the sheet; claims are edited in the app.`,
      `${cell} 所在行与其 id 不再对应：病例、回答或评分点被改动，或只对部分列作了排序。请在表格中撤销；评分点请在应用内修改。`,
      `${cell} の行が id と一致しません。症例、回答、評価項目が編集されたか、一部の列だけが並べ替えられています。シートで元に戻してください。評価項目の編集はアプリで行います。`,
    ),
  unknownRow: (name: string, cell: string): Text =>
    refusal(
      name,
      `the row of ${cell} is about a claim or an answer that this review lacks. If a colleague added it, merge that colleague’s review file too; otherwise empty the row.`,
      `${cell} 所在行的评分点或回答不在本评审中。若为同事所添加，请一并合并其评审文件；否则请清空该行。`,
      `${cell} の行の評価項目または回答は、このレビューにありません。同僚が追加したものならそのレビューファイルも統合し、そうでなければ行を空にしてください。`,
    ),

  casesDiffer: text(
    'Cases or answers were added, edited or retired in that copy. A merge brings decisions and claims only, so make those changes here too if you want them.',
    '该副本中添加、修改或停用过病例或回答。合并只带入决定和评分点；如需这些改动，请在此处同样修改。',
    'そのコピーでは症例や回答が追加・編集・除外されています。統合で取り込まれるのは判断と評価項目だけです。必要なら同じ変更をここでも行ってください。',
  ),
  noDecisions: text('It holds no decisions.', '其中没有任何裁定。', '裁定は含まれていません。'),
  undecided: (count: number, claims: number): Text =>
    text(
      `No decision was given on ${formatCount(count)} of its ${counted(claims, 'claim')}.`,
      `${formatCount(claims)} 个评分点中有 ${formatCount(count)} 个尚未裁定。`,
      `${formatCount(claims)} 項目のうち ${formatCount(count)} 項目は未裁定です。`,
    ),
  assumed: ({ name, reason, others }: SheetAuthor): Text =>
    ({
      sameSheet: text(
        `It is unsigned, and holds just what an earlier sheet by “${name}” held, so it is taken to be that sheet.`,
        `表格未署名，内容与“${name}”先前的表格完全相同，因此视为同一份。`,
        `署名はありませんが、「${name}」の以前のシートと内容が同じため、同じシートとみなします。`,
      ),
      sameComments: text(
        `It is unsigned, and has the comments of an earlier sheet by “${name}”, so it is taken to be a correction of that sheet.`,
        `表格未署名，其中的备注与“${name}”先前的表格相同，因此视为该表格的更正版。`,
        `署名はありませんが、「${name}」の以前のシートと同じコメントがあるため、その修正版とみなします。`,
      ),
      unknown:
        others.length === 0
          ? text(
              `It does not say who filled it in, so it is taken to be a new reviewer's, called “${name}”.`,
              `文件未注明填写人，因此视为一位新审核人的表格，记作“${name}”。`,
              `記入者の名前がないため、新しいレビュアー「${name}」のシートとみなします。`,
            )
          : text(
              `It does not say who filled it in, so it is taken to be a new reviewer's, called “${name}”. If it corrects the sheet of ${others.map((other) => `“${other}”`).join(' or ')}, merge it under that name.`,
              `文件未注明填写人，因此视为一位新审核人的表格，记作“${name}”。若它是“${others.join('”或“')}”的表格的更正版，请以该姓名合并。`,
              `記入者の名前がないため、新しいレビュアー「${name}」のシートとみなします。「${others.join('」か「')}」のシートの修正版なら、その名前で統合してください。`,
            ),
    })[reason],
  renames: (from: string, to: string): Text =>
    text(
      `With it, work that stood under “${from}” goes under “${to}”.`,
      `合并后，“${from}”名下的工作记在“${to}”名下。`,
      `これにより、「${from}」の作業は「${to}」のものになります。`,
    ),
  likeAnothers: (name: string, other: string): Text =>
    text(
      `It repeats the decisions or comments of an earlier sheet by “${other}”. If “${name}” is the same person, join the two on the Team screen, or that work counts twice.`,
      `其中的裁定或备注与“${other}”先前的表格相同。若“${name}”是同一人，请在“协作”页面将两者合为一人，否则这些工作会被计算两次。`,
      `「${other}」の以前のシートと同じ裁定またはコメントがあります。「${name}」が同じ人なら、チーム画面で 1 人にまとめてください。そのままでは二重に数えられます。`,
    ),
  differsFromOwn: (name: string, count: number): Text =>
    text(
      `On ${counted(count, 'claim')} it differs from what “${name}” decided elsewhere. Neither replaces the other, so both wait among the disagreements.`,
      `有 ${count} 个评分点与“${name}”在别处作出的裁定不同。两者互不取代，都留在分歧队列中。`,
      `${count} 件の評価項目で、「${name}」が別の場所で行った裁定と異なります。どちらも置き換えず、不一致として残ります。`,
    ),
  olderSheet: (name: string): Text =>
    text(
      `It was merged before, and a later sheet by “${name}” has corrected it. To go back to this one, take back the later merge.`,
      `它已合并过，且已被“${name}”后来的表格更正。若要恢复这一版，请撤回后来的合并。`,
      `統合済みのシートで、その後「${name}」のシートで修正されています。この版に戻すには、後の統合を取り消してください。`,
    ),
  blanksKept: (name: string, count: number): Text =>
    text(
      `It leaves empty ${counted(count, 'row')} that “${name}” decided on an earlier sheet. The two sheets have no filled row in common, so those decisions stand.`,
      `有 ${count} 行为空，而“${name}”曾在先前的表格中作出裁定。两份表格没有共同填写的行，因此那些裁定仍然有效。`,
      `「${name}」が以前のシートで裁定した ${count} 行が空欄です。2 つのシートに共通の記入行がないため、それらの裁定は残ります。`,
    ),
  notHers: (cell: string, reviewer: string): Text =>
    text(
      `${cell} was emptied, but that decision is not by ${reviewer}, so it stands.`,
      `${cell} 被清空，但该裁定并非 ${reviewer} 所作，因此仍然有效。`,
      `${cell} は空欄にされていますが、${reviewer} の裁定ではないため、そのまま残ります。`,
    ),
  noSuchChange: text('That has been undone already.', '该操作已撤销。', 'すでに取り消されています。'),
  noSuchPerson: (name: string): Text =>
    text(
      `This review has no such work by “${name}”. Look at its list of reviewers again.`,
      `本评审中没有“${name}”的这部分工作，请重新查看审核人列表。`,
      `このレビューに「${name}」のその作業はありません。レビュアーの一覧を確認し直してください。`,
    ),
  splitNeedsName: (name: string): Text =>
    text(
      `Give the other person a name that is not “${name}”.`,
      `请为另一人填写与“${name}”不同的姓名。`,
      `もう 1 人には「${name}」とは別の名前を付けてください。`,
    ),
  ownAudit: text(
    'It has an audit that was drawn in that copy. Its decisions are merged, but its corrected scores stay there.',
    '其中有一次在该副本中抽取的抽查。相关裁定已合并，但校正得分仍只在该副本中。',
    'そのコピーで抽出された監査があります。裁定は統合しましたが、補正スコアはそのコピーにのみ残ります。',
  ),
  replacedAudit: (count: number): Text =>
    text(
      `It belongs to an audit that a new draw has replaced. Its decisions are kept, but the present audit does not ask for ${formatCount(count)} of them. Send the present audit to finish that one.`,
      `它属于一次已被重新抽样取代的抽查。其中的裁定已保留，但有 ${formatCount(count)} 条不在当前抽查之内。要完成当前抽查，请重新发送。`,
      `新しい抽出で置き換えられた監査のものです。裁定は保持しますが、うち ${formatCount(count)} 件は現在の監査の対象ではありません。現在の監査を終えるには、送り直してください。`,
    ),
  onlyShown: (count: number): Text =>
    text(
      `It was exported from a copy with ${counted(count, 'decision')} that this review lacks. Merge that copy’s review file to get them.`,
      `它导出自另一份副本，其中有 ${count} 条本评审没有的裁定。请合并该副本的评审文件。`,
      `このレビューにない裁定 ${count} 件を含むコピーからのエクスポートです。そのコピーのレビューファイルを統合してください。`,
    ),
  stale: (count: number): Text =>
    text(
      `Kept in the history but not counted, since the claim or the answer has changed or was set aside: ${counted(count, 'decision')}.`,
      `有 ${count} 条裁定所针对的评分点或回答已改动或停用，仅保留在历史记录中，不计入得分。`,
      `${count} 件の裁定は、評価項目または回答が変更・除外されているため、履歴に残しますがスコアには反映しません。`,
    ),
  decisionsLeftOut: (count: number): Text =>
    text(
      `Left out, since this review lacks the answers concerned: ${counted(count, 'decision')}. Keep the file, which still holds them.`,
      `有 ${count} 条裁定针对本评审中没有的回答，未予合并。请保留该文件，其中仍有这些裁定。`,
      `${count} 件の裁定は、対象の回答がこのレビューにないため統合していません。元のファイルには残っているので保管してください。`,
    ),
  decisionsSetAside: (count: number): Text =>
    text(
      `${counted(count, 'decision is on a claim', 'decisions are on claims')} that this review’s model and settings do not give. Review shows such decisions, and they do not count.`,
      `有 ${count} 项裁定所针对的陈述，并非本评审当前的模型和设置所得。这些裁定会在评审中显示，但不计入。`,
      `${count} 件の裁定は、このレビューの現在のモデルと設定では得られない主張に対するものです。レビュー画面に表示しますが、採用はしません。`,
    ),
  editsLeftOut: (count: number): Text =>
    text(
      `Left out, since this review lacks the cases or answers concerned: ${counted(count, 'change')} to claims.`,
      `有 ${count} 处评分点变更针对本评审中没有的病例或回答，未予合并。`,
      `${count} 件の評価項目の変更は、対象の症例または回答がこのレビューにないため統合していません。`,
    ),
  editsClash: (position: number, number: number, level: string, wording: string): Text =>
    text(
      `Case ${position}, claim ${number} was edited differently in the two copies. It now reads ${level} “${wording}”. Both edits are in its history; edit it again if the other is right.`,
      `病例 ${position} 的评分点 ${number} 在两份副本中被改得不一样，现为 ${level}“${wording}”。两次修改都在历史记录中；若应采用另一种，请再次修改。`,
      `症例 ${position} の評価項目 ${number} は 2 つのコピーで異なる編集がされています。現在は ${level}「${wording}」です。両方の編集が履歴にあるので、もう一方が正しければ編集し直してください。`,
    ),
  noAudit: text(
    'No audit has been drawn. Draw one first.',
    '尚未抽样，请先抽取样本。',
    '監査対象が未抽出です。先に抽出してください。',
  ),
});
