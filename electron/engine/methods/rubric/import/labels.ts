import { entry, groupBy } from '../../../../../shared/collections';
import { FILE_LABEL } from '../../../../../shared/methods/rubric/file-labels';
import type { LabelMeaning, LabelReading, Mapping } from '../../../../../shared/methods/rubric/import-calls';
import { layoutMessages as messages } from '../../../../../shared/methods/rubric/messages/import-layouts';
import { isNegative, type RubricSettings } from '../../../../../shared/methods/rubric/model';
import { personKey } from '../../../../../shared/person-key';
import type { Text } from '../../../../../shared/text';
import { isBlank } from '../../../import/sheet';
import { cellText, type Table, type TableRow } from '../../../import/table';
import type { AnswerDraft, CaseDraft, ClaimDraft, DecisionDraft } from '../../../store/draft';
import { hashOf } from '../../../store/hash';
import type { ReadCase } from './cases';
import type { ReadClaim } from './claims';
import type { Layout } from './columns';
import type { CellPlace, Findings } from './findings';
import { tidy } from './keys';
import { saysOnly, usualMeaning, valueKey } from './written-values';

const LONGEST_NAME = 200;

interface LabelSource {
  table: Table;
  layout: Layout;
  settings: RubricSettings;
  savedAt: string;
  chosen: Mapping['labels'];
}

interface Label extends CellPlace {
  reviewer: string;
  written: string;
}

/** People's labels in a table with one claim a row, as their decisions. */
export class Labels {
  private readonly source: LabelSource;
  private readonly people = new Map<string, string>();
  private readonly values = new Map<string, LabelReading>();
  private readonly chosen: Map<string, LabelMeaning>;

  constructor(source: LabelSource, cases: ReadCase[]) {
    this.source = source;
    this.chosen = new Map(
      Object.entries(source.chosen ?? {}).map(([written, meaning]) => [valueKey(written), meaning]),
    );
    const rows = source.layout.labels.length > 0 ? cases.flatMap(({ answerRows }) => answerRows.flat()) : [];
    for (const { written } of rows.flatMap((row) => this.labelsIn(row))) {
      entry(this.values, valueKey(written), (): LabelReading => ({ written, meaning: 'none', cells: 0 })).cells++;
    }
    // On a scale such as 1 to 5, or 0 to 2, a 1 is no Yes.
    const isNumber = (key: string): boolean => /^[-+]?\d+$/.test(key);
    const scale = [...this.values.keys()].some((key) => isNumber(key) && !['0', '1'].includes(key));
    for (const [key, reading] of this.values) {
      reading.meaning = this.chosen.get(key) ?? (scale && isNumber(key) ? undefined : usualMeaning(key)) ?? 'none';
    }
  }

  get reviewers(): string[] {
    return [...this.people.values()];
  }

  /** The commonest first. */
  get readings(): LabelReading[] {
    return [...this.values.values()].sort((a, b) => b.cells - a.cells);
  }

  warnings(): Text[] {
    if (this.values.size === 0) return [];
    const meaning = (wanted: LabelMeaning): string[] =>
      this.readings.filter((reading) => reading.meaning === wanted).map(({ written }) => written);
    const unused = Object.keys(this.source.chosen ?? {}).filter((written) => !this.values.has(valueKey(written)));
    const read = messages.labelsRead(this.reviewers, meaning('met'), meaning('not_met'));
    return unused.length > 0 ? [read, messages.notInFile(unused)] : [read];
  }

  /** The case with its labels as decisions. */
  addTo(draft: CaseDraft, { claims, answerRows }: ReadCase, findings: Findings): CaseDraft {
    if (this.values.size === 0) return draft;
    const claimOf = new Map(claims.flatMap((claim) => claim.rows.map((row) => [row, claim] as const)));
    const answers = draft.answers.map((answer, place) => {
      const byClaim = groupBy(answerRows[place] ?? [], (row) => claimOf.get(row));
      const decisions = [...byClaim].flatMap(([claim, rows]) => {
        const labels = rows.flatMap((row) => this.labelsIn(row));
        const byPerson = [...groupBy(labels, ({ reviewer }) => reviewer).values()];
        return claim ? byPerson.flatMap((hers) => this.decisionsOf(hers, { draft, answer, claim }, findings)) : [];
      });
      return { ...answer, decisions: [...(answer.decisions ?? []), ...decisions] };
    });
    return { ...draft, answers };
  }

  private labelsIn(row: TableRow): Label[] {
    const { table, layout } = this.source;
    return layout.labels.flatMap((column) => {
      if (isBlank(row.cells[column])) return [];
      const name = tidy(cellText(row, layout.reviewer) || (table.columns[column] ?? '')).slice(0, LONGEST_NAME);
      const reviewer = entry(this.people, personKey(name), () => name);
      return [{ row, column, reviewer, written: tidy(cellText(row, column)) }];
    });
  }

  /** One person's labels on one item. Each different one is kept, so two that disagree are a conflict to settle. */
  private decisionsOf(
    labels: Label[],
    { draft, answer, claim }: { draft: CaseDraft; answer: AnswerDraft; claim: ReadClaim },
    findings: Findings,
  ): DecisionDraft[] {
    const { layout, settings, savedAt } = this.source;
    const decisions = new Map<string, DecisionDraft>();
    const meanings = new Set<LabelMeaning>();
    for (const label of labels) {
      const { reviewer, written, row } = label;
      const key = valueKey(written);
      const { meaning = 'none', cells = 0 } = this.values.get(key) ?? {};
      if (meaning === 'none' && !this.chosen.has(key))
        findings.warnOnce(`label ${key}`, label, messages.labelUnknown(written, cells));
      if (meaning !== 'none' && meanings.size === 1 && !meanings.has(meaning))
        findings.warn(label, messages.twoLabels(reviewer));
      if (meaning !== 'none') meanings.add(meaning);
      if (!answer.text)
        findings.warnOnce(`unanswered ${draft.key} ${answer.model}`, label, messages.labelWithoutAnswer);
      if (layout.reviewer !== -1 && cellText(row, layout.reviewer) === '')
        findings.warnOnce('no reviewer', label, messages.noReviewer(reviewer));
      const value = meaning === 'none' ? null : meaning;
      const comment = saysOnly(written, meaning) ? '' : written;
      const negative = isNegative(claim.draft, settings);
      const uid = labelUid({ reviewer, value, comment }, draft, answer, { ...claim.draft, negative });
      const plain = { flagged: false, settles: null, supersedes: [], blind: false, kind: 'decide' as const };
      decisions.set(uid, { ...plain, uid, claimKey: claim.draft.key, reviewer, value, comment, at: savedAt });
    }
    return [...decisions.values()];
  }
}

/** Says whose label on what, and then what it says, so a file that is read again adds nothing. */
export function labelUid(
  { reviewer, value, comment }: Pick<DecisionDraft, 'reviewer' | 'value' | 'comment'>,
  { key, question }: Pick<CaseDraft, 'key' | 'question'>,
  answer: Pick<AnswerDraft, 'model' | 'text'>,
  claim: Pick<ClaimDraft, 'key' | 'text' | 'detail'> & { negative: boolean },
): string {
  const slot = hashOf(key, answer.model, claim.key, personKey(reviewer));
  const about = [question, answer.text, claim.text, claim.detail.desc, claim.negative];
  return `${FILE_LABEL}${slot}-${hashOf(value, valueKey(comment), about)}`;
}
