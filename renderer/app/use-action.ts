import { useState } from 'react';
import { type Problem, toResult } from '../../shared/errors';
import { toast } from './toast';

export interface Action<Args extends unknown[]> {
  /** Never rejects. Resolves to whether the work succeeded. */
  run(...args: Args): Promise<boolean>;
  busy: boolean;
  error: Problem | null;
}

/** Runs what a user asked for. A failure becomes a toast, unless the caller shows `error` itself (`inline`). */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => unknown,
  { inline = false }: { inline?: boolean } = {},
): Action<Args> {
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<Problem | null>(null);
  async function run(...args: Args): Promise<boolean> {
    setRunning((count) => count + 1);
    setError(null);
    const result = await toResult(() => work(...args));
    setRunning((count) => count - 1);
    if (!result.ok) {
      setError(result.problem);
      if (!inline) toast(result.problem.text, 'bad');
    }
    return result.ok;
  }
  return { run, busy: running > 0, error };
}
