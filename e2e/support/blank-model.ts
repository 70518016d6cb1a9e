import { writeFileSync } from 'node:fs';

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const string = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);

// GGUF's numbers for the types of its values.
const [UINT, INT, FLOAT, STRING, LIST] = [4, 5, 6, 8, 9];
const WIDTH = 64;

/** Writes a GGUF model of a few kilobytes whose weights are all 0. llama.cpp runs it, and a grammar decides its words. */
export function writeBlankModel(path: string, chatTemplate: string): string {
  const bytes = Array.from({ length: 256 }, (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`);
  const tokens = ['<unk>', '<s>', '</s>', ...bytes];
  const list = (type: number, items: Buffer[]) => [u32(LIST), u32(type), u64(items.length), ...items];
  const sizes = {
    context_length: 4096,
    embedding_length: WIDTH,
    feed_forward_length: WIDTH,
    block_count: 1,
    'attention.head_count': 1,
  };
  const facts = Object.entries({
    'general.architecture': [u32(STRING), string('llama')],
    ...Object.fromEntries(Object.entries(sizes).map(([name, size]) => [`llama.${name}`, [u32(UINT), u32(size)]])),
    'llama.attention.layer_norm_rms_epsilon': [u32(FLOAT), f32(1e-5)],
    'tokenizer.ggml.model': [u32(STRING), string('llama')],
    'tokenizer.ggml.tokens': list(STRING, tokens.map(string)),
    // Unknown, two controls, and then bytes.
    'tokenizer.ggml.token_type': list(INT, [2, 3, 3, ...bytes.map(() => 6)].map(u32)),
    'tokenizer.chat_template': [u32(STRING), string(chatTemplate)],
  });
  const matrices = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  const tensors: [string, number[]][] = [
    ['token_embd', [WIDTH, tokens.length]],
    ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name): [string, number[]] => [name, [WIDTH]]),
    ...matrices.map((name): [string, number[]] => [`blk.0.${name}`, [WIDTH, WIDTH]]),
  ];
  let weights = 0;
  const head = Buffer.concat([
    ...[Buffer.from('GGUF'), u32(3), u64(tensors.length), u64(facts.length)],
    ...facts.flatMap(([name, value]) => [string(name), ...value]),
    ...tensors.flatMap(([name, shape]) => {
      const offset = weights;
      weights += shape.reduce((size, length) => size * length, 4);
      return [string(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(offset)];
    }),
  ]);
  writeFileSync(path, Buffer.concat([head], Math.ceil(head.length / 32) * 32 + weights));
  return path;
}
