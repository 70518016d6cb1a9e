import { Download, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { sumOf } from '../../../shared/collections';
import { describeDropped, percentRange, pointsChange, resultFileName } from '../../../shared/methods/exam/describe';
import { byExam, groupings, type SittingResult, settled, type Tally } from '../../../shared/methods/exam/leaderboard';
import {
  groupingMessages,
  languageMessages,
  examResultMessages as m,
  stateMessages,
} from '../../../shared/methods/exam/messages/screens';
import { examId } from '../../../shared/methods/exam/model';
import { percent } from '../../../shared/statistics/format';
import { verbatim } from '../../../shared/text';
import {
  goTo,
  openClaims,
  openQueue,
  openSetup,
  showReview,
  toast,
  useAction,
  useCall,
  useReview,
  useT,
} from '../../app';
import { client } from '../../client';
import { Badge, Button, Disclosure, IconButton, LinkButton, Loaded, Notice, Page, Row, Section, Table } from '../../ui';
import { Breakdown, SittingName } from './breakdown';

/** The interval as a bar on a scale from 0 to 100%, with a tick for the students. The figures stand beside it. */
function IntervalBar({ tally: { accuracy, students } }: { tally: Tally }): ReactNode {
  const at = (share: number): string => `${share * 100}%`;
  return (
    <span className="exam-bar" aria-hidden="true">
      {accuracy && (
        <span className="exam-bar-range" style={{ left: at(accuracy.low), width: at(accuracy.high - accuracy.low) }} />
      )}
      {accuracy && <span className="exam-bar-point" style={{ left: at(accuracy.estimate) }} />}
      {students && <span className="exam-bar-students" style={{ left: at(students.accuracy) }} />}
    </span>
  );
}

interface Columns {
  points: boolean;
  prohibited: boolean;
}

function SittingRow({ result, columns }: { result: SittingResult; columns: Columns }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const { tally, modelId, name, shuffleEffect } = result;
  const save = useAction(async () => {
    const path = await client.saveAs(resultFileName(name), (output) =>
      client.call('exam.exportResults', { review, modelId, output }),
    );
    if (path) toast(m.saved(path));
  });
  const harness = (count: number): string => percent(tally.matched > 0 ? count / tally.matched : null);
  return (
    <tr>
      <th scope="row">
        <SittingName result={result} />
        {shuffleEffect && (
          <div className="muted small">
            {t(m.shuffleEffect(pointsChange(shuffleEffect.estimate), shuffleEffect.distinguishable))}
          </div>
        )}
        {tally.pending > 0 && <Badge tone="warning">{t(m.pending(tally.pending))}</Badge>}
        {tally.awaiting > 0 && <Badge tone="warning">{t(m.awaiting(tally.awaiting))}</Badge>}
      </th>
      <td className="numeric">
        <LinkButton onClick={() => openClaims({ modelId }, verbatim(name))}>
          <strong>{percent(tally.accuracy?.estimate ?? null)}</strong>
        </LinkButton>
        <div className="muted small">{`${tally.correct} / ${settled(tally)}`}</div>
        {tally.pending + tally.awaiting > 0 && (
          <div className="muted small">{t(m.canEndAt(percentRange(tally.range)))}</div>
        )}
      </td>
      <td className="exam-interval">
        <IntervalBar tally={tally} />
        <div className="muted small">{percentRange(tally.accuracy)}</div>
      </td>
      <td className="numeric">{harness(tally.exact)}</td>
      <td className="numeric">{harness(tally.gestalt)}</td>
      <td className="numeric">
        {tally.unanswered > 0 ? (
          <LinkButton
            onClick={() => openClaims({ modelId, answerIds: result.unansweredIds }, stateMessages.unanswered)}
          >
            {tally.unanswered}
          </LinkButton>
        ) : (
          0
        )}
      </td>
      {columns.points && (
        <td className="numeric">{tally.points ? `${tally.points.earned} / ${tally.points.possible}` : '–'}</td>
      )}
      {columns.prohibited && <td className="numeric">{tally.prohibited ?? '–'}</td>}
      <td>
        <IconButton icon={Download} label={t(m.saveResults(name))} busy={save.busy} onClick={() => save.run()} />
      </td>
    </tr>
  );
}

function ExamTable({ results }: { results: [SittingResult, ...SittingResult[]] }): ReactNode {
  const t = useT();
  const [{ sitting, paper, tally }] = results;
  const title = `${paper} · ${t(languageMessages[sitting.language])}`;
  const columns = {
    points: results.some((result) => result.tally.points),
    prohibited: results.some((result) => result.tally.prohibited !== null),
  };
  const students = tally.students ? [m.studentsOn(percent(tally.students.accuracy), tally.students.questions)] : [];
  const notes = [...students, ...describeDropped(sitting.dropped)].map((note) => t(note)).join(' ');
  return (
    <Section title={title} description={notes}>
      <Table label={title}>
        <thead>
          <tr>
            <th scope="col">{t(m.model)}</th>
            <th scope="col" className="numeric">
              {t(m.accuracy)}
            </th>
            <th scope="col">{t(m.interval)}</th>
            {[
              m.exact,
              m.gestalt,
              stateMessages.unanswered,
              ...(columns.points ? [m.points] : []),
              ...(columns.prohibited ? [m.prohibited] : []),
            ].map((header) => (
              <th key={header.en} scope="col" className="numeric">
                {t(header)}
              </th>
            ))}
            <th scope="col">
              <span className="visually-hidden">{t(m.resultFile)}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {results.map((result) => (
            <SittingRow key={result.modelId} result={result} columns={columns} />
          ))}
        </tbody>
      </Table>
      {groupings
        .filter((grouping) => results.some(({ groups }) => groups[grouping].length > 1))
        .map((grouping) => (
          <Disclosure key={grouping} summary={t(groupingMessages[grouping])} open>
            <Breakdown results={results} grouping={grouping} />
          </Disclosure>
        ))}
    </Section>
  );
}

function UncertainReadings({ count }: { count: number }): ReactNode {
  const t = useT();
  const { panel } = useReview();
  if (count === 0) return null;
  const action = (
    <Row>
      <Button size="small" onClick={() => openQueue('unresolved')}>
        {t(m.check)}
      </Button>
      {!panel.reader?.length && (
        <Button size="small" onClick={() => goTo('judges')}>
          {t(m.secondReading)}
        </Button>
      )}
    </Row>
  );
  return <Notice action={action}>{t(m.uncertain(count))}</Notice>;
}

export function ExamResults(): ReactNode {
  const t = useT();
  const { review } = useReview();
  const state = useCall('exam.leaderboard', { review });
  const resume = useAction(async () => showReview(await client.call('exam.reopen', { review }), 'judges'));
  return (
    <Page
      title={t(m.title)}
      description={t(m.description)}
      actions={
        <Button icon={Plus} onClick={() => openSetup(examId)}>
          {t(m.addSitting)}
        </Button>
      }
    >
      <Loaded state={state}>
        {(leaderboard) => (
          <>
            {leaderboard.some(({ tally }) => tally.pending + tally.awaiting > 0) && (
              <Notice
                tone="warning"
                action={
                  leaderboard.some(({ tally }) => tally.pending > 0) && (
                    <Button size="small" onClick={() => resume.run()}>
                      {t(m.resume)}
                    </Button>
                  )
                }
              >
                {t(m.incomplete)}
              </Notice>
            )}
            <UncertainReadings count={sumOf(leaderboard, ({ tally }) => tally.uncertain)} />
            {byExam(leaderboard).map((results) => (
              <ExamTable key={results[0].modelId} results={results} />
            ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}
