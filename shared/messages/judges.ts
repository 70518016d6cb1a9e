import { coded, formatCount, joinTexts, type Text, text } from '../text';

/** Adds a provider's own words to a message of ours. */
export function withDetail(message: Text, detail: string): Text {
  if (!detail) return message;
  return joinTexts([message, text(`(Details: ${detail})`, `（详情：${detail}）`, `（詳細：${detail}）`)]);
}

/** Why a judge has paused, and how to go on. */
export const haltMessages = coded('halt', {
  key: (host: string, variable: string | undefined): Text => {
    const source = variable ? ` (${variable})` : '';
    return text(
      `${host} did not accept the API key${source}. Correct the key, then try again.`,
      `${host} 不接受该 API 密钥${source}。请更正密钥后继续。`,
      `${host} が API キー${source}を受け付けませんでした。キーを修正してから再開してください。`,
    );
  },
  noKey: (host: string, variable: string | undefined): Text =>
    variable
      ? text(
          `${host} wants an API key. Set ${variable}, then try again.`,
          `${host} 需要 API 密钥。请设置 ${variable} 后继续。`,
          `${host} には API キーが必要です。${variable} を設定してから再開してください。`,
        )
      : text(
          `${host} wants an API key. Give this judge one, then try again.`,
          `${host} 需要 API 密钥。请为该评判模型填写密钥后继续。`,
          `${host} には API キーが必要です。この判定モデルにキーを設定してから再開してください。`,
        ),
  balance: (host: string): Text =>
    text(
      `The account at ${host} has no balance left. Add credit, then try again.`,
      `${host} 的账户余额不足。请充值后继续。`,
      `${host} のアカウントの残高がありません。チャージしてから再開してください。`,
    ),
  quota: (host: string): Text =>
    text(
      `The quota at ${host} is used up for now. Resume when it has been renewed or raised.`,
      `${host} 的配额暂时用完。请在配额恢复或提高后继续。`,
      `${host} の利用枠を使い切りました。枠が回復するか引き上げられてから再開してください。`,
    ),
  model: (host: string, model: string): Text =>
    text(
      `${host} has no model named "${model}" that this account can use. Correct the model name, then try again.`,
      `${host} 上没有此账户可用的模型“${model}”。请更正模型名称后继续。`,
      `${host} には、このアカウントで使えるモデル「${model}」がありません。モデル名を修正してから再開してください。`,
    ),
  workspace: (host: string, variable: string): Text =>
    text(
      `${host} needs to know which workspace this key is for. Give the workspace ID from your account's console in the provider's settings (for commands, in ${variable}), or use a key that was made for one workspace.`,
      `${host} 需要知道此密钥用于哪个工作区。请在服务商设置中填写账户控制台里的工作区 ID（命令行则使用 ${variable}），或改用为单个工作区创建的密钥。`,
      `${host} は、このキーをどのワークスペースで使うかの指定を求めています。アカウントのコンソールにあるワークスペース ID をプロバイダーの設定（コマンドでは ${variable}）に入力するか、1 つのワークスペース用のキーを使ってください。`,
    ),
  dataPolicy: (host: string, model: string): Text =>
    text(
      `${host} cannot offer "${model}" under the privacy rules in force. Second Opinion asks only for hosts that do not keep the text for training, and your account's privacy settings may rule out more. Check those settings, or choose another model.`,
      `在当前的隐私规则下，${host} 无法提供“${model}”。Second Opinion 只使用不保留文本用于训练的服务方，您账户的隐私设置还可能排除更多服务方。请检查这些设置，或另选模型。`,
      `現在のプライバシー条件では、${host} は「${model}」を提供できません。Second Opinion は文章を学習用に保存しない提供元だけを指定し、アカウントのプライバシー設定でさらに絞られることもあります。その設定を確認するか、別のモデルを選んでください。`,
    ),
  address: (host: string): Text =>
    text(
      `${host} has no model service at this address. Check the address (most end in /v1) and the model name, then try again.`,
      `${host} 的该地址上没有模型服务。请检查地址（通常以 /v1 结尾）和模型名称后继续。`,
      `${host} のこのアドレスにはモデルのサービスがありません。アドレス（通常は /v1 で終わります）とモデル名を確認してから再開してください。`,
    ),
  redirect: (host: string, target: string): Text =>
    text(
      `${host} redirects to ${target}. Neither the key nor the text was sent there. If you trust it, enter that address, then try again.`,
      `${host} 重定向到 ${target}。密钥和文本均未发往该处。如果信任该地址，请填写它后继续。`,
      `${host} は ${target} に転送しようとしました。キーも文章も転送先には送っていません。信頼できる場合は、そのアドレスを入力して再開してください。`,
    ),
  modelChanged: text(
    'This judge now names another model. Cancel the run and start it again; nothing that was saved is lost.',
    '该评判模型已改用其他模型。请取消运行后重新开始；已保存的内容不会丢失。',
    'この判定モデルは別のモデルに変更されました。実行をキャンセルして開始し直してください。保存済みの内容は失われません。',
  ),
  proxy: text(
    'The network proxy asks for a sign-in. Put the user name and password in HTTPS_PROXY, or ask your IT department, then try again.',
    '网络代理要求登录。请在 HTTPS_PROXY 中填写用户名和密码，或咨询信息部门，然后继续。',
    'プロキシが認証を求めています。HTTPS_PROXY にユーザー名とパスワードを設定するか、情報システム部門に相談してから再開してください。',
  ),
  down: (cause: Text): Text =>
    joinTexts([
      cause,
      text(
        'Check the address, the network and that the server is running, then try again.',
        '请检查地址、网络以及服务器是否在运行，然后继续。',
        'アドレス、ネットワーク、サーバーの稼働状況を確認してから再開してください。',
      ),
    ]),
  keepsRejecting: (cause: Text): Text =>
    joinTexts([
      cause,
      text(
        "It has rejected many in a row in the same way. Check the account and the judge's settings, then try again.",
        '已有许多请求连续以同样的理由被拒绝。请检查账户和该评判模型的设置后继续。',
        '同じ理由での拒否が続いています。アカウントと判定モデルの設定を確認してから再開してください。',
      ),
    ]),
  rejectsAll: (cause: Text): Text =>
    joinTexts([
      cause,
      text(
        "It has accepted none so far. Check the judge's model name and settings, then try again.",
        '到目前为止没有任何请求被接受。请检查该评判模型的名称和设置后继续。',
        'これまでに受け付けられたリクエストはありません。判定モデルの名前と設定を確認してから再開してください。',
      ),
    ]),
});

