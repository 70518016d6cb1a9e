import { useCallback, useEffect, useState } from 'react';
import type { CallName, Input, Output } from '../../shared/api';
import { type Problem, toResult } from '../../shared/errors';
import { client } from '../client';
import { createRefresher } from './refresher';
import { useApp } from './store';

export interface Loadable<Data> {
  /** Undefined until the first reply. */
  data: Data | undefined;
  error: Problem | null;
  /** No reply to the present input has come yet. */
  loading: boolean;
  reload(): void;
}

interface CallOptions {
  /** Whether to load again when the input's `review` changes. */
  live?: boolean;
  /** Whether to keep showing the last input's data while a new input loads. */
  keepPrevious?: boolean;
}

/** Loads a call, and again when its input or its review changes. A null input loads nothing. */
export function useCall<Name extends CallName>(
  name: Name,
  input: Input<Name> | null,
  { live = true, keepPrevious = false }: CallOptions = {},
): Loadable<Output<Name>> {
  const key = input === null ? null : JSON.stringify(input);
  const connected = useApp((state) => state.connected);
  const [attempt, setAttempt] = useState(0);
  const [reply, setReply] = useState<{ key: string; data?: Output<Name>; error?: Problem } | null>(null);

  useEffect(() => {
    if (key === null) return;
    const asked = JSON.parse(key);
    let current = true;
    const refresher = createRefresher(async () => {
      const result = await toResult(() => client.call(name, asked));
      if (current) setReply(result.ok ? { key, data: result.value } : { key, error: result.problem });
    });
    refresher.request();
    const unsubscribe = client.subscribe((event) => {
      if (live && event.type === 'change' && event.review === asked.review) refresher.request();
    });
    return () => {
      current = false;
      refresher.stop();
      unsubscribe();
    };
  }, [name, key, live, attempt, connected]);

  const fresh = reply?.key === key;
  return {
    data: fresh || (keepPrevious && key !== null) ? reply?.data : undefined,
    error: (fresh && reply?.error) || null,
    loading: key !== null && !fresh,
    reload: useCallback(() => setAttempt((count) => count + 1), []),
  };
}
