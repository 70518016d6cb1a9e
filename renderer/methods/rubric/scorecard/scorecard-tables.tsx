import type { ReactNode } from 'react';
import { agreementMessages } from '../../../../shared/messages/agreement';
import type { Scorecard } from '../../../../shared/methods/rubric/scorecard/model';
import {
  scorecardCautions,
  scorecardFindings,
  scorecardTables,
} from '../../../../shared/methods/rubric/scorecard/wording';
import type { Text } from '../../../../shared/text';
import { useT } from '../../../app';
import { FigureTable } from '../../../features/figures/figure-table';
import { Stack } from '../../../ui';

/** A figure, with its interval and any remark in smaller lines below it. */
function Cell({ words }: { words: string }): ReactNode {
  const [first, ...rest] = words.split('\n');
  return (
    <>
      {first}
      {rest.map((line) => (
        <div key={line} className="muted small">
          {line}
        </div>
      ))}
    </>
  );
}

export function ScorecardTables({ card }: { card: Scorecard }): ReactNode {
  const t = useT();
  return (
    <Stack gap={4}>
      {scorecardFindings(card).map((finding) => (
        <p key={finding.en}>{t(finding)}</p>
      ))}
      {scorecardTables(card).map(({ title, description, columns, rows }) => (
        <Stack key={title.en} gap={2}>
          <h3>{t(title)}</h3>
          {description && <p className="muted small">{t(description)}</p>}
          <FigureTable<Text[]>
            label={title}
            rows={rows}
            columns={columns.map((column, at) => ({
              ...column,
              cell: (row) => row[at] && <Cell words={t(row[at])} />,
            }))}
          />
        </Stack>
      ))}
      <Stack gap={1}>
        {[agreementMessages.intervals, ...scorecardCautions(card)].map((caution) => (
          <p key={caution.en} className="muted small">
            {t(caution)}
          </p>
        ))}
      </Stack>
    </Stack>
  );
}
