import { type ReactNode, useState } from 'react';
import { examSetupMessages as m } from '../../../shared/methods/exam/messages/screens';
import { examId } from '../../../shared/methods/exam/model';
import { defaultPrompt } from '../../../shared/methods/exam/prompts';
import { showReview, useAction, useApp, useCall, useT } from '../../app';
import { client } from '../../client';
import { JudgePicker } from '../../features/judges/judge-picker';
import type { SetupProps } from '../../features/method-view';
import { Button, Card, Checkbox, Notice, Page, ProblemNotice, Row } from '../../ui';
import { type AskingChoice, AskingForm } from './asking-form';
import { type SourceChoice, SourceForm } from './source-form';

export function ExamSetup({ paths }: SetupProps): ReactNode {
  const t = useT();
  const open = useApp(({ review }) => (review?.method === examId && !review.blind ? review : null));
  const [source, setSource] = useState<SourceChoice>({ paths });
  const [models, setModels] = useState<string[]>([]);
  const [asking, setAsking] = useState<AskingChoice>({ prompt: defaultPrompt, completions: false });
  const [together, setTogether] = useState(open !== null && !open.sample);
  const review = together || source.like ? open?.review : undefined;
  const chosen = source.paths.length > 0 || source.like !== undefined;
  const preview = useCall('exam.preview', chosen ? { ...source, review: source.like ? review : undefined } : null, {
    live: false,
  });
  const sittings = useCall('exam.leaderboard', open && { review: open.review });
  const predictions = preview.data?.predictions ?? null;

  const enrol = useAction(
    async () => {
      const { info } = await client.call('exam.enrol', {
        ...source,
        ...asking,
        review,
        models: predictions ? [] : models,
      });
      showReview(info, predictions ? 'results' : 'judges');
    },
    { inline: true },
  );

  return (
    <Page title={t(m.title)} description={t(m.description)} width="narrow">
      <SourceForm value={source} onChange={setSource} preview={preview} sittings={sittings.data ?? []} />
      {predictions && <Notice>{t(m.predictions(predictions))}</Notice>}
      {preview.data && !predictions && (
        <>
          <Card>
            <JudgePicker label={t(m.models)} value={models} onChange={setModels} />
          </Card>
          <AskingForm value={asking} onChange={setAsking} preview={preview.data} />
        </>
      )}
      <ProblemNotice problem={enrol.error} />
      {preview.data && (
        <Row gap={4}>
          <Button variant="primary" busy={enrol.busy} onClick={() => enrol.run()}>
            {t(predictions ? m.score : m.next)}
          </Button>
          {open && !source.like && (
            <Checkbox label={t(m.addToOpen(open.title))} checked={together} onChange={setTogether} />
          )}
        </Row>
      )}
    </Page>
  );
}
