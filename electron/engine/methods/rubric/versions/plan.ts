import { entry, groupBy, sumOf } from '../../../../../shared/collections';
import { modelNameMessages } from '../../../../../shared/messages/model-names';
import { addMessages as messages } from '../../../../../shared/methods/rubric/messages/add-answers';
import type { RubricSettings, RubricSource } from '../../../../../shared/methods/rubric/model';
import { sampleColumnUnder, sampledColumnOf } from '../../../../../shared/methods/rubric/samples';
import type { AddedColumn, Addition, AdditionRequest } from '../../../../../shared/methods/rubric/versions/calls';
import type { AddedModel } from '../../../../../shared/methods/rubric/versions/lineage';
import { sameWords } from '../../../../../shared/methods/rubric/versions/same-words';
import type { Model } from '../../../../../shared/model';
import { displayNameOf, labelOf, withDistinctNames } from '../../../../../shared/model-label';
import { personKey } from '../../../../../shared/person-key';
import { codeOf, type Text } from '../../../../../shared/text';
import { startOf } from '../../../export/cell-text';
import type { ReviewJob } from '../../../review/method';
import { rulesOf } from '../../../review/rules';
import { readModels } from '../../../store/records';
import type { Store } from '../../../store/store';
import { choices, namesOf } from '../import/columns';
import type { InputMasking } from '../import/input-masking';
import { type Match, matchQuestions, type StoredCase } from './match';
import { modelNamed } from './model-named';
import { questionKey } from './questions';
import { type AnswersFile, readAnswersFile } from './read-answers';
import { findTwin, type Twin } from './take-over';

const EXAMPLES = 3;
const EXAMPLE_CHARACTERS = 160;

type Label = Omit<AdditionRequest['labels'][number], 'column'>;

export interface PlannedColumn {
  column: string;
  /** Its id is 0 while it is new. */
  model: Model;
  /** Only those that the review lacks. */
  answers: Map<Match, { text: string; twin: Twin | undefined }>;
}

export interface Plan {
  summary: Addition;
  matches: Match[];
  columns: PlannedColumn[];
}

/** Decides, column by column, whose answers a file holds. */
class ColumnPlanner {
  private readonly models: Model[];
  private readonly names: Set<string>;
  private readonly texts = new Map<number, Map<number, string | null>>();

  constructor(
    private readonly store: Store,
    private readonly file: AnswersFile,
    private readonly matches: Match[],
  ) {
    // With the names that they were given, and not those that tell two of one name apart on screen.
    this.models = readModels(store.db).map((model) => ({
      ...model,
      detail: store.db.json('SELECT detail FROM models WHERE id = ?', model.id),
    }));
    const all = store.db.all<{ name: string }>('SELECT name FROM models').map(({ name }) => name);
    // A model's name heads a column of the export, so it must not be another column's.
    this.names = new Set([...all, ...((store.meta('source') as RubricSource).columns ?? [])]);
  }

  /** A model's stored answers, by case. */
  textsOf({ id }: Model): Map<number, string | null> {
    const sql = `SELECT json_group_array(json_array(case_id, text)) FROM answers JOIN cases ON cases.id = case_id
      WHERE model_id = ? AND included`;
    return entry(this.texts, id, () => new Map(this.store.db.json(sql, id)));
  }

  private givenIn(column: string): { match: Match; text: string }[] {
    const place = this.file.models.indexOf(column);
    return this.matches.flatMap((match) => {
      const text = match.answers[place];
      return text ? [{ match, text }] : [];
    });
  }

  private storedIn(model: Model, { stored }: Match): string {
    return (stored && this.textsOf(model).get(stored.id)?.trim()) || '';
  }

  /** No file adds to the answers that a model wrote here. */
  private differences(model: Model, column: string): number {
    return this.givenIn(column).filter(({ match, text }) => {
      const stored = this.storedIn(model, match);
      return stored === '' ? model.detail.generatedBy !== undefined : !sameWords(stored, text);
    }).length;
  }

