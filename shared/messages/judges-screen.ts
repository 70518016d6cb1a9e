import type { ProviderInfo } from '../api/judges';
import type { RoleId } from '../model';
import { counted, formatCount, joinTexts, type Text, text } from '../text';

export const judgesScreenMessages = {
  askAgain: (votes: number): Text =>
    text(
      `Ask again for ${votes === 1 ? 'that vote' : `those ${formatCount(votes)} votes`}`,
      `重新获取这 ${formatCount(votes)} 张投票`,
      `その ${formatCount(votes)} 票を取り直す`,
    ),
  askAgainHint: text(
    'The new votes will count, so scores may change. The earlier votes and your decisions are kept.',
    '将以新的投票为准，得分可能变化。原有投票和您的裁定都会保留。',
    '新しい票が採用されるため、スコアが変わることがあります。以前の票とあなたの裁定は残ります。',
  ),
  title: text('Judge', '评判', '判定'),
  description: text(
    'Judges are AI models that vote on each claim. Three from different makers work best: where they split, you look.',
    '评判模型是对每个评分点投票的 AI 模型。最好选三个不同厂商的模型：它们意见不一之处，正是需要您查看之处。',
    '判定モデルは、各評価項目に投票する AI モデルです。異なるメーカーの 3 つが最適です。意見が割れた箇所を確認してください。',
  ),
  examDescription: text(
    'Choose the models to put to the test, check what the run will take, and start it.',
    '选择待测模型，查看本次运行的用量，然后开始。',
    '評価するモデルを選び、実行に必要な量を確認してから開始します。',
  ),
  yourModels: text('Your models', '您的模型', '使用できるモデル'),
  noModels: text('No models yet', '还没有模型', 'モデルがまだありません'),
  noModelsHint: text(
    'Add models from a provider that you have a key for, or use one on this computer.',
    '请从您持有密钥的服务商添加模型，或使用本机上的模型。',
    'キーを持っているプロバイダーのモデルを追加するか、このコンピューター上のモデルを使ってください。',
  ),
  addModels: text('Add models', '添加模型', 'モデルを追加'),
  importConfig: text('Import from GAPS', '从 GAPS 导入', 'GAPS から読み込む'),
  importHint: text(
    'Choose config_model.yaml, together with its .env file if you have one.',
    '请选择 config_model.yaml；如有 .env 文件，请一并选择。',
    'config_model.yaml を選んでください。.env ファイルがあれば一緒に選べます。',
  ),
  imported: (count: number): Text =>
    text(`Imported ${counted(count, 'model')}.`, `已导入 ${count} 个模型。`, `${count} 件のモデルを読み込みました。`),
  actions: text('Actions', '操作', '操作'),
  thisComputer: text('This computer', '本机', 'このコンピューター'),
  test: text('Test connection', '测试连接', '接続テスト'),
  roles: {
    judge: text('Judge', '评判', '判定'),
    candidate: text('Under test', '待测', '評価対象'),
    extractor: text('Finds irrelevant content', '查找无关内容', '無関係な内容の抽出'),
    grader: text('Grades irrelevant content', '评定无关内容', '無関係な内容の採点'),
    reader: text('Second reader', '二次解读', '再読み取り'),
    checker: text('Checks against the guideline', '对照指南核查', 'ガイドラインとの照合'),
  } satisfies Record<RoleId, Text>,
  readerHint: text(
    'A second reader is optional. It is sent only the replies whose reading is uncertain, with their choices, and says which choice was meant. It sees neither the question nor the key.',
    '二次解读为可选项。该模型只会收到解读不确定的回复及其选项，并判断回复指的是哪一项。它看不到题干和标准答案。',
    '再読み取りは任意です。読み取りが不確かな応答とその選択肢だけが送られ、どれを選んだかを答えます。問題文と正解は送られません。',
  ),
  candidateHint: text(
    'A model under test writes its own answer to every case, which is then judged like the others.',
    '待测模型会为每个病例写出自己的回答，然后与其他回答一样接受评判。',
    '評価対象のモデルは各症例に自ら回答し、その回答はほかの回答と同じように判定されます。',
  ),
  notSetUp: text('Not set up here', '未在此设置', 'ここでは未設定'),
  heldHere: (votes: number, answers: number): Text => {
    const parts = [
      ...(votes > 0 ? [text(counted(votes, 'vote'), `${votes} 张投票`, `${votes} 票`)] : []),
      ...(answers > 0 ? [text(counted(answers, 'answer'), `${answers} 个回答`, `回答 ${answers} 件`)] : []),
    ];
    const { en, zh, ja } = joinTexts(parts, ' · ');
    return text(`${en} in this review`, `本评审中有 ${zh}`, `このレビューに ${ja}`);
  },
  earlierHint: text(
    'A model that is not set up here is asked nothing. While it is ticked, what it gave earlier counts.',
    '不会向未在此设置的模型发送请求。只要勾选，其已有结果就会计入。',
    'ここで設定されていないモデルには問い合わせません。チェックしている間は、以前の結果が採用されます。',
  ),
  confirmRemoval: (name: string): Text => text(`Remove ${name}?`, `移除 ${name}？`, `${name} を削除しますか？`),
  votesStay: text(
    'Votes and answers that were already given stay in every review, and no score changes.',
    '已给出的投票和回答仍保留在各评审中，得分不会改变。',
    'すでに得られた票と回答は各レビューに残り、スコアは変わりません。',
  ),
  providerGoes: text(
    'Its address and any saved key will be deleted from this computer.',
    '其地址和已保存的密钥将从本机删除。',
    'アドレスと保存済みのキーをこのコンピューターから削除します。',
  ),
  modelsGo: (names: string): Text =>
    text(
      `These models will be removed too: ${names}.`,
      `以下模型将一并移除：${names}。`,
      `次のモデルも削除されます：${names}。`,
    ),
  replacesKey: text(
    'The key that you typed will replace the present one, for all of this provider’s models. To keep that one, go back and leave the key empty.',
    '您输入的密钥将替换该服务商所有模型的现有密钥。如需保留现有密钥，请返回并将密钥留空。',
    '入力したキーが、このプロバイダーの全モデルで現在のキーと置き換わります。現在のキーを使うには、戻ってキーを空欄にしてください。',
  ),
  otherModel: (model: string): Text =>
    text(
      `Another model votes anew. The votes and answers of ${model} stay in each review, under that name.`,
      `更换模型后将重新投票。${model} 的投票和回答仍以该名称保留在各评审中。`,
      `別のモデルは新たに投票します。${model} の票と回答は、その名前で各レビューに残ります。`,
    ),
  builtinName: text('Built-in judge', '内置评判模型', '内蔵の判定モデル'),

  provider: text('Provider', '服务商', 'プロバイダー'),
  providers: text('Providers', '服务商', 'プロバイダー'),
  otherProvider: text('Other (OpenAI-compatible)', '其他（兼容 OpenAI）', 'その他（OpenAI 互換）'),
  address: text('Address', '地址', 'アドレス'),
  addressHint: text(
    'The base URL that the provider gives. Most end in /v1.',
    '服务商提供的基础 URL，通常以 /v1 结尾。',
    'プロバイダーが案内するベース URL です。通常は /v1 で終わります。',
  ),
  azureHint: text(
    'https://YOUR-RESOURCE.openai.azure.com/openai/v1. Use the name of your deployment as the model name.',
    'https://YOUR-RESOURCE.openai.azure.com/openai/v1。模型名称请填写部署名称。',
    'https://YOUR-RESOURCE.openai.azure.com/openai/v1。モデル名にはデプロイ名を使います。',
  ),
  workspace: text('Workspace ID', '工作区 ID', 'ワークスペース ID'),
  workspaceHint: text(
    'Leave it empty unless your key belongs to several workspaces.',
    '除非密钥属于多个工作区，否则请留空。',
    'キーが複数のワークスペースに属する場合を除き、空欄のままにします。',
  ),
  regionHint: text(
    'A key works in one region only. Clear the field to see the other addresses.',
    '密钥只在一个区域有效。清空此栏可查看其他地址。',
    'キーは 1 つのリージョンでのみ有効です。欄を空にするとほかのアドレスが表示されます。',
  ),
  apiKey: text('API key', 'API 密钥', 'API キー'),
  keyKept: text(
    "Kept in this computer's key store, and sent to this address only.",
    '保存在本机的密钥库中，只会发往此地址。',
    'このコンピューターのキーストアに保存され、このアドレスにのみ送信されます。',
  ),
  keyForLaunch: text(
    'Kept until you quit Second Opinion, and sent to this address only.',
    '仅保留到退出 Second Opinion 为止，只会发往此地址。',
    'Second Opinion を終了するまで保持され、このアドレスにのみ送信されます。',
  ),
  keepKey: text('Leave empty to keep the present key', '留空则沿用当前密钥', '空欄のままなら現在のキーを使います'),
  keyStates: {
    saved: text('Key entered', '已输入密钥', 'キー入力済み'),
    environment: text('Key from the environment', '密钥来自环境变量', '環境変数のキー'),
    missing: text('Needs a key', '需要密钥', 'キーが必要'),
    none: text('No key', '无密钥', 'キーなし'),
  } satisfies Record<ProviderInfo['key'], Text>,
  addressAndKey: text('Change the address or key', '更改地址或密钥', 'アドレスやキーを変更'),
  needsAddress: text('Needs an address', '需要地址', 'アドレスが必要'),
  connect: text('Connect', '连接', '接続'),
  chooseModels: text('Choose models', '选择模型', 'モデルを選ぶ'),
  modelName: text('Model name', '模型名称', 'モデル名'),
  typeModelName: text("Type the model's name", '手动输入模型名称', 'モデル名を入力する'),
  modelNameHint: text(
    'Type to search the list, or to add a model that is not in it.',
    '输入文字可搜索列表，或添加列表中没有的模型。',
    '入力すると一覧を検索できます。一覧にないモデルも追加できます。',
  ),
  notListed: text('Not in the list', '不在列表中', '一覧にありません'),
  alreadyAdded: text('Already added', '已添加', '追加済み'),
  addCount: (count: number): Text =>
    text(`Add ${counted(count, 'model')}`, `添加 ${count} 个模型`, `${count} 件のモデルを追加`),
  removeProvider: text('Remove with its models', '连同模型一并移除', 'モデルごと削除'),
  inputPrice: text('Price of input', '输入价格', '入力の価格'),
  outputPrice: text('Price of output', '输出价格', '出力の価格'),
  priceHint: text('For a million tokens', '每百万 token', '100 万トークンあたり'),
  temperature: text('Temperature', '温度', '温度'),
  maxTokens: text('Longest reply, in tokens', '回复长度上限（token）', '応答の長さの上限（トークン）'),
  reasoningEffort: text('Reasoning effort', '推理强度', '推論の強さ'),
  automatic: text('Automatic', '自动', '自動'),
  moreSettings: text('More settings', '更多设置', '詳細設定'),
  extraSettings: (names: string): Text =>
    text(`Also sent, as imported: ${names}`, `同时发送导入的设置：${names}`, `読み込んだ設定も送信します：${names}`),

  offline: text('On this computer', '在本机上', 'このコンピューター上'),
  offlineHint: text(
    'These models run here, so the text stays here.',
    '这些模型在本机运行，文本也留在本机。',
    'これらのモデルはここで動作するため、文章も外に出ません。',
  ),
  lookAgain: text('Look again', '重新查找', 'もう一度探す'),
  looking: text('Looking for local servers…', '正在查找本地服务器…', 'ローカルサーバーを探しています…'),
  noServers: text(
    'No Ollama, LM Studio, llama.cpp or vLLM server is running. Start one, then look again.',
    '未发现正在运行的 Ollama、LM Studio、llama.cpp 或 vLLM 服务器。请启动后重新查找。',
    'Ollama、LM Studio、llama.cpp、vLLM のサーバーは動いていません。起動してからもう一度探してください。',
  ),
  modelCount: (count: number): Text => text(counted(count, 'model'), `${count} 个模型`, `${count} 件のモデル`),
  builtinHint: text('Needs no key and no server.', '无需密钥和服务器。', 'キーもサーバーも不要です。'),
  builtinUses: (model: string): Text => text(`Uses ${model}.`, `使用 ${model}。`, `${model} を使用します。`),
  download: (name: string, size: string, host: string): Text =>
    text(
      `Download ${name} (${size}) from ${host}`,
      `从 ${host} 下载 ${name}（${size}）`,
      `${host} から ${name}（${size}）をダウンロード`,
    ),
  downloading: text('Model download', '模型下载', 'モデルのダウンロード'),
  pauseDownload: text('Pause download', '暂停下载', 'ダウンロードを一時停止'),
  resumeDownload: text('Resume download', '继续下载', 'ダウンロードを再開'),
  useDownloaded: (name: string): Text => text(`Use ${name}`, `使用 ${name}`, `${name} を使う`),
  chooseModelFile: text('Choose a .gguf file', '选择 .gguf 文件', '.gguf ファイルを選ぶ'),

  beforeStart: text('Before you start', '开始之前', '開始する前に'),
  chooseFirst: text(
    'Tick at least one model to see what the run will take.',
    '请至少勾选一个模型，以查看本次运行的用量。',
    'モデルを 1 つ以上選ぶと、実行に必要な量が表示されます。',
  ),
  nothingToAsk: text(
    'Nothing is left to ask these models.',
    '这些模型已没有需要询问的内容。',
    'これらのモデルに尋ねることは残っていません。',
  ),
  rough: text(
    'A rough estimate: models that think at length use more.',
    '仅为粗略估计：长时间思考的模型用量更多。',
    '概算です。長く思考するモデルではさらに増えます。',
  ),
  noPrice: (ids: string): Text =>
    text(
      `No price is set for ${ids}. Edit a model to give its price.`,
      `${ids} 未设置价格。编辑模型即可填写。`,
      `${ids} の価格が未設定です。モデルを編集して入力できます。`,
    ),
  sentTo: text('Questions and answers will be sent to', '问题和回答将发送至', '質問と回答の送信先'),
  requestCount: (count: number): Text =>
    text(counted(count, 'request'), `${formatCount(count)} 次请求`, `${formatCount(count)} 件のリクエスト`),
  start: text('Start the run', '开始运行', '実行を開始'),
  options: text('Run options', '运行选项', '実行オプション'),
  budget: text('Stop at this cost', '达到此费用时停止', 'この費用で停止'),
  tokenBudget: text('Stop at this many tokens', '达到此 token 数时停止', 'このトークン数で停止'),
  budgetAboveZero: text(
    'In Run options, give a cost above 0 to stop at, or leave it empty for no limit.',
    '请在运行选项中填写大于 0 的费用上限，或留空表示不限。',
    '実行オプションで 0 より大きい費用の上限を入力してください。上限なしの場合は空欄にします。',
  ),
  noLimit: text('No limit', '不限', '上限なし'),
  concurrency: text('Requests at once, at most', '同时请求数上限', '同時リクエスト数の上限'),
  concurrencyHint: text(
    'It slows down by itself when a provider asks.',
    '服务商要求时会自动放慢。',
    'プロバイダーから求められると自動で減速します。',
  ),
};
