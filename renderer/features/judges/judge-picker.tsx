import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { JudgeInfo } from '../../../shared/api/judges';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { useT } from '../../app';
import { Button, Checkbox, Loaded, Row, Stack } from '../../ui';
import { AddModelsDialog } from './add-models-dialog';
import { judgeName, toggled, useJudgeSetup, whereItRuns } from './judge-setup';

interface JudgePickerProps {
  label: string;
  value: string[];
  onChange(ids: string[]): void;
}

export function JudgeChecklist({
  label,
  hint,
  judges,
  earlier = [],
  value,
  onChange,
}: JudgePickerProps & { hint?: string; judges: JudgeInfo[]; earlier?: string[] }): ReactNode {
  const t = useT();
  const listed = [
    ...judges.map((judge) => ({ id: judge.id, place: whereItRuns(judge) })),
    ...earlier.map((id) => ({ id, place: t(m.notSetUp) })),
  ];
  return (
    <fieldset className="field">
      <legend className="field-label">{label}</legend>
      {listed.map((judge) => (
        <Checkbox
          key={judge.id}
          label={t(judgeName(judge.id))}
          hint={judge.place}
          checked={value.includes(judge.id)}
          onChange={(checked) => onChange(toggled(value, judge.id, checked))}
        />
      ))}
      {hint && <div className="field-hint">{hint}</div>}
    </fieldset>
  );
}

/** Chooses among the models that are set up, and can add more. For screens that come before a review exists. */
export function JudgePicker(props: JudgePickerProps): ReactNode {
  const t = useT();
  const state = useJudgeSetup();
  const [adding, setAdding] = useState(false);
  const closeDialog = (added: string[]): void => {
    setAdding(false);
    state.reload();
    props.onChange([...props.value, ...added]);
  };
  return (
    <Loaded state={state}>
      {(setup) => (
        <Stack gap={2}>
          <JudgeChecklist
            {...props}
            judges={setup.judges}
            hint={setup.judges.length === 0 ? t(m.noModels) : undefined}
          />
          <Row>
            <Button icon={Plus} onClick={() => setAdding(true)}>
              {t(m.addModels)}
            </Button>
          </Row>
          {adding && <AddModelsDialog setup={setup} onClose={closeDialog} />}
        </Stack>
      )}
    </Loaded>
  );
}
