import type { ConnectionTest } from '../../../../shared/api/judges';
import { UserError } from '../../../../shared/errors';
import { setupMessages } from '../../../../shared/messages/judges';
import type { JudgeDirectory, JudgePool, ModelRequest } from '../contract';

const question: ModelRequest = {
  prompt: [{ role: 'user', content: 'This is a connection test. Reply with this JSON and nothing else: {"ok": true}' }],
  schema: {
    name: 'connection_test',
    schema: { type: 'object', properties: { ok: { type: 'boolean' } }, required: ['ok'], additionalProperties: false },
  },
  expectedOutputTokens: 10,
};

/** Takes the same path as a run, so it meets the same key, model and format problems. */
export async function testConnection(directory: JudgeDirectory, id: string): Promise<ConnectionTest> {
  let pool: JudgePool | undefined;
  try {
    pool = await directory.openPool([id], { concurrency: 1, maxRetries: 1 }, null);
    const nothing = async (): Promise<void> => {};
    const outcome = await pool.ask(id, question, {
      signal: new AbortController().signal,
      read: () => true,
      beforeSend: nothing,
      keep: nothing,
    });
    if (outcome.type !== 'reply') return { ok: false, message: outcome.reason };
    return { ok: true, message: setupMessages.connected((outcome.call.latencyMs / 1000).toFixed(1)) };
  } catch (error) {
    if (error instanceof UserError) return { ok: false, message: error.text };
    throw error;
  } finally {
    await pool?.close();
  }
}
