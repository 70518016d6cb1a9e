import { coded, type Text, text } from '../text';

export const hostMessages = coded('host', {
  disconnected: text(
    'Second Opinion is no longer running. Start it again and use the page that it opens. Everything shown as saved is safe.',
    'Second Opinion 已停止运行。请重新启动，并使用它打开的页面。已显示为保存的内容不会丢失。',
    'Second Opinion は終了しています。もう一度起動し、開いたページをお使いください。保存済みと表示された内容は失われていません。',
  ),
  badToken: text(
    'This address lacks the key that Second Opinion makes at each launch. Use the whole address that it showed when it last started.',
    '此地址缺少 Second Opinion 每次启动时生成的密钥。请使用最近一次启动时显示的完整地址。',
    'このアドレスには、Second Opinion が起動のたびに作るキーがありません。直近の起動時に表示されたアドレス全体をお使いください。',
  ),
  foreignCaller: text(
    'Second Opinion answers only its own window.',
    'Second Opinion 只响应它自己的窗口。',
    'Second Opinion は自身のウィンドウにのみ応答します。',
  ),
  badRequest: text(
    'Second Opinion did not understand that request. Reload the page and try again.',
    'Second Opinion 无法理解该请求。请刷新页面后重试。',
    'Second Opinion はこの要求を処理できませんでした。ページを再読み込みして、もう一度お試しください。',
  ),
  notFound: text('There is nothing at this address.', '此地址没有内容。', 'このアドレスには何もありません。'),
  tooLarge: (name: string, limit: string): Text =>
    text(
      `${name} is larger than ${limit}, the most that can be taken in through a browser. Split it, or use the desktop app or the command line.`,
      `${name} 超过 ${limit}，这是通过浏览器可接收的上限。请拆分文件，或使用桌面应用或命令行。`,
      `${name} はブラウザーから取り込める上限の ${limit} を超えています。分割するか、デスクトップアプリまたはコマンドラインをお使いください。`,
    ),
  requestTooLarge: (limit: string): Text =>
    text(
      `That is more than ${limit} of text. Put it in a file and open the file instead.`,
      `文本超过 ${limit}。请将其保存为文件后再打开。`,
      `テキストが ${limit} を超えています。ファイルに保存してから開いてください。`,
    ),
  cannotStore: (name: string, folder: string, cause: string): Text =>
    text(
      `${name} could not be copied into ${folder} (${cause}). Check that the disk has room and that you may write there.`,
      `无法将 ${name} 复制到 ${folder}（${cause}）。请确认磁盘有空间且您有写入权限。`,
      `${name} を ${folder} にコピーできませんでした（${cause}）。ディスクの空き容量と書き込み権限を確認してください。`,
    ),
  notAFile: (name: string): Text =>
    text(
      `${name} cannot be read as a file. If it is a folder, drop the files inside it; if it is an attachment, save it first.`,
      `无法将 ${name} 作为文件读取。如果是文件夹，请拖入其中的文件；如果是附件，请先保存。`,
      `${name} はファイルとして読み込めません。フォルダーなら中のファイルをドロップし、添付ファイルなら先に保存してください。`,
    ),
  copiedIn: (path: string): Text =>
    text(
      `A browser cannot work on your file where it is, so it was copied to ${path}. Your decisions are saved in that copy.`,
      `浏览器无法直接修改原文件，因此已将其复制到 ${path}。您的裁定将保存在该副本中。`,
      `ブラウザーでは元のファイルを直接編集できないため、${path} にコピーしました。裁定はこのコピーに保存されます。`,
    ),
  alreadyCopied: (path: string): Text =>
    text(
      `The same review is already in your reviews folder, so ${path} was opened. Your decisions are saved there.`,
      `评审文件夹中已有相同的评审，因此打开了 ${path}。您的裁定将保存在该文件中。`,
      `同じレビューがレビューフォルダーにあるため、${path} を開きました。裁定はそこに保存されます。`,
    ),
});

export const desktopMessages = coded('desktop', {
  supportedFiles: text('Supported files', '支持的文件', '対応ファイル'),
  allFiles: text('All files', '所有文件', 'すべてのファイル'),
  keyNotStored: (cause: string): Text =>
    text(
      `The system’s key store did not take the key (${cause}). Allow Second Opinion to use it, or give the key in an environment variable.`,
      `系统密钥库未能保存密钥（${cause}）。请允许 Second Opinion 使用密钥库，或通过环境变量提供密钥。`,
      `システムのキーストアにキーを保存できませんでした（${cause}）。Second Opinion に使用を許可するか、環境変数でキーを指定してください。`,
    ),
});

export const menuMessages = {
  file: text('File', '文件', 'ファイル'),
  open: text('Open…', '打开…', '開く…'),
  openRecent: text('Open Recent', '最近打开', '最近使ったファイル'),
  sample: text('Open the Sample', '打开示例', 'サンプルを開く'),
  export: text('Export…', '导出…', '書き出す…'),
  reviewsFolder: text('Show the Reviews Folder', '显示评审文件夹', 'レビューフォルダーを表示'),
  settings: text('Settings…', '设置…', '設定…'),
  hide: text('Hide Second Opinion', '隐藏 Second Opinion', 'Second Opinion を隠す'),
  quit: text('Quit', '退出', '終了'),
  edit: text('Edit', '编辑', '編集'),
  undo: text('Undo', '撤销', '元に戻す'),
  redo: text('Redo', '重做', 'やり直す'),
  cut: text('Cut', '剪切', '切り取り'),
  copy: text('Copy', '复制', 'コピー'),
  paste: text('Paste', '粘贴', '貼り付け'),
  selectAll: text('Select All', '全选', 'すべて選択'),
  view: text('View', '视图', '表示'),
  home: text('Home', '首页', 'ホーム'),
  reload: text('Reload', '重新加载', '再読み込み'),
  zoomIn: text('Zoom In', '放大', '拡大'),
  zoomOut: text('Zoom Out', '缩小', '縮小'),
  resetZoom: text('Actual Size', '实际大小', '実際のサイズ'),
  togglefullscreen: text('Full Screen', '全屏', '全画面表示'),
  window: text('Window', '窗口', 'ウィンドウ'),
  minimize: text('Minimize', '最小化', '最小化'),
  close: text('Close Window', '关闭窗口', 'ウィンドウを閉じる'),
  help: text('Help', '帮助', 'ヘルプ'),
  shortcuts: text('Keyboard Shortcuts', '键盘快捷键', 'キーボードショートカット'),
  about: text('About Second Opinion', '关于 Second Opinion', 'Second Opinion について'),
};
