import type { Text } from '../../text';
import type { Figures, TreeFigures } from './figures';
import { treeResultMessages as m } from './messages/results';

export interface Measure {
  name: Text;
  hint: Text;
  rates: 'text' | 'checker';
  of(figures: Figures): number | null;
}

/** The figures that a review has, each with its name and meaning, for the screen, the workbook and the command. */
export function measuresOf({ k, overall }: TreeFigures): Measure[] {
  const all: Measure[] = [
    { name: m.factualShare, hint: m.factualShareHint, rates: 'text', of: (figures) => figures.factualShare },
    { name: m.safeF1(k), hint: m.safeF1Hint(k), rates: 'text', of: (figures) => figures.safeF1AtK },
    { name: m.accuracy, hint: m.accuracyHint, rates: 'checker', of: ({ gold }) => gold?.accuracy ?? null },
    {
      name: m.accuracyOfJudged,
      hint: m.accuracyOfJudgedHint,
      rates: 'checker',
      of: ({ gold }) => gold?.accuracyOfJudged ?? null,
    },
    { name: m.threeWay, hint: m.threeWayHint, rates: 'checker', of: ({ gold }) => gold?.threeWayAccuracy ?? null },
    { name: m.labelF1(k), hint: m.labelF1Hint(k), rates: 'checker', of: ({ gold }) => gold?.labelF1AtK ?? null },
  ];
  return all.filter(({ of }) => of(overall.reviewed) !== null);
}