/** Why one request gave nothing. */
export const failureMessages = coded('failure', {
  unreachable: (host: string): Text =>
    text(`Could not connect to ${host}.`, `无法连接到 ${host}。`, `${host} に接続できませんでした。`),
  broken: (host: string): Text =>
    text(`The connection to ${host} broke.`, `与 ${host} 的连接中断。`, `${host} との接続が切れました。`),
  stalled: (host: string): Text =>
    text(`${host} did not answer in time.`, `${host} 未及时响应。`, `${host} から時間内に応答がありませんでした。`),
  serverError: (host: string): Text =>
    text(`${host} reported an error of its own.`, `${host} 报告了内部错误。`, `${host} が内部エラーを返しました。`),
  busy: (host: string): Text =>
    text(
      `${host} kept turning requests away as too many.`,
      `${host} 持续以请求过多为由拒绝。`,
      `${host} がリクエスト過多として拒否し続けています。`,
    ),
  notAModel: (host: string): Text =>
    text(
      `${host} sent something that is no model's reply, perhaps a proxy's or a sign-in page.`,
      `${host} 返回的不是模型的回复，可能是代理或登录页面。`,
      `${host} からモデルの応答ではないものが返されました。プロキシやログインのページの可能性があります。`,
    ),
  rejected: (host: string): Text =>
    text(`${host} rejected the request.`, `${host} 拒绝了该请求。`, `${host} がリクエストを拒否しました。`),
  filtered: text(
    "The provider's content filter blocked this text.",
    '服务商的内容过滤器拦截了这段文本。',
    'プロバイダーのコンテンツフィルターがこの文章をブロックしました。',
  ),
  refused: text('The model refused to answer.', '模型拒绝回答。', 'モデルが回答を拒否しました。'),
  tooLong: text(
    "The text is too long for the model's context window. Use a model with a larger one.",
    '文本超出了模型的上下文窗口。请改用窗口更大的模型。',
    '文章がモデルのコンテキストウィンドウに収まりません。より大きなモデルを使ってください。',
  ),
  silentlyCut: (window: number | null): Text => {
    const size = window === null ? '' : ` (${formatCount(window)})`;
    return text(
      `The server's context window${size} is too small, so the model saw only part of the text. Raise the context length (in Ollama: its settings, or OLLAMA_CONTEXT_LENGTH), then run again.`,
      `服务器的上下文窗口${size}太小，模型只看到了部分文本。请调大上下文长度（Ollama：在设置中调整或使用 OLLAMA_CONTEXT_LENGTH），然后重新运行。`,
      `サーバーのコンテキストウィンドウ${size}が小さく、モデルは文章の一部しか読んでいません。コンテキスト長を増やして（Ollama では設定または OLLAMA_CONTEXT_LENGTH）、もう一度実行してください。`,
    );
  },
  blank: text("The model's reply was empty.", '模型的回复为空。', 'モデルの応答が空でした。'),
  cutOff: text(
    "The model's reply was cut off. Raise the judge's limit on reply length.",
    '模型的回复被截断。请提高该评判模型的回复长度上限。',
    'モデルの応答が途中で切れました。判定モデルの応答の長さの上限を増やしてください。',
  ),
  unreadable: text(
    "The model's reply could not be read.",
    '无法解读模型的回复。',
    'モデルの応答を読み取れませんでした。',
  ),
});

