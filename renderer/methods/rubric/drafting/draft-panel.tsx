import type { ReactNode } from 'react';
import type { JudgeSetup } from '../../../../shared/api/judges';
import type { DraftingStatus, DraftSummary } from '../../../../shared/methods/rubric/drafting/model';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { useCall, useReview } from '../../../app';
import { useJudgeSetup } from '../../../features/judges/judge-setup';
import { Card, Loaded, Stack } from '../../../ui';
import { Documents } from '../guideline-check';
import { ChoiceFields } from './choice-fields';
import { useChoices } from './choices';
import { ProgressCard, StartCard } from './start-card';

interface PanelProps {
  summary: DraftSummary;
  onApprove(): void;
}

interface FormProps extends PanelProps {
  setup: JudgeSetup;
  status: DraftingStatus | null;
  onChanged(): void;
}

function DraftForm({ summary, onApprove, setup, status, onChanged }: FormProps): ReactNode {
  // A command's choice of cases is not on this screen, so it must not limit what she asks for here.
  const wanted = useChoices(status ? { ...status.options, cases: undefined } : undefined);
  const judge = setup.judges.find(({ id }) => id === wanted.model);
  const options = { ...wanted, model: judge?.id ?? '' };
  const running = status?.state === 'running';
  const progress = status && <ProgressCard status={status} summary={summary} onApprove={onApprove} />;
  return (
    <div className="drafts-setup">
      <fieldset className="stack" disabled={running}>
        <Card>
          <Documents whenEmpty={m.noDocuments} />
        </Card>
        <ChoiceFields
          options={options}
          setup={setup}
          summary={summary}
          limited={status?.options.tokenBudget !== undefined}
        />
      </fieldset>
      <Stack gap={4}>
        {!running && progress}
        <StartCard
          options={options}
          judge={judge}
          status={status}
          waiting={summary.claims.waiting + summary.questions.waiting > 0}
          onChanged={onChanged}
        />
        {/* Stop must stay in view, however many outcomes are listed. */}
        {running && progress}
      </Stack>
    </div>
  );
}

export function DraftPanel(props: PanelProps): ReactNode {
  const judges = useJudgeSetup();
  const last = useCall('drafting.status', { review: useReview().review });
  return (
    <Loaded state={judges}>
      {(setup) => (
        <Loaded state={last}>
          {(status) => <DraftForm {...props} setup={setup} status={status} onChanged={last.reload} />}
        </Loaded>
      )}
    </Loaded>
  );
}
