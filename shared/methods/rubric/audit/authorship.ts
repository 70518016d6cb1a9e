import { entry } from '../../../collections';
import type { Case, Claim } from '../../../model';
import { claimKinds } from '../model';
import { originOf, storedDraftOf } from '../origin';
import { familyOf } from '../variants';

/** Who wrote the claims that count. A claim counts once for a question and its variants. */
export interface Authorship {
  drafted: number;
  /** Of the drafted ones. */
  edited: number;
  byHand: number;
  imported: number;
  /** Only where there are any: the claims that all cases share, each of which counts once for each question. */
  shared?: number;
  /** The models that drafted. */
  models: string[];
}

const keyOf = ({ text, level }: Claim): string => `${level}\n${text}`;

export class AuthorshipTally {
  private readonly counts = { drafted: 0, edited: 0, byHand: 0, imported: 0 };
  private readonly models = new Set<string>();
  private readonly shared = new Set<string>();
  private readonly families = new Map<string, Claim[]>();

  add(item: Case, claims: readonly Claim[]): void {
    const live = claims.filter(({ kind, retired }) => kind === claimKinds.rubric && !retired);
    const family = entry(this.families, familyOf(item), () => []);
    const seen = new Set(family.map(keyOf));
    family.push(...live);
    for (const claim of seen.size === 0 ? live : live.filter((it) => !seen.has(keyOf(it)))) {
      this.counts[originOf(claim)]++;
      if (claim.detail.shared) this.shared.add(claim.key);
      const model = storedDraftOf(claim)?.model;
      if (model) this.models.add(model);
    }
  }

  /** Null where every claim was imported. */
  finish(): Authorship | null {
    const { drafted, edited, byHand, imported } = this.counts;
    if (drafted + edited + byHand === 0) return null;
    const shared = this.shared.size;
    return {
      drafted: drafted + edited,
      edited,
      byHand,
      imported,
      ...(shared > 0 && { shared }),
      models: [...this.models].sort(),
    };
  }
}