  /** A model's samples in a file stay together, so that a new version's never count towards the old one's score. */
  planSamples(columns: string[], labelFor: (column: string) => Label): PlannedColumn[] {
    const head = columns.find((name) => sampledColumnOf({ name }) === name);
    const later = columns.filter((name) => name !== head);
    const first = head === undefined ? null : this.plan(head, labelFor(head), { later });
    const rest = later.map((column) =>
      this.plan(column, labelFor(column), { keptAs: first ? sampleColumnUnder(first.model.name, column) : undefined }),
    );
    return [first, ...rest].filter((planned) => planned !== null);
  }

  private plan(
    column: string,
    label: Label,
    { later = [], keptAs }: { later?: string[]; keptAs?: string },
  ): PlannedColumn | null {
    const given = this.givenIn(column);
    if (given.length === 0) {
      this.file.findings.note('warning', messages.emptyColumn(column));
      return null;
    }
    const differences = (model: Model): number =>
      this.differences(model, column) +
      sumOf(later, (sample) => {
        const stored = this.models.find(({ name }) => name === sampleColumnUnder(model.name, sample));
        return stored ? this.differences(stored, sample) : 0;
      });
    const isLabelled = (model: Model): boolean =>
      (!label.version || label.version === model.detail.version) &&
      (!label.displayName || personKey(label.displayName) === personKey(displayNameOf(model)));

    const own = keptAs ?? (label.into && modelNamed(withDistinctNames(this.models), label.into).name);
    const family = this.models.filter(({ name, detail }) =>
      own ? name === own : [name, detail.column].some((it) => it === column || it === `${column}_answer`),
    );
    const fitting = family.filter((model) => differences(model) === 0 && (own || isLabelled(model)));
    const lacking = (model: Model): typeof given => given.filter(({ match }) => this.storedIn(model, match) === '');
    const known = fitting.findLast((model) => lacking(model).length === 0) ?? fitting.at(-1);
    const latest = family.at(-1);
    if (!known && latest && differences(latest) > 0)
      this.file.findings.note('warning', messages.differs(column, displayNameOf(latest), differences(latest)));
    const model = known ?? this.newModel(column, label, latest, keptAs);
    const answers = (known ? lacking(known) : given).map(({ match, text }) => {
      const twin = match.stored && findTwin(this.store.db, match.stored.id, model, text);
      return [match, { text, twin }] as const;
    });
    return { column, model, answers: new Map(answers) };
  }

  private newModel(column: string, { follows, ...label }: Label, latest?: Model, keptAs = column): Model {
    let name = keptAs;
    for (let copy = 2; this.names.has(name); copy++)
      name = column.replace(/((_sample\d+)?[\s_-]+(answer|response)s?)?$/i, `_v${copy}$&`);
    this.names.add(name);
    const followed =
      follows === undefined
        ? latest
        : follows === null
          ? undefined
          : modelNamed(withDistinctNames(this.models), follows);
    const detail: AddedModel = { ...labelOf(label), column, ...(followed && { follows: followed.name }) };
    return { id: 0, name, detail };
  }

  /** A given name may repeat another model's only where a version tells the two apart. */
  takenName(added: Model[]): string | undefined {
    const keyOf = (name: string, version: unknown): string => `${personKey(name)}\n${version ?? ''}`;
    const keys = this.models.map((model) => keyOf(displayNameOf(model), model.detail.version));
    for (const { displayName, version } of added.map(({ detail }) => labelOf(detail))) {
      if (!displayName) continue;
      if (keys.includes(keyOf(displayName, version))) return displayName;
      keys.push(keyOf(displayName, version));
    }
    return undefined;
  }

  describe(columns: PlannedColumn[], cases: number): AddedColumn[] {
    const added = columns.map(({ model }) => model).filter(({ id }) => id === 0);
    const shown = withDistinctNames([...this.models, ...added]);
    return columns.map(({ column, model, answers }) => ({
      column,
      model: model.name,
      displayName: displayNameOf(shown.find(({ name }) => name === model.name) ?? model),
      isNew: model.id === 0,
      follows: (model.detail as AddedModel).follows ?? null,
      answers: answers.size,
      takenOver: [...answers.values()].filter(({ twin }) => twin).length,
      missing: cases - answers.size - [...this.textsOf(model).values()].filter((text) => text?.trim()).length,
    }));
  }
}

