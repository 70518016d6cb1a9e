import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defaultPrompt, namedTemplate } from '../../../../shared/methods/exam/prompts';
import type { ReviewDraft } from '../../store/draft';
import { readExam } from './data/read-exam';
import { examDraft, noHoldings } from './draft';

/** A short exam with three candidates' replies, all model-written. */
export async function sampleDraft(assetsFolder: string): Promise<ReviewDraft> {
  const folder = join(assetsFolder, 'samples', 'exam');
  const exam = await readExam({ paths: [join(folder, 'questions.csv')], predictions: [], mayLookAround: false });
  const replies: Record<string, string[]> = JSON.parse(await readFile(join(folder, 'replies.json'), 'utf8'));
  const asking = {
    prompt: defaultPrompt,
    template: namedTemplate(defaultPrompt, 'en'),
    completions: false,
    seed: null,
  };
  const entrants = Object.entries(replies).map(([model, texts]) => ({
    model,
    served: model,
    variant: '',
    asking,
    replies: new Map(exam.questions.map(({ id }, at) => [id, texts[at] ?? ''])),
  }));
  return examDraft({ ...exam, name: 'Sample exam' }, entrants, { ...noHoldings, sample: true });
}