export const setupMessages = coded('judges', {
  unknownJudge: (id: string): Text =>
    text(
      `No judge named "${id}" is set up. Add it on the Judge screen, or choose another.`,
      `尚未设置名为“${id}”的评判模型。请在“评判”页面添加，或另选一个。`,
      `「${id}」という判定モデルは設定されていません。「判定」画面で追加するか、別のものを選んでください。`,
    ),
  unknownProvider: text(
    'That provider has been removed.',
    '该服务商已被移除。',
    'そのプロバイダーは削除されています。',
  ),
  badAddress: (place: string): Text =>
    text(
      `${place} must be a web address that starts with https:// or http://, with no user name or password in it.`,
      `${place} 必须是以 https:// 或 http:// 开头的网址，且不含用户名或密码。`,
      `${place} は https:// または http:// で始まり、ユーザー名やパスワードを含まないアドレスにしてください。`,
    ),
  badKey: text(
    'The API key holds a space or a character that no key has. Copy it again from the provider.',
    'API 密钥中含有空格或不应出现的字符。请从服务商处重新复制。',
    'API キーに空白や使えない文字が含まれています。プロバイダーからコピーし直してください。',
  ),
  needsKey: (provider: string, variable: string): Text =>
    text(
      `${provider} needs an API key. Enter it on the Judge screen, or set ${variable}.`,
      `${provider} 需要 API 密钥。请在“评判”页面输入，或设置 ${variable}。`,
      `${provider} には API キーが必要です。「判定」画面で入力するか、${variable} を設定してください。`,
    ),
  notAWorkspace: (typed: string): Text =>
    text(
      `"${typed}" is not a workspace ID. Copy the ID, which starts with wrkspc_, and not the workspace's name.`,
      `“${typed}”不是工作区 ID。请复制以 wrkspc_ 开头的 ID，而不是工作区名称。`,
      `「${typed}」はワークスペース ID ではありません。名前ではなく、wrkspc_ で始まる ID をコピーしてください。`,
    ),
  needsAddress: (provider: string): Text =>
    text(
      `${provider} has no address yet. Enter it on the Judge screen.`,
      `${provider} 还没有地址。请在“评判”页面输入。`,
      `${provider} のアドレスが未設定です。「判定」画面で入力してください。`,
    ),
  unsetVariable: (variable: string, place: string): Text =>
    text(
      `${variable} is not set, and ${place} names it. Set it in .env or in the environment.`,
      `${place} 指定了 ${variable}，但它尚未设置。请在 .env 或环境变量中设置。`,
      `${place} が指定する ${variable} が設定されていません。.env または環境変数で設定してください。`,
    ),
  noAddressVariable: (place: string): Text =>
    text(
      `${place} is missing, so it is not known where the key belongs. Name the variable that holds the address.`,
      `缺少 ${place}，无法确定密钥属于哪个地址。请填写保存地址的变量名。`,
      `${place} がないため、キーの送り先がわかりません。アドレスを保持する変数名を指定してください。`,
    ),
  unreadableFile: (file: string, cause: string): Text =>
    text(`${file} could not be read: ${cause}`, `无法读取 ${file}：${cause}`, `${file} を読み込めません：${cause}`),
  noModels: (file: string): Text =>
    text(
      `${file} lists no models. It needs a "models:" section, with an entry for each.`,
      `${file} 中没有模型。它需要一个“models:”部分，每个模型一项。`,
      `${file} にモデルがありません。「models:」セクションに、モデルごとの項目が必要です。`,
    ),
  wrongValue: (place: string, expected: Text): Text =>
    text(
      `${place} must be ${expected.en}.`,
      `${place} 必须是${expected.zh}。`,
      `${place} は${expected.ja}にしてください。`,
    ),
  unknownKey: (place: string): Text =>
    text(
      `${place} is not a known key, and is ignored.`,
      `${place} 不是已知的配置项，已忽略。`,
      `${place} は不明なキーのため無視します。`,
    ),
  halfPrice: (place: string): Text =>
    text(
      `${place} needs both input_price and output_price, or neither.`,
      `${place} 需要同时填写 input_price 和 output_price，或都不填。`,
      `${place} には input_price と output_price の両方を指定するか、どちらも省いてください。`,
    ),
  damagedSetup: (path: string): Text =>
    text(
      `The saved judges in ${path} are damaged or come from a newer version. The file is unchanged. Update Second Opinion, or move the file away to start afresh.`,
      `${path} 中保存的评判模型已损坏或来自更新的版本。文件未被改动。请更新 Second Opinion，或移走该文件后重新设置。`,
      `${path} に保存された判定モデルは破損しているか、新しいバージョンのものです。ファイルは変更していません。Second Opinion を更新するか、ファイルを移動して設定し直してください。`,
    ),
  noModelList: (host: string): Text =>
    text(
      `${host} does not list its models. Type the model's name.`,
      `${host} 不提供模型列表。请直接输入模型名称。`,
      `${host} はモデルの一覧を返しません。モデル名を入力してください。`,
    ),
  addressLacksEnding: (host: string, ending: string): Text =>
    text(
      `The address is incomplete: ${host} has its models under ${ending}. Add ${ending} to the end of the address.`,
      `地址不完整：${host} 的模型位于 ${ending} 之下。请在地址末尾加上 ${ending}。`,
      `アドレスが不完全です。${host} のモデルは ${ending} の下にあります。アドレスの末尾に ${ending} を付けてください。`,
    ),
  connected: (seconds: string): Text =>
    text(
      `Connected. It answered in ${seconds} s.`,
      `连接成功，用时 ${seconds} 秒。`,
      `接続できました（${seconds} 秒）。`,
    ),
});

