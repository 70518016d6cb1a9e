import type { ReactNode } from 'react';
import type { Score } from '../../shared/assessment';
import { commonMessages } from '../../shared/messages/common';
import { useT } from '../app/language';

/** A score, with the range that its unresolved claims leave open. Null is "no score", never 0. */
export function ScoreValue({ score, digits = 2 }: { score: Score | number | null; digits?: number }): ReactNode {
  const t = useT();
  if (score === null)
    return (
      <span className="score muted" role="img" aria-label={t(commonMessages.noScore)} title={t(commonMessages.noScore)}>
        –
      </span>
    );
  const { value, low, high } = typeof score === 'number' ? { value: score, low: score, high: score } : score;
  return (
    <span className="score">
      {value.toFixed(digits)}
      {low !== high && (
        <span className="score-range" title={t(commonMessages.provisionalHint)}>
          <span className="visually-hidden"> {t(commonMessages.provisional)} </span>({low.toFixed(digits)}–
          {high.toFixed(digits)})
        </span>
      )}
    </span>
  );
}
