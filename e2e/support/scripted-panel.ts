import type { FakeRequest } from './fake-endpoint';

export interface AskedEntry {
  id: number;
  text: string;
}

export interface PanelScript {
  met(claim: string, answer: string, model: string): boolean;
  /** The irrelevant passages of an answer. None by default. */
  passages?(answer: string, model: string): string[];
  grade?(passage: string, model: string): string;
  /** What a model under test answers. */
  answer?(question: string, model: string): string;
}

/** What stands between one pair of tags in a judge's request. */
export function section(prompt: string, name: string): string | undefined {
  return new RegExp(`<${name}-(\\w+)>\\n([^]*)\\n</${name}-\\1>`).exec(prompt)?.[2];
}

/** The numbered claims or passages of a judge's request. */
export function askedEntries(prompt: string, list: 'claims' | 'passages' = 'claims'): AskedEntry[] {
  const entries = (section(prompt, list) ?? '').matchAll(/^\[(\d+)\] (?:\((?:positive|negative)\) )?(.*)$/gm);
  return [...entries].map(([, id, text = '']) => ({ id: Number(id), text }));
}

/** A `reply` for the fake endpoint that plays every role of a rubric run. A Met vote quotes the answer's first line. */
export function scriptedPanel(script: PanelScript): (request: FakeRequest) => string {
  return ({ prompt, model }) => {
    const answer = section(prompt, 'answer');
    if (answer === undefined) return script.answer?.(prompt, model) ?? 'A scripted answer.';
    const reason = 'Scripted.';
    if (section(prompt, 'rubric') !== undefined) {
      return JSON.stringify({ passages: (script.passages?.(answer, model) ?? []).map((text) => ({ text, reason })) });
    }
    if (section(prompt, 'passages') !== undefined) {
      const asked = askedEntries(prompt, 'passages');
      return JSON.stringify({
        grades: asked.map(({ id, text }) => ({ id, reason, level: script.grade?.(text, model) ?? 'S1' })),
      });
    }
    const verdicts = askedEntries(prompt).map(({ id, text }) => {
      const met = script.met(text, answer, model);
      return { id, quote: met ? answer.split('\n')[0] : '', reason, met };
    });
    return JSON.stringify({ verdicts });
  };
}