/** What a value in `config_model.yaml` has to be. */
export const expectedValues = {
  section: text('a section of keys and values', '由键和值组成的一节', 'キーと値からなるセクション'),
  name: text('a name', '一个名称', '名前'),
  variable: text(
    'the name of an environment variable, not its value',
    '环境变量的名称，而不是它的值',
    '環境変数の値ではなく名前',
  ),
  temperature: text('a number from 0 to 2', ' 0 到 2 之间的数字', ' 0 から 2 の数値'),
  count: text('a whole number above 0', '大于 0 的整数', ' 1 以上の整数'),
  price: text(
    'the price of a million tokens, as a number',
    '每百万 token 的价格（数字）',
    ' 100 万トークンあたりの価格（数値）',
  ),
};

export const builtinMessages = coded('builtin', {
  notInstalled: text(
    'The built-in judge is not part of this installation (its optional package, node-llama-cpp, is missing). Use a local server such as Ollama, or install again.',
    '此安装不包含内置评判模型（缺少可选组件 node-llama-cpp）。请使用 Ollama 等本地服务器，或重新安装。',
    'このインストールには内蔵の判定モデルが含まれていません（node-llama-cpp がありません）。Ollama などのローカルサーバーを使うか、再インストールしてください。',
  ),
  needsRuntime: text(
    'The built-in judge needs the Microsoft Visual C++ Redistributable, which this computer lacks. Install it from Microsoft, or ask your IT department to, and then try again. A local server such as Ollama also works offline.',
    '内置评判模型需要 Microsoft Visual C++ 可再发行程序包，而本机尚未安装。请从微软官网安装（或请 IT 部门安装）后重试。Ollama 等本地服务器也可离线使用。',
    '内蔵の判定モデルには Microsoft Visual C++ 再頒布可能パッケージが必要ですが、このコンピューターには入っていません。Microsoft から入手するか情報システム部門に依頼してインストールし、やり直してください。Ollama などのローカルサーバーもオフラインで使えます。',
  ),
  noModel: text(
    'The built-in judge has no model yet. Download one or choose a .gguf file on the Judge screen, or name a .gguf file as the judge.',
    '内置评判模型还没有模型文件。请在“评判”页面下载或选择 .gguf 文件，或直接指定一个 .gguf 文件。',
    '内蔵の判定モデルにはまだモデルがありません。「判定」画面でダウンロードするか .gguf ファイルを選んでください。',
  ),
  notAModel: (file: string): Text =>
    text(
      `${file} is missing or is not a GGUF model. Choose a .gguf file.`,
      `${file} 不存在或不是 GGUF 模型。请选择 .gguf 文件。`,
      `${file} は存在しないか、GGUF モデルではありません。.gguf ファイルを選んでください。`,
    ),
  failed: (file: string): Text =>
    text(
      `The built-in judge could not run ${file}. The file may be damaged, or too large for this computer's memory. Choose another model, then resume.`,
      `内置评判模型无法运行 ${file}。文件可能已损坏，或超出了本机内存。请另选模型后继续。`,
      `内蔵の判定モデルで ${file} を実行できませんでした。ファイルが破損しているか、メモリが不足しています。別のモデルを選んで再開してください。`,
    ),
  downloadFailed: (host: string): Text =>
    text(
      `The download from ${host} stopped. What has arrived is kept: check the network and the free disk space, then resume.`,
      `从 ${host} 的下载已中断。已下载的部分会保留：请检查网络和磁盘空间后继续。`,
      `${host} からのダウンロードが止まりました。受信済みの部分は残っています。ネットワークと空き容量を確認して再開してください。`,
    ),
  downloadDamaged: text(
    'What was downloaded is not the model, and has been removed. Try again, or choose a .gguf file.',
    '下载到的内容不是该模型，已删除。请重试，或选择一个 .gguf 文件。',
    'ダウンロードした内容がモデルと一致しないため削除しました。やり直すか、.gguf ファイルを選んでください。',
  ),
  caution: text(
    'Small models judge poorly. Do not rely on their scores until a blind audit has shown that they agree with you.',
    '小模型的评判质量较差。在盲法抽查证明它与您的判断一致之前，请勿依赖其得分。',
    '小さなモデルの判定は不正確です。盲検監査であなたの判断と一致すると確認できるまで、スコアを信頼しないでください。',
  ),
});
