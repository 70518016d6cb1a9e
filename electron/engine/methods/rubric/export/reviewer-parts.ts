import type { Assessed, Item } from '../../../../../shared/assessment';
import type { Analysis } from '../../../../../shared/methods/rubric/analysis/analyse';
import { claimKinds } from '../../../../../shared/methods/rubric/model';
import type { Claim } from '../../../../../shared/model';
import { latestDecisions } from '../../../../../shared/ruling';
import { formatCount } from '../../../../../shared/text';
import { labelOf } from './format';
import type { Part } from './outline';
import type { RubricReview } from './review';

function claimWords(claim: Claim | undefined): string {
  if (!claim) return 'A passage of an earlier version of the answer';
  if (claim.kind === claimKinds.screening) return 'The search for irrelevant content';
  return claim.kind === claimKinds.passage ? `Passage: ${claim.text}` : `${claim.level} ${claim.text}`.trim();
}

/** A passage that a reviewer marked overrides the judges too, who let it pass. */
function isOverride({ claim, verdict, ruling }: Item): boolean {
  if (ruling.state !== 'decided') return false;
  return verdict === null ? claim.kind === claimKinds.passage && claim.detail.added === true : verdict !== ruling.value;
}

function overrideRows({ assessment }: Assessed): string[][] {
  return assessment.items
    .filter(isOverride)
    .map(({ claim, verdict, outcome, ruling }) => [
      claimWords(claim),
      verdict === null ? 'Not marked' : labelOf(verdict),
      labelOf(outcome ?? ''),
      [...new Set(ruling.standing.map(({ reviewer }) => reviewer))].join(', '),
    ]);
}

/** Every comment that has not been replaced, also on a claim that has since been edited or retired. */
function commentRows({ record, assessment }: Assessed): string[][] {
  const claims = new Map(record.claims.map((claim) => [claim.id, claim]));
  const bases = new Map(assessment.items.map(({ claim, basis }) => [claim.id, basis]));
  return latestDecisions(record.decisions)
    .filter(({ comment }) => comment !== '')
    .sort((first, second) => first.claimId - second.claimId)
    .map(({ claimId, basis, reviewer, comment }) => {
      const claim = claims.get(claimId);
      const edited = bases.get(claimId) === basis ? '' : ' (edited since, or its answer was)';
      return [claimWords(claim) + (claim?.retired ? ' (retired)' : edited), reviewer, comment];
    });
}

/** Every override and every comment on the answers of the analysed models, in the order of the cases. */
export function reviewerParts(review: RubricReview, { models }: Analysis): Part[] {
  const names = new Map(models.map(({ modelId, name }) => [modelId, name]));
  const [overrides, comments]: [string[][], string[][]] = [[], []];
  for (const answer of review.reviewedAnswers()) {
    const name = names.get(answer.record.model.id);
    if (name === undefined) continue;
    const placed = (row: string[]): string[] => [`${answer.record.case.position}`, name, ...row];
    overrides.push(...overrideRows(answer).map(placed));
    comments.push(...commentRows(answer).map(placed));
  }
  const part = (title: string, note: string, columns: string[], rows: string[][]): Part[] => {
    const header = ['Case', 'Model', 'Claim or passage', ...columns];
    const table = { rows: [header, ...rows], labels: header.length };
    return rows.length > 0 ? [{ title: `${title} (${formatCount(rows.length)})`, paragraphs: [note], table }] : [];
  };
  return [
    ...(review.settings.byHand
      ? []
      : part(
          'Overrides',
          'Where a reviewer decided otherwise than the judges. The scores use the decision.',
          ['Judges', 'Decision', 'Reviewer'],
          overrides,
        )),
    ...part('Comments', 'Every comment by a reviewer, as it now stands.', ['Reviewer', 'Comment'], comments),
  ];
}
