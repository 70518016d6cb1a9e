import type { Assessed, Score } from '../../../assessment';
import { categoryNamer } from '../../../categories';
import { entry } from '../../../collections';
import type { Case, Model } from '../../../model';
import { displayNameOf } from '../../../model-label';
import { MeanScore } from '../../../results/model-tally';
import type { Estimate } from '../../../statistics/intervals';
import { claimKinds, isHarmKind, type RubricAssessment } from '../model';
import { type Findings, FindingsTally } from './findings';
import { DEFAULT_SCORE_FIELD, type Group, GroupTally } from './group';
import { densityOf } from './spread';
import { scoresByTag } from './tags';

export interface AnalysisOptions {
  /** The key of GAPS's score object that the spread and the charts describe. */
  scoreField?: string;
  /** Groups the cases by this input column in place of their category. */
  categoryColumn?: string;
  /** Display names, by answer column. */
  names?: ReadonlyMap<string, string>;
}

export interface ModelFigures extends Group {
  /** The answer column. */
  column: string;
  /** For files: the column, unless the options name it otherwise. */
  name: string;
  /** For screens and charts. */
  displayName: string;
  /** At even steps across the analysis's `range`. */
  density: number[];
  /** The audit-corrected score, where there is one. */
  corrected?: Estimate;
}

export interface TagFigures {
  modelId: number;
  score: Score | null;
  n: number;
}

/** Every figure of a rubric review. The `groups` of a category or a tag are in the order of `models`. */
export interface Analysis {
  scoreField: string;
  /** Holds every value of the score field. */
  range: [number, number];
  cases: number;
  models: ModelFigures[];
  /** Empty when no case has a category. Otherwise the cases without one are under "". */
  categories: { name: string; groups: Group[] }[];
  tags: { name: string; groups: TagFigures[] }[];
  levels: { level: string; negative: boolean }[];
  /** Whether any answer was searched for irrelevant content. */
  screened: boolean;
  /** Some answer has a reviewer's mark of harm, or a statement that the guideline check rejected. */
  marked?: boolean;
  dangerous: Findings;
  missed: Findings;
}

const natural = new Intl.Collator('en', { numeric: true });

/** By name, with "" last. */
export function inOrder<T>(map: Map<string, T>): [string, T][] {
  return [...map].sort(([a], [b]) => Number(a === '') - Number(b === '') || natural.compare(a, b));
}

/** Takes answers one at a time, and keeps little more than one number for each. */
export class Analyser {
  private readonly scoreField: string;
  private readonly models = new Map<number, { model: Model; tally: GroupTally }>();
  private readonly categories = new Map<string, Map<number, GroupTally>>();
  private readonly tags = new Map<string, Map<number, MeanScore>>();
  private readonly levels = new Map<string, boolean>();
  private readonly cases = new Set<number>();
  private readonly findings = new FindingsTally();
  private readonly categoryName = categoryNamer();
  private screened = false;
  private marked = false;

  constructor(private readonly options: AnalysisOptions = {}) {
    this.scoreField = options.scoreField ?? DEFAULT_SCORE_FIELD;
  }

  add(answer: Assessed<RubricAssessment>): void {
    const { model, case: item } = answer.record;
    const tally = (): GroupTally => new GroupTally(model.id, this.scoreField);
    this.cases.add(item.id);
    entry(this.models, model.id, () => ({ model, tally: tally() })).tally.add(answer);
    const category = entry(
      this.categories,
      this.categoryName(this.categoryOf(item)),
      () => new Map<number, GroupTally>(),
    );
    entry(category, model.id, tally).add(answer);
    for (const [name, score] of scoresByTag(answer)) {
      const tag = entry(this.tags, name, () => new Map<number, MeanScore>());
      const mean = entry(tag, model.id, () => new MeanScore());
      if ('value' in score) mean.add(score);
      else mean.addAwaited(score);
    }
    for (const { claim, points, outcome } of answer.assessment.items) {
      if (isHarmKind(claim.kind)) this.marked = true;
      else if (claim.kind !== claimKinds.rubric) this.screened ||= outcome !== null;
      else if (claim.level !== '') this.levels.set(claim.level, points < 0 || claim.detail.type === 'negative');
    }
    this.findings.add(answer);
  }

  result(): Analysis {
    const models = [...this.models].sort(([a], [b]) => a - b);
    const groups = models.map(([, model]) => ({ ...model, group: model.tally.result() }));
    const range: [number, number] = [
      Math.min(0, ...groups.map(({ group }) => Math.floor((group.spread?.min ?? 0) * 4) / 4)),
      Math.max(1, ...groups.map(({ group }) => Math.ceil(group.spread?.max ?? 0))),
    ];
    const categorised = [...this.categories.keys()].some((name) => name !== '');
    return {
      scoreField: this.scoreField,
      range,
      cases: this.cases.size,
      models: groups.map(({ model, tally, group }) => ({
        ...group,
        column: model.name,
        name: this.options.names?.get(model.name) ?? model.name,
        displayName: this.options.names?.get(model.name) ?? displayNameOf(model),
        density: densityOf(tally.values, range),
      })),
      categories: (categorised ? inOrder(this.categories) : []).map(([name, tallies]) => ({
        name,
        groups: models.map(([id]) => (tallies.get(id) ?? new GroupTally(id, this.scoreField)).result()),
      })),
      tags: inOrder(this.tags)
        .filter(([, means]) => [...means.values()].some(({ count }) => count > 0))
        .map(([name, means]) => ({
          name,
          groups: models.map(([id]) => ({
            modelId: id,
            score: means.get(id)?.result() ?? null,
            n: means.get(id)?.count ?? 0,
          })),
        })),
      levels: inOrder(this.levels).map(([level, negative]) => ({ level, negative })),
      screened: this.screened,
      ...(this.marked && { marked: true }),
      ...this.findings.result(),
    };
  }

  private categoryOf(item: Case): string {
    const { categoryColumn } = this.options;
    if (categoryColumn === undefined) return item.category;
    const cells: [string, unknown][] = Object.entries(item.detail.cells ?? {});
    return String(cells.find(([column]) => column === categoryColumn)?.[1] ?? '').trim();
  }
}

export function analyse(answers: Iterable<Assessed<RubricAssessment>>, options?: AnalysisOptions): Analysis {
  const analyser = new Analyser(options);
  for (const answer of answers) analyser.add(answer);
  return analyser.result();
}
