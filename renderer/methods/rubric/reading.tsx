import { Code } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { ItemView } from '../../../shared/api/review';
import { commonMessages } from '../../../shared/messages/common';
import { markedSpans } from '../../../shared/methods/rubric/harm';
import { rubricReviewMessages as m } from '../../../shared/methods/rubric/messages/review';
import { claimKinds, DISMISSED, type RubricCaseDetail } from '../../../shared/methods/rubric/model';
import { quoteFinder } from '../../../shared/quote';
import { isText, verbatim } from '../../../shared/text';
import { useT } from '../../app';
import type { PaneProps } from '../../features/method-view';
import { type Mark, Markdown } from '../../features/review/markdown/markdown';
import { OtherMethods } from '../../features/review/other-methods';
import { Prompt, Question } from '../../features/review/question';
import { useSpotlight } from '../../features/review/spotlight';
import { Button, Notice, Row } from '../../ui';
import { SelectionBar } from './selection-bar';
import { SameAsNotice } from './versions/same-as-notice';
import { useSearchMarks } from './word-search';
import { wordingOfValue } from './wording';

type Finder = ReturnType<typeof quoteFinder>;

function passageMarks({ claim, outcome }: ItemView, find: Finder, source: string, current: boolean): Mark[] {
  if (outcome === DISMISSED && !current) return [];
  const { tone, sign } = outcome === null ? { tone: 'warning' as const, sign: '?' } : wordingOfValue(outcome);
  const spans = markedSpans(claim, source, find);
  return spans.map((span, index) => ({
    ...span,
    tone,
    current,
    id: claim.id,
    label: index === spans.length - 1 ? sign : undefined,
  }));
}

function evidenceMarks({ votes }: ItemView, find: Finder, spotlight: number | null): Mark[] {
  const lit = votes.filter(({ id }) => id === spotlight);
  return (lit.length > 0 ? lit : votes)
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

export function RubricReading({ info, view, item, actions }: PaneProps): ReactNode {
  const t = useT();
  const [plain, setPlain] = useState(false);
  const spotlight = useSpotlight();
  const source = view.answer.text ?? '';
  const whyEmpty = view.items.length > 0 ? m.answerEmptyGraded : m.answerEmpty;
  const { failure, cutOff } = view.answer.detail;
  const find = useMemo(() => quoteFinder(source), [source]);
  const searched = useSearchMarks({ info, view, item });
  const marks = useMemo(
    () => [
      ...searched,
      ...view.items.flatMap((each) => passageMarks(each, find, source, each.claim.id === item?.claim.id)),
      ...(item?.claim.kind === claimKinds.rubric ? evidenceMarks(item, find, spotlight) : []),
    ],
    [view, item, find, source, spotlight, searched],
  );
  return (
    <>
      <Conversation view={view} />
      <Row gap={1}>
        <h3 className="review-label grow">{t(commonMessages.answer)}</h3>
        {source.trim() && !info.blind && <OtherMethods answerId={view.answer.id} />}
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
        <Markdown text={source} plain={plain} marks={marks} onMarkClick={actions.visit} />
      ) : (
        !isText(failure) && <Notice>{t(view.answer.text === null ? m.answerPending : whyEmpty)}</Notice>
      )}
      {isText(failure) && <Notice tone="warning">{t(failure)}</Notice>}
      {cutOff === true && <Notice tone="warning">{t(m.answerCutOff)}</Notice>}
      <SameAsNotice info={info} view={view} />
      {!info.blind && <SelectionBar info={info} view={view} item={item} actions={actions} />}
    </>
  );
}
