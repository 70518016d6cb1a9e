import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { JudgeSetup } from '../../../../shared/api/judges';
import { judgesScreenMessages } from '../../../../shared/messages/judges-screen';
import {
  type DraftOptions,
  type DraftSummary,
  depths,
  draftOptionsSchema,
  MOST_QUESTIONS,
  perturbations,
} from '../../../../shared/methods/rubric/drafting/model';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { useReview, useT } from '../../../app';
import { AddModelsDialog } from '../../../features/judges/add-models-dialog';
import { judgeName } from '../../../features/judges/judge-setup';
import { Button, Checkbox, Grid, Notice, NumberField, Row, Section, Select } from '../../../ui';
import { changeChoices } from './choices';
import { levelName } from './level-name';

interface LevelsProps<Level extends string> {
  label: string;
  all: readonly Level[];
  value: Level[];
  onChange(levels: Level[]): void;
  children?: ReactNode;
}

function Levels<Level extends string>({ label, all, value, onChange, children }: LevelsProps<Level>): ReactNode {
  const t = useT();
  return (
    <fieldset className="field">
      <legend className="field-label">{label}</legend>
      {all.map((level) => (
        <Checkbox
          key={level}
          label={t(levelName(level))}
          checked={value.includes(level)}
          onChange={(checked) => onChange(all.filter((it) => (it === level ? checked : value.includes(it))))}
        />
      ))}
      {children}
    </fieldset>
  );
}

interface FieldsProps {
  options: DraftOptions;
  setup: JudgeSetup;
  summary: DraftSummary;
  /** The last drafting had a limit on tokens, as the command can set. */
  limited: boolean;
}

export function ChoiceFields({ options, setup, summary, limited }: FieldsProps): ReactNode {
  const t = useT();
  const { review } = useReview();
  const [adding, setAdding] = useState(false);
  const change = (changes: Partial<DraftOptions>): void => changeChoices(review, changes);
  const { shape } = draftOptionsSchema;
  const aboveZero = (limit: number | undefined): ReactNode =>
    limit !== undefined && limit <= 0 && t(judgesScreenMessages.budgetAboveZero);
  const everySection = (
    <Button size="small" onClick={() => change({ sections: undefined })}>
      {t(m.allSections)}
    </Button>
  );
  return (
    <Section card title={t(m.what)}>
      <Row align="end">
        <Select
          label={t(m.model)}
          value={options.model}
          options={[
            { value: '', label: t(m.chooseModel), disabled: true },
            ...setup.judges.map(({ id }) => ({ value: id, label: t(judgeName(id)) })),
          ]}
          onChange={(model) => change({ model })}
        />
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {t(judgesScreenMessages.addModels)}
        </Button>
      </Row>
      <Checkbox
        label={t(m.rubrics)}
        hint={t(m.rubricsHint)}
        checked={options.rubrics}
        onChange={(rubrics) => change({ rubrics })}
      />
      {(options.again || summary.silent + summary.claims.rejected + summary.questions.rejected > 0) && (
        <Checkbox
          label={t(summary.silent > 0 ? m.again(summary.silent) : m.againRejected)}
          checked={options.again}
          onChange={(again) => change({ again })}
        />
      )}
      <Grid>
        <div className="stack drafts-fields">
          <NumberField
            label={t(m.questions)}
            hint={t(m.questionsHint)}
            error={!shape.questions.safeParse(options.questions).success && t(m.badNumber(MOST_QUESTIONS))}
            step={1}
            min={0}
            placeholder="0"
            value={options.questions || null}
            onChange={(questions) => change({ questions: questions ?? 0 })}
          />
          {(options.questions > 0 || options.depths.length === 0) && (
            <Levels label={t(m.depths)} all={depths} value={options.depths} onChange={(it) => change({ depths: it })}>
              {options.depths.length === 0 && <div className="field-error">{t(m.noDepth)}</div>}
            </Levels>
          )}
        </div>
        <Levels
          label={t(m.variants)}
          all={perturbations}
          value={options.variants}
          onChange={(variants) => change({ variants })}
        >
          <div className="field-hint">{t(m.variantsHint)}</div>
        </Levels>
      </Grid>
      {options.sections && <Notice action={everySection}>{t(m.onlySections(options.sections.length))}</Notice>}
      <Row align="start">
        <NumberField
          label={t(judgesScreenMessages.budget)}
          error={aboveZero(options.budget)}
          value={options.budget ?? null}
          onChange={(budget) => change({ budget: budget ?? undefined })}
        />
        {limited && (
          <NumberField
            label={t(judgesScreenMessages.tokenBudget)}
            error={aboveZero(options.tokenBudget)}
            step={1}
            value={options.tokenBudget ?? null}
            onChange={(tokenBudget) => change({ tokenBudget: tokenBudget ?? undefined })}
          />
        )}
      </Row>
      {adding && (
        <AddModelsDialog
          setup={setup}
          onClose={([model]) => {
            setAdding(false);
            if (model) change({ model });
          }}
        />
      )}
    </Section>
  );
}
