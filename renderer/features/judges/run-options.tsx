import { type ReactNode, useState } from 'react';
import type { Problem } from '../../../shared/errors';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { useReview, useT } from '../../app';
import { Disclosure, NumberField, Stack } from '../../ui';
import type { RunOptionsProps } from '../method-view';
import { useMethodView } from '../method-views';

interface CountFieldProps {
  label: string;
  hint: string;
  most: number;
  value: number;
  onChange(value: number): void;
}

/** It may be empty while a new number is typed, and then shows the number in force again. */
export function CountField({ most, value, onChange, ...words }: CountFieldProps): ReactNode {
  const [empty, setEmpty] = useState(false);
  const take = (typed: number | null): void => {
    setEmpty(typed === null);
    if (typed !== null) onChange(Math.min(Math.max(Math.round(typed), 1), most));
  };
  return (
    <NumberField {...words} step={1} value={empty ? null : value} onChange={take} onBlur={() => setEmpty(false)} />
  );
}

export function RunOptionFields({
  choices,
  judges,
  stoppedBy,
}: RunOptionsProps & { stoppedBy?: Problem | null }): ReactNode {
  const t = useT();
  const { options, change } = choices;
  const { RunOptions } = useMethodView(useReview().method);
  // She is told to raise the budget, so it is shown, and stays shown while she resumes.
  const atBudget = stoppedBy?.code === 'run.budgetReached';
  const [revealed, setRevealed] = useState(false);
  if (atBudget && !revealed) setRevealed(true);
  return (
    <Disclosure summary={t(m.options)} open={revealed}>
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
        {RunOptions && <RunOptions choices={choices} judges={judges} />}
      </Stack>
    </Disclosure>
  );
}
