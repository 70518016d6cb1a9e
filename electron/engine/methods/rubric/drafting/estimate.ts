import { PASSAGE_WEIGHT, type Passage } from '../../../../../shared/evidence/model';
import type { DraftEstimate } from '../../../../../shared/methods/rubric/drafting/model';
import { draftingMessages as messages } from '../../../../../shared/methods/rubric/messages/drafting';
import type { JudgeDescription } from '../../../judges/contract';
import { addUsage, expectedUse, noUsage, priced } from '../../../runs/spending';
import { followUps, isCurrent, PASSAGES_SHOWN, type Planning, planCases, planQuestions } from './plan';
import {
  type DraftRequest,
  premiseRequest,
  questionRequest,
  rewordingRequest,
  rubricRequest,
  searchRequest,
} from './requests';
import { needsSearchTerms } from './steps';
import { readOne } from './stored';

/** Stands for a question that is not written yet. */
const TYPICAL_QUESTION = 'x'.repeat(PASSAGE_WEIGHT / 4);

/** The passages that a search will find are not known, so the guideline's first few stand for them. */
export async function estimateDrafting(planning: Planning, model: JudgeDescription): Promise<DraftEstimate> {
  const { store, options, guideline } = planning;
  const { slots, missing } = planQuestions(planning);
  const { tasks, warnings } = planCases(planning);
  const first = guideline.sections.flatMap(({ passages }) => passages).slice(0, PASSAGES_SHOWN);
  const known = await guideline.passages([...first, ...slots.map(({ passage }) => passage)]);
  const typical = first.flatMap((hash): Passage[] => (known[hash] ? [known[hash]] : []));
  const later = [
    ...tasks.map(({ entry, level }) => ({ question: entry.question, level })),
    ...slots.flatMap(() => followUps(options).map((level) => ({ question: TYPICAL_QUESTION, level }))),
  ];
  const searched = new Set(tasks.flatMap(({ entry, level }) => (level === null || level === 'P3' ? [entry] : [])));
  const requests: DraftRequest<unknown>[] = [
    ...slots.flatMap(({ passage, depth }) =>
      known[passage] ? [questionRequest(known[passage], depth, options.language)] : [],
    ),
    ...[...searched]
      .filter((entry) => needsSearchTerms(entry, guideline))
      .filter((entry) => !isCurrent(readOne(store, 'draft-search', entry.key), entry, guideline))
      .map(({ question }) => searchRequest(question, guideline.languages)),
    ...later.map(({ question, level }) => {
      if (level === null) return rubricRequest(question, typical);
      return level === 'P3' ? premiseRequest(question, typical) : rewordingRequest(question, level);
    }),
  ];
  const usage = requests.reduce((sum, { ask }) => addUsage(sum, expectedUse(model.id, ask)), noUsage);
  const rubrics = later.filter(({ level }) => level === null).length;
  return {
    ...priced(usage, model),
    ...{ model: model.model, host: model.host, rubrics, questions: slots.length, variants: later.length - rubrics },
    warnings: [...guideline.warnings, ...warnings, ...(missing > 0 ? [messages.fewerQuestions(missing)] : [])],
  };
}
