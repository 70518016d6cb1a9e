import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FakeReply, FakeRequest } from './fake-endpoint';

/** An invented guideline about an invented drug, by heading. */
export const veltrazine = {
  Dosing: 'Give veltrazine 5 mg twice daily for 10 days. Halve the dose when clearance is below 30 mL/min.',
  Pregnancy: 'Veltrazine is contraindicated in pregnancy, because it crosses the placenta.',
  Monitoring: 'Check liver enzymes after 2 weeks. Stop treatment if jaundice appears.',
};

export function writeVeltrazine(folder: string, sections: Record<string, string> = veltrazine): string {
  const path = join(folder, 'veltrazine.md');
  const parts = Object.entries(sections).map(([heading, text]) => `## ${heading}\n\n${text}\n`);
  writeFileSync(path, parts.join('\n'));
  return path;
}

export interface ScriptedClaim {
  claim: string;
  quote: string;
  /** A1 by default. */
  level?: string;
  /** By default, the passage that holds the quote, or else the first. */
  passage?: number;
}

/** What the drafter was asked for, as far as the request shows it. */
export interface Asked {
  kind: 'rubric' | 'question' | 'variant' | 'premise' | 'search';
  question: string;
  passages: string[];
}

export interface DrafterScript {
  /**
   * By words that the question holds: its claims (none for a silent guideline), or the whole reply. Any other question
   * gets an A1 claim for each sentence of its best passage.
   */
  rubrics?: Record<string, ScriptedClaim[] | FakeReply>;
  searchTerms?: string[];
}

/** Null for any other request, such as a judge's. */
export function askedOfDrafter({ body }: FakeRequest): Asked | null {
  const [instructions = '', material = ''] = ((body.messages ?? []) as { content: string }[]).map((it) => it.content);
  const part = (name: string): string =>
    new RegExp(`<${name}-(\\w+)>\\n([^]*)\\n</${name}-\\1>`).exec(material)?.[2] ?? '';
  const marks = {
    rubric: '{"covered"',
    premise: '"premise"',
    question: '{"usable"',
    variant: '{"question"',
    search: '{"terms"',
  };
  const kind = Object.entries(marks).find(([, mark]) => instructions.includes(mark))?.[0] as Asked['kind'] | undefined;
  if (!kind) return null;
  const passages = (part('passages') || part('passage')).split(/^\[\d+\] \(.*\n/m).slice(1);
  return { kind, question: part('question'), passages: passages.map((text) => text.replaceAll('\n    ', '\n').trim()) };
}

const sentences = (passage = ''): string[] => passage.split(/(?<=\.)\s+|(?<=。)/).filter((it) => it.trim().length > 11);

function rubricReply({ question, passages }: Asked, { rubrics = {} }: DrafterScript): FakeReply {
  const scripted =
    Object.entries(rubrics).find(([words]) => question.includes(words))?.[1] ??
    sentences(passages[0]).map((quote): ScriptedClaim => ({ quote, claim: `States: ${quote.replace(/\s+/g, ' ')}` }));
  if (!Array.isArray(scripted)) return scripted;
  const claims = scripted.map(({ claim, quote, level = 'A1', passage }) => ({
    passage: passage ?? Math.max(1, passages.findIndex((text) => text.includes(quote)) + 1),
    ...{ quote, claim, level },
  }));
  return JSON.stringify({ covered: claims.length > 0, claims });
}

/** A model that drafts by the script, and leaves every other request to `otherwise`. */
export function scriptedDrafter(
  script: DrafterScript = {},
  otherwise: (request: FakeRequest) => FakeReply | Promise<FakeReply> = () => ({ status: 400 }),
): (request: FakeRequest) => FakeReply | Promise<FakeReply> {
  return (request) => {
    const asked = askedOfDrafter(request);
    if (!asked) return otherwise(request);
    const { kind, question, passages } = asked;
    const [quote = ''] = sentences(passages[0]);
    if (kind === 'rubric') return rubricReply(asked, script);
    if (kind === 'search') return JSON.stringify({ terms: script.searchTerms ?? [] });
    if (kind === 'variant') {
      const noisy = /noisy|杂乱/.test(request.prompt);
      return JSON.stringify({
        question: noisy ? `hi quick q ${question.toLowerCase()}` : `My bus was late. ${question}`,
      });
    }
    if (kind === 'question') {
      const depth = /G\d/.exec(request.prompt)?.[0];
      const written = `At depth ${depth}, what follows from “${quote.replace(/\s+/g, ' ')}”?`;
      return JSON.stringify({ usable: !/^References/.test(passages[0] ?? ''), quote, question: written });
    }
    const premise = 'No rule applies to this treatment.';
    const claim = 'Corrects the premise that no rule applies.';
    return JSON.stringify({ usable: true, passage: 1, quote, premise, question: `${premise} ${question}`, claim });
  };
}
