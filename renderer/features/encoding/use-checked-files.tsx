import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import { encodingScreenMessages as m } from '../../../shared/messages/encodings';
import { type Action, useAction, useT } from '../../app';
import { client } from '../../client';
import { Button } from '../../ui';
import { EncodingChoice, sharedEncoding } from './encoding-choice';

interface CheckedFiles extends Action<[dropped?: Promise<string[]>]> {
  /** Shown while files wait for her to check their encoding. */
  question: ReactNode;
}

/**
 * An action that takes in the files that she chooses or has dropped. Text that was taken in cannot be read again,
 * so it first asks about any file whose encoding is in doubt.
 */
export function useCheckedFiles(
  choose: () => Promise<string[]>,
  take: (paths: string[], encoding: string | undefined) => Promise<void>,
  options?: { inline?: boolean },
): CheckedFiles {
  const t = useT();
  const [waiting, setWaiting] = useState<{ paths: string[]; encoding: string | undefined } | null>(null);
  const action = useAction((step: () => Promise<void>) => step(), options);

  async function start(dropped?: Promise<string[]>): Promise<void> {
    const paths = await (dropped ?? choose());
    if (paths.length === 0) return;
    setWaiting(null);
    const doubtful = await client.call('encoding.check', { paths });
    if (doubtful.length > 0) setWaiting({ paths, encoding: sharedEncoding(doubtful) });
    else await take(paths, undefined);
  }

  async function goOn(paths: string[], encoding: string | undefined): Promise<void> {
    await take(paths, encoding);
    setWaiting(null);
  }

  const question = waiting && (
    <EncodingChoice
      paths={waiting.paths}
      value={waiting.encoding}
      onChange={(encoding) => setWaiting({ ...waiting, encoding })}
    >
      <Button busy={action.busy} onClick={() => action.run(() => goOn(waiting.paths, waiting.encoding))}>
        {t(m.goOn)}
      </Button>
      <Button onClick={() => setWaiting(null)}>{t(commonMessages.cancel)}</Button>
    </EncodingChoice>
  );
  return { ...action, run: (dropped) => action.run(() => start(dropped)), question };
}
