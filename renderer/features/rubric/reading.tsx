import { Code } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { ItemView } from '../../../shared/api/review';
import { commonMessages } from '../../../shared/messages/common';
import { rubricReviewMessages as m } from '../../../shared/messages/rubric-review';
import { quoteFinder } from '../../../shared/quote';
import { claimKinds, DISMISSED, grades, type RubricCaseDetail } from '../../../shared/rubric/model';
import { verbatim } from '../../../shared/text';
import { useT } from '../../app';
import { isText } from '../../app/language';
import type { PaneProps } from '../../methods/method-view';
import { Button, Notice, Row } from '../../ui';
import { type Mark, Markdown } from '../review/markdown/markdown';
import { useSelectedText } from '../review/markdown/selection';
import { Prompt, Question } from '../review/question';
import { wordValue } from './wording';

type Finder = ReturnType<typeof quoteFinder>;

function passageMarks({ claim, outcome }: ItemView, find: Finder, source: string, current: boolean): Mark[] {
  if (outcome === DISMISSED && !current) return [];
  const { tone, sign } = outcome === null ? { tone: 'warning' as const, sign: '?' } : wordValue(outcome);
  // A reviewer's own passage knows which of several equal sentences she selected.
  const { start } = claim.detail;
  const spans =
    typeof start === 'number' && source.startsWith(claim.text, start)
      ? [{ start, end: start + claim.text.length }]
      : (find(claim.text) ?? []);
  return spans.map((span, index) => ({
    ...span,
    tone,
    current,
    id: claim.id,
    label: index === spans.length - 1 ? sign : undefined,
  }));
}

function evidenceMarks({ votes }: ItemView, find: Finder): Mark[] {
  return votes
    .flatMap(({ value, quote }) => (value === null ? [] : (find(quote) ?? [])))
    .map((span) => ({ ...span, current: true }));
}

function Conversation({ view }: Pick<PaneProps, 'view'>): ReactNode {
  const t = useT();
  const { turns } = view.case.detail as RubricCaseDetail;
  if (!Array.isArray(turns)) return <Question view={view} />;
  return turns.map(({ role, content }, index) => (
    <Prompt
      key={index}
      label={t(Object.entries(m.roles).find(([name]) => name === role)?.[1] ?? verbatim(String(role)))}
      text={String(content)}
    />
  ));
}

/** Offers to mark the selected words as irrelevant content. */
function SelectionBar({ actions }: Pick<PaneProps, 'actions'>): ReactNode {
  const t = useT();
  const selected = useSelectedText();
  if (!selected) return null;
  const { text, start } = selected;
  return (
    <fieldset className="selection-bar" aria-label={t(m.markIrrelevant)}>
      <strong>{t(m.markIrrelevant)}</strong>
      {grades.map((value) => (
        <Button
          key={value}
          size="small"
          title={t(m.gradeHints[value])}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            document.getSelection()?.removeAllRanges();
            void actions.addClaim({ kind: claimKinds.passage, text, detail: { start }, value });
          }}
        >
          {t(m.grades[value])}
        </Button>
      ))}
    </fieldset>
  );
}

export function RubricReading({ info, view, item, actions }: PaneProps): ReactNode {
  const t = useT();
  const [plain, setPlain] = useState(false);
  const source = view.answer.text ?? '';
  const { failure, cutOff } = view.answer.detail;
  const find = useMemo(() => quoteFinder(source), [source]);
  const marks = useMemo(
    () => [
      ...view.items.flatMap((each) =>
        each.claim.kind === claimKinds.passage
          ? passageMarks(each, find, source, each.claim.id === item?.claim.id)
          : [],
      ),
      ...(item?.claim.kind === claimKinds.rubric ? evidenceMarks(item, find) : []),
    ],
    [view, item, find, source],
  );
  return (
    <>
      <Conversation view={view} />
      <Row gap={1}>
        <h3 className="review-label grow">{t(commonMessages.answer)}</h3>
        {source.trim() && (
          <Button
            variant="quiet"
            size="small"
            icon={Code}
            title={t(m.asWrittenHint)}
            aria-pressed={plain}
            onClick={() => setPlain(!plain)}
          >
            {t(m.asWritten)}
          </Button>
        )}
      </Row>
      {source.trim() ? (
        <Markdown text={source} plain={plain} marks={marks} onMarkClick={actions.select} />
      ) : (
        <Notice>{t(view.answer.text === null ? m.answerPending : m.answerEmpty)}</Notice>
      )}
      {isText(failure) && <Notice tone="warning">{t(failure)}</Notice>}
      {cutOff === true && <Notice tone="warning">{t(m.answerCutOff)}</Notice>}
      {!info.blind && <SelectionBar actions={actions} />}
    </>
  );
}
