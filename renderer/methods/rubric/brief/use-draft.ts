import { useEffect, useRef, useState } from 'react';
import { type Problem, toResult, UserError } from '../../../../shared/errors';
import type { Brief, Words } from '../../../../shared/methods/rubric/brief/model';
import { briefErrors } from '../../../../shared/methods/rubric/messages/brief';
import { client } from '../../../client';

export interface Draft {
  brief: Brief;
  /** Why the last words could not be saved. */
  problem: Problem | null;
  change(words: Partial<Words>): void;
  /** Resolves once all that she has typed is on disk. */
  flush(): Promise<void>;
  sign(fingerprint: string): Promise<void>;
}

/** Every change is saved at once. Those made during a save wait for it, and go as one. */
export function useDraft(review: string, stored: Brief): Draft {
  const [brief, setBrief] = useState(stored);
  const [problem, setProblem] = useState<Problem | null>(null);
  const unsaved = useRef<Partial<Words> | null>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = queue.current.then(work);
    queue.current = done.catch(() => undefined);
    return done;
  }

  const flush = (): Promise<void> =>
    inTurn(async () => {
      const changes = unsaved.current;
      if (!changes) return;
      // Only the fields that she changed here, since another tab may have written the others.
      const { words } = await client.call('brief.get', { review });
      const saved = await client.call('brief.save', { review, words: { ...words, ...changes } });
      setProblem(null);
      if (unsaved.current !== changes) return;
      unsaved.current = null;
      setBrief(saved);
    });

  const adopt = (load: () => Promise<Brief>): Promise<void> =>
    inTurn(async () => {
      const loaded = await load();
      if (!unsaved.current) setBrief(loaded);
    });

  // She may have written in another tab, whose words her next key here would replace.
  useEffect(() => {
    const reread = (): void => void toResult(() => adopt(() => client.call('brief.get', { review })));
    window.addEventListener('focus', reread);
    return () => window.removeEventListener('focus', reread);
  });

  return {
    brief,
    problem,
    flush,
    change(changes) {
      unsaved.current = { ...unsaved.current, ...changes };
      setBrief({ words: { ...brief.words, ...changes }, signature: null });
      void toResult(flush).then((result) => result.ok || setProblem(result.problem));
    },
    async sign(fingerprint) {
      await flush();
      const present = await client.call('brief.get', { review });
      if (JSON.stringify(present.words) !== JSON.stringify(brief.words)) {
        await adopt(async () => present);
        throw new UserError(briefErrors.changedMeanwhile);
      }
      await adopt(() => client.call('brief.sign', { review, fingerprint }));
    },
  };
}
