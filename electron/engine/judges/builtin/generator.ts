import type { ChatHistoryItem, GbnfJsonObjectSchema, Llama, LlamaContextSequence, LlamaModel } from 'node-llama-cpp';
import type { ChatMessage } from '../contract';
import type { FromWorker, Generation, WorkerSettings } from './protocol';

const SMALLEST_CONTEXT = 4096;
/** With the recommended model this takes about 5 GB, which a 16 GB laptop can spare. */
const LARGEST_CONTEXT = 32_768;
const margin = 16;

function historyOf(messages: ChatMessage[]): ChatHistoryItem[] {
  const turns = messages.map(
    ({ role, content }): ChatHistoryItem =>
      role === 'assistant' ? { type: 'model', response: [content] } : { type: role, text: content },
  );
  return [...turns, { type: 'model', response: [] }];
}

/** Runs one GGUF model at a time. The context is kept between requests, so a shared prefix is read once. */
export class Generator {
  private llama: Llama | undefined;
  private loaded: { file: string; model: LlamaModel; sequence?: LlamaContextSequence } | undefined;

  constructor(private readonly settings: WorkerSettings) {}

  async generate(generation: Generation, signal: AbortSignal): Promise<FromWorker> {
    const { getLlama, LlamaChat, LlamaCompletion, LlamaLogLevel, resolveChatWrapper } = await import('node-llama-cpp');
    // It must never fetch or compile anything: nothing leaves the machine, and the user has no compiler.
    this.llama ??= await getLlama({
      // On Windows a GPU build is first tried in a forked process, which Electron's fuses forbid.
      gpu: process.versions.electron && process.platform === 'win32' ? false : 'auto',
      build: 'never',
      skipDownload: true,
      progressLogs: false,
      logLevel: LlamaLogLevel.disabled,
      maxThreads: this.settings.threads,
    });
    if (this.loaded?.file !== generation.modelFile) {
      await this.loaded?.model.dispose();
      this.loaded = undefined;
      const model = await this.llama.loadModel({ modelPath: generation.modelFile, loadSignal: signal });
      this.loaded = { file: generation.modelFile, model };
    }
    const { loaded } = this;
    const { model } = loaded;
    const { prompt, schema, temperature } = generation;

    const chatWrapper = resolveChatWrapper(model, { customWrapperSettings: { qwen: { thoughts: 'discourage' } } });
    const input = typeof prompt === 'string' ? prompt : historyOf(prompt);
    const inputTokens =
      typeof input === 'string'
        ? model.tokenize(input).length
        : chatWrapper.generateContextState({ chatHistory: input }).contextText.tokenize(model.tokenizer).length;
    // The library would drop the front of a prompt that does not fit, so the reply is bounded by the room that is left.
    const largest = Math.min(model.trainContextSize, LARGEST_CONTEXT);
    const maxTokens = Math.min(generation.maxTokens, largest - inputTokens - margin);
    if (maxTokens < Math.min(generation.maxTokens, generation.expectedOutputTokens)) return { type: 'too-long' };

    const needed = inputTokens + maxTokens + margin;
    if (!loaded.sequence || loaded.sequence.contextSize < needed) {
      await loaded.sequence?.context.dispose();
      loaded.sequence = undefined;
      const contextSize = Math.min(largest, Math.ceil(needed / SMALLEST_CONTEXT) * SMALLEST_CONTEXT);
      loaded.sequence = (await model.createContext({ contextSize, threads: this.settings.threads })).getSequence();
    }

    const contextSequence = loaded.sequence;
    const grammar = schema && (await this.llama.createGrammarForJsonSchema(schema as GbnfJsonObjectSchema));
    let outputTokens = 0;
    const onToken = (tokens: unknown[]): void => {
      outputTokens += tokens.length;
    };
    // A penalty on repeats would keep a judge from quoting the answer word for word.
    const options = { grammar, maxTokens, temperature, signal, onToken, repeatPenalty: false as const };
    const writer =
      typeof input === 'string'
        ? new LlamaCompletion({ contextSequence })
        : new LlamaChat({ contextSequence, chatWrapper });
    try {
      const written =
        writer instanceof LlamaChat
          ? await writer.generateResponse(input as ChatHistoryItem[], options)
          : await writer.generateCompletionWithMeta(input as string, options);
      // Some templates open every reply with a thought. The grammar holds from the first token, so the vote is in there.
      const parts = grammar && 'fullResponse' in written ? written.fullResponse : [written.response];
      return {
        type: 'words',
        content: parts.map((part) => (typeof part === 'string' ? part : part.text)).join(''),
        cutOff: written.metadata.stopReason === 'maxTokens',
        inputTokens,
        outputTokens,
      };
    } finally {
      writer.dispose({ disposeSequence: false });
    }
  }

  async close(): Promise<void> {
    await this.loaded?.model.dispose();
    await this.llama?.dispose();
  }
}
