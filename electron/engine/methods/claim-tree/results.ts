import { type TreeFigures, treeFigures } from '../../../../shared/claim-tree/figures';
import type { TreeSettings } from '../../../../shared/claim-tree/model';
import { type ClaimReport, claimReports } from '../../../../shared/claim-tree/report';
import type { JobContext } from '../../jobs/contract';
import { type ReviewReader, readReview } from '../../review/reader';

export interface TreeReport {
  claims: ClaimReport[];
  figures: TreeFigures;
}

export function figuresIn(reader: ReviewReader): TreeFigures {
  return treeFigures(reader.answers(), (reader.settings as TreeSettings).k);
}

export function reportIn(reader: ReviewReader): TreeReport {
  reader.passes = 2;
  return { claims: Array.from(reader.answers(), claimReports).flat(), figures: figuresIn(reader) };
}

export function figuresJob({ path }: { path: string }, job: JobContext): Promise<TreeFigures> {
  return readReview(path, figuresIn, job);
}

export function reportJob({ path }: { path: string }, job: JobContext): Promise<TreeReport> {
  return readReview(path, reportIn, job);
}
