import { blindingOf } from '../../../../../shared/methods/rubric/audit/blinding';
import { displayNameOf } from '../../../../../shared/model-label';
import { counted, formatCount } from '../../../../../shared/text';
import { changeOf } from '../../../results/record-tables';
import type { ReviewReader } from '../../../review/reader';
import { guidanceVersions } from '../judging/stored-guidance';
import type { Part } from './outline';

const dayOf = (time: string): string => time.slice(0, 10);

function modelsPart({ models }: ReviewReader): Part {
  const stated = (value: unknown): string => (typeof value === 'string' && value !== '' ? value : 'Not stated');
  const rows = models.map((model) => [
    displayNameOf(model),
    model.name,
    stated(model.detail.version),
    stated(model.detail.date),
  ]);
  const table = { rows: [['Model', 'Answer column', 'Version', 'Date of its answers'], ...rows], labels: 4 };
  return { title: 'Models under test', paragraphs: [], table };
}

function guidanceParts({ store }: ReviewReader): Part[] {
  const rows = guidanceVersions(store).map(({ version, text, reviewer, at, draftedBy }) => [
    ...[`${version}`, text || 'The guidance was removed.', reviewer, dayOf(at), draftedBy ?? 'None'],
  ]);
  const header = ['Version', 'Guidance', 'Approved by', 'Date', 'Model that drafted it'];
  const paragraphs = ['The set-ups below say which versions the judges were given.'];
  return rows.length > 0
    ? [{ title: 'Guidance for the judges', paragraphs, table: { rows: [header, ...rows], labels: 5 } }]
    : [];
}

/** The first and last of some times. Imported votes and decisions may have none. */
class Period {
  private first = '';
  private last = '';

  add(time: string): void {
    if (time === '') return;
    if (this.first === '' || time < this.first) this.first = time;
    if (time > this.last) this.last = time;
  }

  words(): string {
    return [...new Set([this.first, this.last].map(dayOf))].join(' to ') || 'No date recorded';
  }
}

function blindingSentence(blind: number, decided: number, byHand: boolean): string {
  if (decided === 0) return 'No claim was decided by a reviewer.';
  const hidden = byHand ? 'others’ decisions' : 'votes';
  return `Of the ${counted(decided, 'claim or passage', 'claims and passages')} that reviewers decided, ${formatCount(blind)} rest on blind decisions alone, made without sight of ${hidden}, scores or model names, and ${formatCount(decided - blind)} do not.`;
}

/** What the methods of a report need beyond the statistics: the models, the dates, the rubric edits and the blinding. */
export function historyParts(reader: ReviewReader, byHand: boolean): Part[] {
  const [votes, decisions] = [new Period(), new Period()];
  const edits = reader.claimEdits();
  const edited = new Set(edits.map(({ claimId }) => claimId));
  const places = new Map<number, string[]>();
  const counts = { blind: 0, decided: 0 };
  for (const { case: item, claims, answers } of reader.cases()) {
    for (const { id, number } of claims) if (edited.has(id)) places.set(id, [`${item.position}`, `${number}`]);
    for (const { record, assessment } of answers) {
      for (const each of assessment.items) {
        for (const { at } of each.votes) votes.add(at);
        for (const { at } of each.ruling.standing) decisions.add(at);
        if (each.ruling.state !== 'decided') continue;
        counts.decided++;
        if (blindingOf(each, record.decisions) === 'blind') counts.blind++;
      }
    }
  }
  const editRows = edits.flatMap(({ claimId, at, reviewer, kind, before, after }) => {
    const place = places.get(claimId);
    const change = `${kind === 'undo' ? 'Undo: ' : ''}${changeOf(before, after) || 'Its notes changed.'}`;
    return place ? [[...place, after.text, change, reviewer, dayOf(at)]] : [];
  });
  const dates = [
    ['What', 'When (UTC)'],
    ['The review was created', dayOf(reader.store.meta('createdAt'))],
    ...(byHand ? [] : [['Votes that count', votes.words()]]),
    ['Decisions that count', decisions.words()],
  ];
  const editHeader = ['Case', 'Number', 'Claim', 'Change', 'Reviewer', 'Date'];
  return [
    modelsPart(reader),
    { title: 'Dates', paragraphs: [], table: { rows: dates, labels: 2 } },
    editRows.length === 0
      ? { title: 'Rubric edits', paragraphs: ['No edit of a rubric is recorded in this review.'] }
      : {
          title: `Rubric edits (${formatCount(editRows.length)})`,
          paragraphs: [
            `Oldest first. ${byHand ? 'Decisions' : 'Votes and decisions'} on an earlier wording do not count.`,
          ],
          table: { rows: [editHeader, ...editRows], labels: editHeader.length },
        },
    ...guidanceParts(reader),
    { title: 'Blinding', paragraphs: [blindingSentence(counts.blind, counts.decided, byHand)] },
  ];
}
