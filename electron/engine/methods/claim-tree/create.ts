import { sumOf } from '../../../../shared/collections';
import type { EncodingChoice } from '../../../../shared/decode-text';
import { wordsForJudge } from '../../../../shared/judges/addresses-judge';
import type { TextsPreview } from '../../../../shared/methods/claim-tree/calls';
import { treeInputMessages } from '../../../../shared/methods/claim-tree/messages/input';
import { type Notice, noticeOf } from '../../../../shared/model';
import type { ReviewJob } from '../../review/method';
import { saveDraft } from '../../review/save-draft';
import { type CheckOptions, draftOf, opening } from './draft';
import { type InputText, readTexts, soleText } from './input/read-texts';

export type TextSource = ({ path: string } & EncodingChoice) | Pick<InputText, 'text' | 'asked' | 'domain'>;

function addressingJudge(texts: readonly InputText[]): Notice[] {
  return texts.flatMap(({ id, text }) => {
    const words = wordsForJudge(text);
    return words === null ? [] : [noticeOf('warning', treeInputMessages.addressesJudge(String(id), words))];
  });
}

export async function previewJob({ path, encoding }: { path: string; encoding?: string }): Promise<TextsPreview> {
  const { texts, notices } = await readTexts(path, { encoding });
  const claims = texts.filter(({ single }) => single).length;
  return {
    passages: texts.length - claims,
    claims,
    goldLabels: sumOf(texts, ({ gold }) => gold.length),
    rows: texts.slice(0, 4).map(({ id, text, domain }) => ({ id, text: opening(text, 160), domain })),
    notices: [...notices, ...addressingJudge(texts)],
  };
}

export async function createJob(
  { from, output, localOnly, ...options }: CheckOptions & { from: TextSource; output: string; localOnly?: boolean },
  job: ReviewJob,
): Promise<void> {
  const { texts, notices } =
    'path' in from ? await readTexts(from.path, from) : { texts: [soleText(from.text, from)], notices: [] };
  const draft = draftOf(texts, { ...options, notices: [...notices, ...addressingJudge(texts)] });
  saveDraft(output, { ...draft, localOnly }, job);
}
