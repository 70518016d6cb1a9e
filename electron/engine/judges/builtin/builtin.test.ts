import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeBlankModel } from '../../../../e2e/support/blank-model';
import { scratchFolder } from '../../../../e2e/support/engine';
import { buildFolder } from '../../../../e2e/support/host';
import { ask, question, startService } from '../../../../e2e/support/judge-service';
import { isInstalled } from './model-file';

const alwaysThinks = `{% for message in messages %}[{{ message.role }}]
{% if message.reasoning_content %}<think>
{{ message.reasoning_content }}
</think>

{% endif %}{{ message.content }}[end]
{% endfor %}{% if add_generation_prompt %}[assistant]
<think>
{% endif %}`;

test.skipIf(!isInstalled({ buildFolder }))(
  'a model whose template opens every reply with a thought still votes (needs node-llama-cpp)',
  async () => {
    const { service, folder } = startService({ env: { SECOND_OPINION_THREADS: '1' } });
    const id = writeBlankModel(join(folder, 'thinker.gguf'), alwaysThinks);
    await service.use({ ids: [id] });
    const schema = {
      type: 'object',
      properties: { met: { enum: ['yes'] } },
      required: ['met'],
      additionalProperties: false,
    };
    const request = { ...question(), schema: { name: 'vote', schema }, read: ({ json }) => json ?? null };
    const outcome = await ask(await service.openPool([id], { concurrency: 1, maxRetries: 0 }), id, request);
    expect(outcome).toMatchObject({ type: 'reply', value: { met: 'yes' } });
  },
  120_000,
);

test('on Windows, nothing is downloaded until the Visual C++ runtime is there', async () => {
  const SystemRoot = scratchFolder();
  const fetch = vi.fn(async () => new Response(null, { status: 503 }));
  const { service } = startService({ env: { SystemRoot }, fetch });
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  vi.stubEnv('PATH', '');
  onTestFinished(() => {
    Object.defineProperty(process, 'platform', { value: platform });
    vi.unstubAllEnvs();
  });
  async function problem() {
    service.download.start();
    await vi.waitUntil(() => service.download.status.state !== 'running', 30_000);
    return service.download.status.problem?.en;
  }

  expect(await problem()).toContain('Visual C++');
  expect(fetch).not.toHaveBeenCalled();
  mkdirSync(join(SystemRoot, 'System32'));
  for (const name of ['msvcp140', 'vcruntime140', 'vcruntime140_1'])
    writeFileSync(join(SystemRoot, 'System32', `${name}.dll`), '');
  expect(await problem()).toContain('503');
});