/** Works out what a file would add to a review. It writes nothing. */
export async function planAddition(
  store: Store,
  request: AdditionRequest,
  job: ReviewJob,
  masking: InputMasking,
): Promise<Plan> {
  const cases = store.db.all<StoredCase>(
    'SELECT id, position, question FROM cases WHERE included ORDER BY position, id',
  );
  const retired = store.db.all<StoredCase>(
    "SELECT id, position, question FROM cases WHERE included = 0 AND detail ->> 'retired'",
  );
  const wanted = request.newCases ?? (cases.length === 0 ? 'always' : 'never');
  const questions = new Set(cases.map(({ question }) => questionKey(question)));
  const known = {
    hasQuestion: (cell: string): boolean => questions.has(questionKey(masking.register.mask(cell))),
    columns: (store.meta('source') as RubricSource).columns ?? [],
  };
  const file = await readAnswersFile({ ...request, newCases: wanted }, known, masking);
  const { table, layout } = file;
  const {
    matches,
    obstacle: unmatched,
    unknown,
  } = file.obstacle
    ? { matches: [], obstacle: file.obstacle, unknown: undefined }
    : matchQuestions(file, cases, rulesOf(store, job.methods).settings as RubricSettings, {
        newCases: wanted,
        retired,
      });
  const planner = new ColumnPlanner(store, file, matches);
  function labelFor(name: string): Label {
    const { column: _, ...label } = request.labels.find(({ column }) => column === name) ?? { column: name };
    return label;
  }
  const byModel = groupBy(unmatched ? [] : file.models, (name) => sampledColumnOf({ name }));
  const columns = [...byModel.values()].flatMap((samples) => planner.planSamples(samples, labelFor));
  const newCases = matches.filter(({ draft }) => draft).length;

  function findObstacle(): Text | null {
    if (unmatched) return unmatched;
    if (columns.length === 0 && newCases === 0 && table.columns.length > 1) {
      const lacksColumn = layout.answers.length === 0 && layout.rubric === -1;
      return lacksColumn ? messages.noAnswerColumn(table.fileName, choices(table)) : messages.noAnswers(table.fileName);
    }
    const taken = planner.takenName(columns.map(({ model }) => model).filter(({ id }) => id === 0));
    return taken === undefined ? null : modelNameMessages.taken(taken);
  }
  const obstacle = findObstacle();
  const shown = columns.find(({ answers }) => answers.size > 0)?.answers;
  const examples = matches
    .filter((match) => (match.stored ? shown?.has(match) : matches.length === newCases))
    .slice(0, EXAMPLES);
  const last = Math.max(
    cases.at(-1)?.position ?? 0,
    retired.reduce((most, { position }) => Math.max(most, position), 0),
  );
  const summary: Addition = {
    fileName: table.fileName,
    sheets: table.kind === 'spreadsheet' ? table.sheets : [],
    sheet: table.sheet,
    choices: choices(table),
    questionColumn: table.columns[layout.question] ?? null,
    answerColumns: namesOf(table, layout.answers),
    questions: file.questions.length + file.unread,
    matched: matches.length - newCases,
    newCases,
    unknown: unknown ?? { questions: 0, added: false },
    hasHeadings: file.hasHeadings,
    columns: planner.describe(columns, cases.length + newCases),
    examples: examples.map((match) => ({
      case: match.stored?.position ?? last + matches.indexOf(match) + 1,
      question: startOf(match.question, EXAMPLE_CHARACTERS),
      answer: startOf(shown?.get(match)?.text ?? '', EXAMPLE_CHARACTERS),
    })),
    notices: [...table.notices, ...file.findings.notices],
    finds: masking.finds,
    obstacle,
    ...(obstacle && { obstacleCode: codeOf(obstacle) }),
    changes: newCases > 0 || columns.some(({ answers }) => answers.size > 0),
  };
  return { summary, matches, columns };
}
