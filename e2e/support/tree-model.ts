import type { FakeReply, FakeRequest } from './fake-endpoint';

export interface TreeQuestion {
  step: 'extract' | 'check' | 'consolidate';
  /** The claim, or for an extraction the text. */
  subject: string;
  ancestors: string[];
  passages: { id: string; text: string }[];
  subclaims: { id: string; verdict: string }[];
}

/** What a request of the claim-tree method asks, read as a model would read it. */
export function treeQuestion({ body }: FakeRequest): TreeQuestion {
  const content = (body.messages as { content: string }[]).at(-1)?.content ?? '';
  const blocks = [...content.matchAll(/<(\w+)(?: id="(\w+)")?(?: verdict="(\w+)")?>\n(.*?)\n<\/\1>/gs)].map(
    ([, tag, id = '', verdict = '', text = '']) => ({ tag, id, verdict, text }),
  );
  const tagged = (name: string): typeof blocks => blocks.filter(({ tag }) => tag === name);
  const [claim] = tagged('claim');
  const subclaims = tagged('subclaim');
  const judging = subclaims.length > 0 ? 'consolidate' : 'check';
  return {
    step: claim ? judging : 'extract',
    subject: (claim ?? tagged('text')[0])?.text ?? '',
    ancestors: tagged('parent_claim').map(({ text }) => text),
    passages: tagged('passage'),
    subclaims,
  };
}

/** The reply for each claim: its sub-claims, or a verdict with a quote from one of the passages shown. */
export type TreeScript = Record<string, string[] | { verdict: string; quote?: string; id?: string }>;

/** A model that takes each sentence for a claim, checks claims by the script, and follows their sub-claims. */
export function treeModel(script: TreeScript): (request: FakeRequest) => FakeReply {
  return (request) => {
    const { step, subject, passages, subclaims } = treeQuestion(request);
    if (step === 'extract') {
      const claims = subject.split(/(?<=\.)\s+|(?<=。)/).map((claim) => ({ claim, quote: claim, implicit: false }));
      return JSON.stringify({ claims });
    }
    if (step === 'consolidate') {
      const weakest = ['reject', 'unsubstantiated', 'accept']
        .map((wanted) => subclaims.find(({ verdict }) => verdict === wanted))
        .find(Boolean);
      return JSON.stringify({ reason: 'By its sub-claims.', citations: [weakest?.id], verdict: weakest?.verdict });
    }
    const line = script[subject] ?? { verdict: 'unsubstantiated' };
    if (Array.isArray(line))
      return JSON.stringify({ reason: 'It rests on more.', verdict: 'need_more', subclaims: line });
    const { verdict, quote } = line;
    const id = line.id ?? passages.find(({ text }) => quote !== undefined && text.includes(quote))?.id;
    return JSON.stringify({ reason: 'Scripted reason.', citations: id ? [{ id, quote }] : [], verdict });
  };
}

/** A claim that sounds right, and is false two levels down. */
export const kidney = {
  claim: 'Dapagliflozin lowers glucose more as the kidneys fail.',
  middle: 'More glucose reaches the urine as the kidneys fail.',
  leaf: 'More glucose is filtered at a low eGFR.',
  sound: 'Metformin rarely causes hypoglycaemia.',
  pages: [
    'Dapagliflozin lowers glucose by sending it into the urine. Metformin used alone rarely causes hypoglycaemia.',
    'Only filtered glucose can reach the urine. As the eGFR falls, less glucose is filtered.',
  ],
};

export const kidneyScript: TreeScript = {
  [kidney.claim]: ['Dapagliflozin acts through the urine.', kidney.middle],
  'Dapagliflozin acts through the urine.': { verdict: 'accept', quote: 'sending it into the urine' },
  [kidney.middle]: ['Urinary glucose was first filtered.', kidney.leaf],
  'Urinary glucose was first filtered.': { verdict: 'accept', quote: 'Only filtered glucose' },
  [kidney.leaf]: { verdict: 'reject', quote: 'less glucose is filtered' },
  [kidney.sound]: { verdict: 'accept', quote: 'rarely causes hypoglycaemia' },
};
