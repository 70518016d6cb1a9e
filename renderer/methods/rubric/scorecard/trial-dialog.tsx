import type { ReactNode } from 'react';
import type { JudgeSetup } from '../../../../shared/api/judges';
import { judgesScreenMessages as judgeWords } from '../../../../shared/messages/judges-screen';
import { localOnlyMessages } from '../../../../shared/messages/local-only';
import { scorecardMessages as m } from '../../../../shared/methods/rubric/messages/scorecard';
import { useAction, useCall, useReview, useT } from '../../../app';
import { client } from '../../../client';
import { Estimate } from '../../../features/judges/estimate';
import { JudgeChecklist } from '../../../features/judges/judge-picker';
import { CountField } from '../../../features/judges/run-options';
import { UnmaskedNotice } from '../../../features/privacy/unmasked-notice';
import { Button, Checkbox, Dialog, Grid, Notice, NumberField, ProblemNotice, Row, Stack } from '../../../ui';

export interface TrialChoices {
  judges: string[];
  size: number;
  alsoSingly: boolean;
  budget?: number;
}

interface TrialDialogProps {
  setup: JudgeSetup;
  choices: TrialChoices;
  onChange(choices: TrialChoices): void;
  onAddModels(): void;
  onClose(): void;
}

export function TrialDialog({ setup, choices, onChange, onAddModels, onClose }: TrialDialogProps): ReactNode {
  const t = useT();
  const info = useReview();
  const { review } = info;
  const { size, alsoSingly, budget } = choices;
  const change = (next: Partial<TrialChoices>): void => onChange({ ...choices, ...next });
  const chosen = setup.judges.filter(({ id }) => choices.judges.includes(id));
  const options = { judges: chosen.map(({ id }) => id), claimsPerRequest: alsoSingly ? [size, 1] : [size] };
  const estimate = useCall('scorecard.estimate', chosen.length > 0 ? { review, options } : null, {
    keepPrevious: true,
  });
  const start = useAction(
    async () => {
      await client.call('scorecard.start', { review, options: { ...options, budget } });
      onClose();
    },
    { inline: true },
  );
  const remote = chosen.find(({ local }) => !local);
  const ready = Boolean(estimate.data?.requests) && !(remote && info.localOnly) && (budget ?? 1) > 0;
  return (
    <Dialog
      wide
      title={t(m.offerTitle)}
      description={t(m.offer)}
      onClose={onClose}
      onSubmit={() => ready && !start.busy && start.run()}
      footer={
        <Button type="submit" variant="primary" busy={start.busy} disabled={!ready}>
          {t(m.start)}
        </Button>
      }
    >
      <Grid min={260}>
        <Stack>
          <JudgeChecklist
            label={t(m.whom)}
            hint={setup.judges.length === 0 ? t(judgeWords.noModels) : undefined}
            judges={setup.judges}
            value={choices.judges}
            onChange={(judges) => change({ judges })}
          />
          <Row>
            <Button size="small" onClick={onAddModels}>
              {t(judgeWords.addModels)}
            </Button>
          </Row>
          <CountField label={t(m.size)} hint="" most={100} value={size} onChange={(value) => change({ size: value })} />
          <Checkbox
            label={t(m.alsoSingly)}
            hint={t(m.alsoSinglyHint)}
            checked={alsoSingly}
            onChange={(value) => change({ alsoSingly: value })}
          />
        </Stack>
        <Stack>
          {chosen.length === 0 && <p className="muted">{t(m.chooseFirst)}</p>}
          {estimate.data && !(remote && info.localOnly) && <Estimate estimate={estimate.data} setup={setup} />}
          {(budget !== undefined || Boolean(estimate.data?.cost)) && (
            <NumberField
              label={t(judgeWords.budget)}
              placeholder={t(judgeWords.noLimit)}
              min={0}
              value={budget ?? null}
              onChange={(value) => change({ budget: value ?? undefined })}
            />
          )}
          {remote && !info.localOnly && <UnmaskedNotice info={info} />}
          {remote && info.localOnly && (
            <Notice tone="warning">{t(localOnlyMessages.notAsked(remote.id, remote.host))}</Notice>
          )}
        </Stack>
      </Grid>
      <ProblemNotice problem={start.error ?? estimate.error} />
    </Dialog>
  );
}
