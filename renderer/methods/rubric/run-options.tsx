import type { ReactNode } from 'react';
import { MOST_SAMPLES, samplesIn } from '../../../shared/api/runs';
import { judgesScreenMessages } from '../../../shared/messages/judges-screen';
import { judgingMessages as m } from '../../../shared/methods/rubric/messages/judging';
import type { RoleId } from '../../../shared/model';
import { useReview, useT } from '../../app';
import { JudgeChecklist } from '../../features/judges/judge-picker';
import { judgeName } from '../../features/judges/judge-setup';
import { CountField } from '../../features/judges/run-options';
import type { RunOptionsProps } from '../../features/method-view';
import { Checkbox, Select } from '../../ui';

export function RubricRunOptions({
  choices: { options, earlier, change, setRole },
  judges,
}: RunOptionsProps): ReactNode {
  const t = useT();
  const { panel } = useReview();
  const earlierAs = (role: RoleId): string[] => earlier.flatMap(({ id, roles }) => (roles.includes(role) ? [id] : []));
  return (
    <>
      {Boolean(options.roles.candidate?.length) && (
        <CountField
          label={t(m.samples)}
          hint={t(m.samplesHint)}
          most={MOST_SAMPLES}
          value={options.samples ?? samplesIn(panel)}
          onChange={(samples) => change({ samples })}
        />
      )}
      <CountField
        label={t(m.claimsPerRequest)}
        hint={t(m.claimsPerRequestHint)}
        most={100}
        value={options.claimsPerRequest}
        onChange={(claimsPerRequest) => change({ claimsPerRequest })}
      />
      <Checkbox
        label={t(m.tieBreak)}
        hint={t(m.tieBreakHint)}
        checked={options.tieBreak}
        onChange={(tieBreak) => change({ tieBreak })}
      />
      <Checkbox
        label={t(m.findIrrelevant)}
        hint={options.findIrrelevant ? undefined : t(m.foundPassagesStay)}
        checked={options.findIrrelevant}
        onChange={(findIrrelevant) => change({ findIrrelevant })}
      />
      {options.findIrrelevant && (
        <>
          <Select
            label={t(judgesScreenMessages.roles.extractor)}
            value={options.roles.extractor?.[0] ?? ''}
            options={[
              { value: '', label: t(m.oneJudge) },
              ...[...judges.map(({ id }) => id), ...earlierAs('extractor')].map((id) => ({
                value: id,
                label: t(judgeName(id)),
              })),
            ]}
            onChange={(id) => setRole('extractor', id ? [id] : [])}
          />
          <JudgeChecklist
            label={t(judgesScreenMessages.roles.grader)}
            hint={t(m.theJudges)}
            judges={judges}
            earlier={earlierAs('grader')}
            value={options.roles.grader ?? []}
            onChange={(ids) => setRole('grader', ids)}
          />
        </>
      )}
    </>
  );
}
