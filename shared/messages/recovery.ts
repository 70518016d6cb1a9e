import { coded, type Text, text } from '../text';

export const recoveryMessages = coded('recovery', {
  replaced: (from: string, to: string): Text =>
    text(
      `Another program, such as a sync client, changed ${from} while it was open. That file was left as it is. All your decisions and votes are in ${to}, where your work is now saved.`,
      `${from} 在打开期间被其他程序（如同步软件）改动。该文件保持原样。你的全部决定和投票都在 ${to} 中，之后的工作也保存在那里。`,
      `開いている間に、同期ソフトなど別のプログラムが ${from} を変更しました。そのファイルはそのままです。あなたの判断と投票はすべて ${to} にあり、今後の作業もそこに保存されます。`,
    ),
  removed: (from: string, to: string): Text =>
    text(
      `${from} was deleted or moved while it was open. All your decisions and votes are in ${to}, where your work is now saved.`,
      `${from} 在打开期间被删除或移动。你的全部决定和投票都在 ${to} 中，之后的工作也保存在那里。`,
      `開いている間に ${from} が削除または移動されました。あなたの判断と投票はすべて ${to} にあり、今後の作業もそこに保存されます。`,
    ),
  restored: (path: string): Text =>
    text(
      `${path} was deleted or moved while it was open, so it was written again with all your decisions and votes. Your work is saved there, and not in a copy that you moved.`,
      `${path} 在打开期间被删除或移动，因此已重新写入，包含你的全部决定和投票。之后的工作保存在该文件中，而不是移走的副本中。`,
      `開いている間に ${path} が削除または移動されたため、あなたの判断と投票をすべて含めて書き直しました。今後の作業は、移動したコピーではなくこのファイルに保存されます。`,
    ),
  nowhereToSave: (from: string, folder: string): Text =>
    text(
      `${from} was changed or removed by another program, and your work could not be saved in ${folder} instead. Free some space, or use "Send a copy" to save it on another disk.`,
      `${from} 被其他程序改动或移除，且无法改存到 ${folder}。请腾出空间，或通过“发送副本”保存到其他磁盘。`,
      `${from} が別のプログラムによって変更または削除され、代わりに ${folder} に保存することもできませんでした。空きを作るか、「コピーを送る」で別のディスクに保存してください。`,
    ),
  changedWhileOpening: (path: string): Text =>
    text(
      `Another program is writing ${path}. Wait until it has finished, then open the file again.`,
      `其他程序正在写入 ${path}。请等待其完成后重新打开。`,
      `別のプログラムが ${path} に書き込み中です。終わるのを待ってから開き直してください。`,
    ),
  unprotected: text(
    "This computer's disk has no room for a safety copy of this review. Let no other program change the file while it is open.",
    '本机磁盘没有空间保存此评审的安全副本。文件打开期间，请勿让其他程序改动它。',
    'このコンピューターのディスクに、レビューの予備コピーを置く空きがありません。開いている間は、他のプログラムでファイルを変更しないでください。',
  ),
  title: text('Your work has moved to a new file', '你的工作已移至新文件', '作業は新しいファイルに移りました'),
  mergeTheirs: text("Merge the other file's decisions", '合并另一文件中的决定', 'もう一方のファイルの判断を統合'),
  understood: text('Understood', '知道了', '了解'),
});

/** What happened to the file at `from`, and that the review is now saved at `to`. */
export function describeRecovery({ from, replaced }: { from: string; replaced: boolean }, to: string): Text {
  if (from === to) return recoveryMessages.restored(to);
  return replaced ? recoveryMessages.replaced(from, to) : recoveryMessages.removed(from, to);
}
