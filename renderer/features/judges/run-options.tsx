import { type ReactNode, useState } from 'react';
import type { JudgeInfo } from '../../../shared/api/judges';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { useT } from '../../app';
import { Checkbox, Disclosure, NumberField, Select, Stack } from '../../ui';
import { JudgeChecklist } from './judge-picker';
import { judgeName } from './judge-setup';
import type { RunChoices } from './run-choices';

interface RunOptionsProps {
  choices: RunChoices;
  judges: JudgeInfo[];
}

interface CountFieldProps {
  label: string;
  hint: string;
  most: number;
  value: number;
  onChange(value: number): void;
}

/** It may be empty while a new number is typed, and then shows the number in force again. */
function CountField({ most, value, onChange, ...words }: CountFieldProps): ReactNode {
  const [empty, setEmpty] = useState(false);
  const take = (typed: number | null): void => {
    setEmpty(typed === null);
    if (typed !== null) onChange(Math.min(Math.max(Math.round(typed), 1), most));
  };
  return (
    <NumberField {...words} step={1} value={empty ? null : value} onChange={take} onBlur={() => setEmpty(false)} />
  );
}

function RubricOptions({ choices: { options, change, setRole }, judges }: RunOptionsProps): ReactNode {
  const t = useT();
  return (
    <>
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
        checked={options.findIrrelevant}
        onChange={(findIrrelevant) => change({ findIrrelevant })}
      />
      {options.findIrrelevant && (
        <>
          <Select
            label={t(m.roles.extractor)}
            value={options.roles.extractor?.[0] ?? ''}
            options={[
              { value: '', label: t(m.firstJudge) },
              ...judges.map(({ id }) => ({ value: id, label: t(judgeName(id)) })),
            ]}
            onChange={(id) => setRole('extractor', id ? [id] : [])}
          />
          <JudgeChecklist
            label={t(m.roles.grader)}
            hint={t(m.theJudges)}
            judges={judges}
            value={options.roles.grader ?? []}
            onChange={(ids) => setRole('grader', ids)}
          />
        </>
      )}
    </>
  );
}

export function RunOptionFields({ choices, judges }: RunOptionsProps): ReactNode {
  const t = useT();
  const { options, change } = choices;
  return (
    <Disclosure summary={t(m.options)}>
      <Stack>
        <NumberField
          label={t(m.budget)}
          placeholder={t(m.noLimit)}
          min={0}
          value={options.budget ?? null}
          onChange={(budget) => change({ budget: budget ?? undefined })}
        />
        <NumberField
          label={t(m.tokenBudget)}
          placeholder={t(m.noLimit)}
          step={1}
          value={options.tokenBudget ?? null}
          onChange={(value) => change({ tokenBudget: value === null ? undefined : Math.max(Math.round(value), 1) })}
        />
        <CountField
          label={t(m.concurrency)}
          hint={t(m.concurrencyHint)}
          most={1024}
          value={options.concurrency}
          onChange={(concurrency) => change({ concurrency })}
        />
        {options.roles.extractor && <RubricOptions choices={choices} judges={judges} />}
      </Stack>
    </Disclosure>
  );
}
