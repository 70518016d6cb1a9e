import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import type { Passage } from '../../../../shared/evidence/model';
import { cite } from '../../../../shared/methods/rubric/drafting/checks';
import { depths } from '../../../../shared/methods/rubric/drafting/model';
import { addSources } from '../../evidence/sources';
import type { Attachment, ReviewDraft } from '../../store/draft';
import { outlineJob, passagesJob } from './drafting/outline';
import { seededRubric } from './drafting/seed';
import type { StoredQuestion } from './drafting/stored';
import { rubricSample } from './sample';

const MODEL = 'Example drafter';

const draftSchema = z.object({
  depth: z.enum(depths),
  section: z.string(),
  question: z.string(),
  quote: z.string(),
  claims: z.string().transform((block) => block.trim().split(/\r?\n/)),
  premise: z.object({ question: z.string(), premise: z.string(), claim: z.string(), quote: z.string() }).optional(),
});

function rubricOf(key: string, question: string, lines: readonly string[], passage: Passage): Attachment {
  const claims = lines.map((line) => {
    const [claim = '', quote] = line.slice(3).split(' | ');
    return { passage: 1, level: line.slice(0, 2), claim, quote };
  });
  return seededRubric({ key, question }, { model: MODEL, passages: [passage], reply: { covered: true, claims } });
}

/** The sample's guideline joins the library like any other. Its drafts are new questions, so they move no score. */
export async function sampleWithDrafts(assetsFolder: string, dataFolder: string): Promise<ReviewDraft> {
  const folder = join(assetsFolder, 'samples', 'rubric', 'drafting');
  const { sources } = await addSources({ dataFolder, paths: [join(folder, 'invented-guideline.md')] });
  const { sections } = outlineJob({ dataFolder, sources });
  const passages = passagesJob({ dataFolder, sources, hashes: sections.flatMap((section) => section.passages) });
  const drafts = z.array(draftSchema).parse(parse(await readFile(join(folder, 'drafts.yaml'), 'utf8')));
  const attachments = drafts.flatMap(({ depth, section: heading, question, quote, claims, premise }, index) => {
    const section = sections.find((it) => it.heading.endsWith(heading));
    const hash = section?.passages[0] ?? '';
    const passage = passages[hash];
    if (!section || !passage) throw new Error(`The sample's guideline has no section ${heading}`);
    const key = `sample-draft-${index + 1}`;
    const original: StoredQuestion = {
      ...cite(passage, quote),
      ...{ model: MODEL, text: question, depth, slot: { section: section.id, passage: hash, depth } },
      ...{ perturbation: null, parentQuestion: '', premise: '' },
    };
    const own = [{ kind: 'draft-question', key, value: original }, rubricOf(key, question, claims, passage)];
    if (!premise) return own;
    const variant: StoredQuestion = {
      ...{ ...original, text: premise.question, premise: premise.premise, slot: null, citation: null },
      ...{ perturbation: { level: 'P3', parent: key }, parentQuestion: question },
    };
    return [
      ...own,
      { kind: 'draft-question', key: `${key}-p3`, value: variant },
      rubricOf(`${key}-p3`, premise.question, [`A1 ${premise.claim} | ${premise.quote}`], passage),
    ];
  });
  return { ...(await rubricSample(assetsFolder)), settings: { guideline: sources }, attachments };
}
