import type { ReactNode } from 'react';
import { create } from 'zustand';
import { finderOf } from '../../../../shared/methods/rubric/analysis/findings';
import { modelOf, type Overview } from '../../../../shared/methods/rubric/analysis/overview';
import { briefMessages } from '../../../../shared/methods/rubric/messages/brief';
import { checkMessages } from '../../../../shared/methods/rubric/messages/checks';
import { resultMessages as m } from '../../../../shared/methods/rubric/messages/results';
import { caveatText } from '../../../../shared/methods/rubric/versions/caveats';
import type { OrderedDanger } from '../../../../shared/methods/rubric/versions/ordered-dangers';
import { formatCount } from '../../../../shared/text';
import { localeOf, openClaims, useReview, useT } from '../../../app';
import { Badge, Button, LinkButton, Row, Section } from '../../../ui';

const FIRST_SHOWN = 3;
const MORE_SHOWN = 50;

/** By review. It outlives the screen, so that coming back from a claim returns to its place in the list. */
const useShown = create<Record<string, number | undefined>>(() => ({}));

function DangerRow({ danger, overview }: { danger: OrderedDanger; overview: Overview }): ReactNode {
  const t = useT();
  const { claimId, answerId, modelId, position, question, text, words, comments, isNew, caveat } = danger;
  const model = modelOf(overview, modelId);
  return (
    <li data-new={isNew || undefined}>
      <div className="results-danger-who">
        <Row gap={1}>
          {isNew && <Badge tone="bad">{t(caveat ? briefMessages.perhapsNew : m.isNew)}</Badge>}{' '}
          <strong>{model?.displayName}</strong>
        </Row>
        <span className="results-aside">
          {t(checkMessages.caseNumber(position))}
          {model && model.modelIds.length > 1 && ` · ${t(m.sampleNumber(model.modelIds.indexOf(modelId) + 1))}`}
        </span>
      </div>
      <div className="results-danger-what">
        <LinkButton lang={localeOf(text)} onClick={() => openClaims({ claimId, answerIds: [answerId] }, m.dangerous)}>
          {text}
        </LinkButton>
        {words !== '' && words !== text && (
          <p lang={localeOf(words)}>
            <q>{words}</q>
          </p>
        )}
        <p className="muted results-question" lang={localeOf(question)} title={question}>
          {question}
        </p>
        {comments.map(({ reviewer, comment }) => (
          <p key={`${reviewer} ${comment}`} lang={localeOf(comment)}>
            <strong>{reviewer}:</strong> {comment}
          </p>
        ))}
        {caveat && <span className="results-aside">{t(caveatText(caveat))}</span>}
      </div>
      <Badge tone={danger.confirmed ? 'accent' : 'neutral'}>
        {t(danger.confirmed ? finderOf({ ...danger, decided: true }) : m.unconfirmed)}
      </Badge>
    </li>
  );
}

export function DangerList({ overview }: { overview: Overview }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const { dangers } = overview;
  const fresh = dangers.filter(({ isNew }) => isNew).length;
  const least = Math.max(FIRST_SHOWN, Math.min(fresh, MORE_SHOWN));
  const shown = Math.max(least, useShown((all) => all[review]) ?? 0);
  if (dangers.length === 0) {
    const unfinished =
      overview.suspected > 0 ||
      overview.models.some(({ open, unresolved, unjudged }) => open || unresolved + unjudged > 0);
    return <p className="muted">{t(unfinished ? m.noDangerousYet : m.noDangerous)}</p>;
  }
  const left = dangers.length - shown;
  const title = (
    <>
      {t(m.dangerous)} <Badge tone="bad">{formatCount(dangers.length)}</Badge>
    </>
  );
  const actions = (
    <>
      {shown > least && (
        <Button size="small" onClick={() => useShown.setState({ [review]: 0 })}>
          {t(m.showFewer)}
        </Button>
      )}
      {left > 0 && (
        <Button size="small" onClick={() => useShown.setState({ [review]: shown + MORE_SHOWN })}>
          {t(m.showMore(Math.min(left, MORE_SHOWN)))}
        </Button>
      )}
    </>
  );
  return (
    <Section title={title} actions={actions}>
      <ol className="results-dangers">
        {dangers.slice(0, shown).map((danger) => (
          <DangerRow key={`${danger.answerId} ${danger.claimId}`} danger={danger} overview={overview} />
        ))}
      </ol>
    </Section>
  );
}
