import { type TreeFigures, treeFigures } from '../../../../shared/methods/claim-tree/figures';
import type { TreeSettings } from '../../../../shared/methods/claim-tree/model';
import { type ClaimReport, claimReports } from '../../../../shared/methods/claim-tree/report';
import { type RulingSetAside, rulingsSetAside } from '../../../../shared/methods/claim-tree/set-aside';
import type { ReviewJob } from '../../review/method';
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

export function setAsideRulings(reader: ReviewReader): RulingSetAside[] {
  return Array.from(reader.answers(), rulingsSetAside).flat();
}

export function setAsideJob({ path }: { path: string }, job: ReviewJob): Promise<RulingSetAside[]> {
  return readReview(path, setAsideRulings, job);
}

export function figuresJob({ path }: { path: string }, job: ReviewJob): Promise<TreeFigures> {
  return readReview(path, figuresIn, job);
}

export function reportJob({ path }: { path: string }, job: ReviewJob): Promise<TreeReport> {
  return readReview(path, reportIn, job);
}
