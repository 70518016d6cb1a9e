import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { AnswerView, ItemView } from '../../../../shared/api/review';
import { commonMessages } from '../../../../shared/messages/common';
import { markedSpans } from '../../../../shared/methods/rubric/harm';
import { checkMessages } from '../../../../shared/methods/rubric/messages/checks';
import { compareScreenMessages as m } from '../../../../shared/methods/rubric/messages/versions-screen';
import { claimKinds, MET } from '../../../../shared/methods/rubric/model';
import type { Model } from '../../../../shared/model';
import { displayNameOf } from '../../../../shared/model-label';
import { quoteFinder } from '../../../../shared/quote';
import { localeOf, openAnswer, useCall, useReview, useT } from '../../../app';
import { type Mark, Markdown } from '../../../features/review/markdown/markdown';
import { Badge, Button, Dialog, Key, Loaded, Row } from '../../../ui';
import { wordingOfValue } from '../wording';
import type { Change } from './changes';

const sides = ['baseline', 'candidate'] as const;
const steps: Record<string, number> = { j: 1, ArrowRight: 1, k: -1, ArrowLeft: -1 };

function marksOf({ claim, votes, outcome }: ItemView, source: string): Mark[] {
  const find = quoteFinder(source);
  const quoted = votes.flatMap(({ value, quote }) => (value === MET && outcome === MET ? (find(quote) ?? []) : []));
  const spans = claim.kind === claimKinds.rubric ? quoted : markedSpans(claim, source, find);
  return spans.map((span) => ({ ...span, current: true }));
}

function Answer({
  view,
  claimId,
  name,
  onLeave,
}: {
  view: AnswerView;
  claimId: number;
  name: string;
  onLeave(): void;
}): ReactNode {
  const t = useT();
  const source = view.answer.text ?? '';
  const item = view.items.find(({ claim }) => claim.id === claimId);
  const marks = useMemo(() => (item ? marksOf(item, source) : []), [item, source]);
  const wording = item?.outcome ? wordingOfValue(item.outcome, item.detail.negative === true) : null;
  const decided = item?.ruling.state === 'decided';
  const reason = decided
    ? item.ruling.standing.find(({ comment }) => comment)?.comment
    : item?.votes.find(({ value }) => value === item.outcome)?.reason;
  function open(): void {
    onLeave();
    openAnswer(view.answer.id, item?.claim.id);
  }
  return (
    <>
      <Row>
        <h3 title={name}>{name}</h3>
        {item && <Badge tone={wording?.tone ?? 'warning'}>{t(wording?.label ?? commonMessages.unresolved)}</Badge>}
        <span className="grow muted small">{decided && t(m.decided)}</span>
        <Button size="small" variant="quiet" onClick={open}>
          {t(m.open)}
        </Button>
      </Row>
      {reason && (
        <p className="muted" lang={localeOf(reason)}>
          {reason}
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="versions-answer" tabIndex={0}>
        {source.trim() ? <Markdown text={source} marks={marks} /> : <p className="muted">{t(m.noAnswer)}</p>}
      </div>
    </>
  );
}

interface Props {
  changes: Change[];
  start: number;
  models: Record<(typeof sides)[number], Model>;
  onClose(at: Change): void;
}

/** Walks a list of changes, with both models' answers to each one's case. */
export function SideBySide({ changes, start, models, onClose }: Props): ReactNode {
  const t = useT();
  const { review } = useReview();
  const [place, setPlace] = useState(start);
  const change = changes[place] as Change;
  const inputOf = (answerId: number | null): { review: string; answerId: number } | null =>
    answerId === null ? null : { review, answerId };
  const views = {
    baseline: useCall('review.answer', inputOf(change.answerIds.baseline)),
    candidate: useCall('review.answer', inputOf(change.answerIds.candidate)),
  };
  const question = (views.candidate.data ?? views.baseline.data)?.case.question ?? '';
  const move = (by: number): void => setPlace((now) => Math.min(Math.max(now + by, 0), changes.length - 1));
  useEffect(() => {
    function pressed({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const by = steps[key.length === 1 ? key.toLowerCase() : key];
      if (by && !ctrlKey && !metaKey && !altKey) move(by);
    }
    window.addEventListener('keydown', pressed);
    return () => window.removeEventListener('keydown', pressed);
  });
  return (
    <Dialog
      wide
      title={`${t(m.sideBySide)} · ${t(checkMessages.caseNumber(change.position))}`}
      onClose={() => onClose(change)}
      footer={
        <>
          <span className="grow muted" role="status">
            {t(m.place(place + 1, changes.length))}
          </span>
          <Button disabled={place === 0} onClick={() => move(-1)}>
            {t(m.previous)} <Key>K</Key>
          </Button>
          <Button disabled={place === changes.length - 1} onClick={() => move(1)}>
            {t(m.next)} <Key>J</Key>
          </Button>
        </>
      }
    >
      <p className="muted versions-question" lang={localeOf(question)} title={question}>
        {question}
      </p>
      <p className="versions-sentence">
        <Badge tone={change.tone}>{t(change.label)}</Badge> {change.level && <Badge>{change.level}</Badge>}{' '}
        <span lang={localeOf(change.text)}>{change.text}</span>
      </p>
      <div className="versions-sides">
        {sides.map((side) => (
          <section key={side} aria-label={displayNameOf(models[side])}>
            {change.answerIds[side] === null ? (
              <p className="muted">
                {displayNameOf(models[side])}: {t(m.noAnswer)}
              </p>
            ) : (
              <Loaded state={views[side]}>
                {(view) => (
                  <Answer
                    view={view}
                    claimId={change.claimId}
                    name={displayNameOf(models[side])}
                    onLeave={() => onClose(change)}
                  />
                )}
              </Loaded>
            )}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
