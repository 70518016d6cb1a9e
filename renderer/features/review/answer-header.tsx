import { ArrowRight, ChevronLeft, ChevronRight, EyeOff, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnswerView, ReviewInfo } from '../../../shared/api/review';
import { commonMessages } from '../../../shared/messages/common';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import { useReview, useT } from '../../app';
import { Badge, IconButton, ScoreValue, Select } from '../../ui';
import { useModelName } from '../models/use-model-name';
import { useReviewState, useSession } from './session/session';

export function AnswerHeader({ view }: { view: AnswerView }): ReactNode {
  const t = useT();
  const nameOf = useModelName();
  const session = useSession();
  const { cases } = useReview();
  const { position, category } = view.case;
  return (
    <header className="review-bar">
      <h2>
        {t(position === view.casePlace ? m.caseOf(position, cases) : m.caseAmong(position, view.casePlace, cases))}
      </h2>
      {category && (
        <Badge title={category}>
          <span className="truncate">{category}</span>
        </Badge>
      )}
      {view.siblings.length > 1 ? (
        <Select
          label={t(m.answerBy)}
          hideLabel
          value={String(view.answer.id)}
          options={view.siblings.map(({ answerId, model }) => ({ value: String(answerId), label: nameOf(model) }))}
          onChange={(answerId) => session.openAnswer(Number(answerId))}
        />
      ) : (
        <span className="truncate">{nameOf(view.model.name)}</span>
      )}
      <span className="grow" />
      <IconButton
        size="small"
        repeats
        icon={ChevronLeft}
        label={t(m.previousAnswer)}
        onClick={() => session.stepAnswer(-1)}
      />
      <IconButton
        size="small"
        repeats
        icon={ChevronRight}
        label={t(m.nextAnswer)}
        onClick={() => session.stepAnswer(1)}
      />
    </header>
  );
}

export function ScoreHeader({ info, view }: { info: ReviewInfo; view: AnswerView }): ReactNode {
  const t = useT();
  const session = useSession();
  const progress = useReviewState((state) => state.progress);
  const moved = view.judgesScore !== null && view.judgesScore !== view.score?.value;
  return (
    <header className="review-bar">
      {info.blind ? (
        <span className="review-score muted">
          <EyeOff /> {t(m.scoreHidden)}
        </span>
      ) : (
        <output
          className="review-score"
          aria-label={t(commonMessages.score)}
          aria-live="off"
          title={moved ? t(m.scoreHint) : undefined}
        >
          <span className="muted">{t(commonMessages.score)} </span>
          {moved && (
            <span className="review-score muted">
              <ScoreValue score={view.judgesScore} />
              <ArrowRight />
              <span className="visually-hidden"> → </span>
            </span>
          )}
          <strong>
            <ScoreValue score={view.score} />
          </strong>
        </output>
      )}
      <span className="grow" />
      <IconButton
        size="small"
        repeats
        icon={Undo2}
        label={t(m.undo)}
        disabled={!progress?.canUndo}
        onClick={() => session.undoOrRedo('review.undo')}
      />
      <IconButton
        size="small"
        repeats
        icon={Redo2}
        label={t(m.redo)}
        disabled={!progress?.canRedo}
        onClick={() => session.undoOrRedo('review.redo')}
      />
    </header>
  );
}
