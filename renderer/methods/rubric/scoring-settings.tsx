import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import { rubricReviewMessages } from '../../../shared/methods/rubric/messages/review';
import { scoringMessages } from '../../../shared/methods/rubric/messages/settings';
import {
  defaultPoints,
  type RubricSettings,
  rubricSettingsSchema,
  votingStrategies,
} from '../../../shared/methods/rubric/model';
import { showError, toast, useReview, useT } from '../../app';
import { useSettingsChange } from '../../features/scoring/use-settings-change';
import { Button, Checkbox, Dialog, Notice, NumberField, RadioGroup, Row, Section, TextField } from '../../ui';
import { Warnings } from '../../ui/notice-lists';

const MOST_POINTS = 1e6;

type Points = Record<string, number | null>;

function NewLevel({
  taken,
  onAdd,
  onClose,
}: {
  taken: string[];
  onAdd(level: string, points: number): void;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const [name, setName] = useState('');
  const [points, setPoints] = useState<number | null>(1);
  const level = name.normalize('NFKC').trim().toUpperCase();
  const repeated = taken.includes(level);
  return (
    <Dialog
      title={t(scoringMessages.addLevel)}
      onClose={onClose}
      onSubmit={() => points !== null && onAdd(level, points)}
      footer={
        <Button type="submit" variant="primary" disabled={!level || repeated || points === null}>
          {t(commonMessages.add)}
        </Button>
      }
    >
      <TextField
        label={t(commonMessages.level)}
        value={name}
        maxLength={100}
        error={repeated && t(scoringMessages.levelTaken)}
        onChange={setName}
      />
      <NumberField
        label={t(commonMessages.points)}
        value={points}
        min={-MOST_POINTS}
        max={MOST_POINTS}
        onChange={setPoints}
      />
    </Dialog>
  );
}

function LevelPoints({
  saved,
  save,
}: {
  saved: RubricSettings['points'];
  save(points: RubricSettings['points']): Promise<boolean>;
}): ReactNode {
  const t = useT();
  const info = useReview();
  const [typed, setTyped] = useState<Points>({});
  const [adding, setAdding] = useState(false);
  const levels = [...new Set([...Object.keys(saved), ...info.levels])].filter(Boolean).sort();
  const pointless = levels.filter((level) => !Object.hasOwn(saved, level));
  const shown = new Map(Object.entries({ ...saved, ...typed }));
  const changed = levels.some(
    (level) => (shown.get(level) ?? undefined) !== (Object.hasOwn(saved, level) ? saved[level] : undefined),
  );
  const filled = Object.fromEntries(
    [...shown].flatMap(([level, points]) => (points === null ? [] : [[level, points]])),
  );

  function meaningOf(level: string): string | undefined {
    const meaning = rubricReviewMessages.levels.get(level);
    return meaning && t(meaning);
  }

  async function apply(points: RubricSettings['points']): Promise<void> {
    if (!(await save(points))) return;
    setTyped({});
    setAdding(false);
  }

  return (
    <Section card title={t(scoringMessages.points)} description={t(scoringMessages.pointsHint)}>
      {pointless.length > 0 && <Notice tone="warning">{t(scoringMessages.pointless(pointless.join(', ')))}</Notice>}
      <form
        className="level-form"
        onSubmit={(event) => {
          event.preventDefault();
          void apply(filled);
        }}
      >
        <div className="level-points">
          {levels.map((level) => (
            <NumberField
              key={level}
              label={level}
              hint={meaningOf(level)}
              required={Object.hasOwn(defaultPoints, level)}
              min={-MOST_POINTS}
              max={MOST_POINTS}
              value={shown.get(level) ?? null}
              onChange={(points) => setTyped({ ...typed, [level]: points })}
            />
          ))}
        </div>
        <Row>
          <Button type="submit" variant="primary" disabled={!changed}>
            {t(scoringMessages.applyPoints)}
          </Button>
          {/* Adding a level applies what is typed, so that is checked first. */}
          <Button icon={Plus} onClick={({ currentTarget }) => setAdding(currentTarget.form?.reportValidity() ?? true)}>
            {t(scoringMessages.addLevel)}
          </Button>
          <Button variant="quiet" onClick={() => setTyped(defaultPoints)}>
            {t(scoringMessages.defaultPoints)}
          </Button>
          {changed && <span className="muted small">{t(scoringMessages.notApplied)}</span>}
        </Row>
      </form>
      {adding && (
        <NewLevel
          taken={levels}
          onAdd={(level, points) => apply({ ...filled, [level]: points })}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}

export function ScoringSettings(): ReactNode {
  const t = useT();
  const info = useReview();
  /** Lets a box or a button show its new state while every score is worked out again. */
  const [pending, setPending] = useState<Partial<RubricSettings>>({});
  const saved = rubricSettingsSchema.parse(info.settings);
  const settings = { ...saved, ...pending };
  const { apply, dialog } = useSettingsChange();
  async function save(changes: Partial<RubricSettings>): Promise<boolean> {
    setPending(changes);
    const applied = await apply(changes).catch((error) => showError(error));
    setPending((latest) => (latest === changes ? {} : latest));
    if (applied) toast(scoringMessages.rescored);
    return applied === true;
  }
  const cautions = info.notices.flatMap(({ code, text }) => (code.startsWith('points.') ? [text] : []));
  return (
    <>
      {dialog}
      <Warnings warnings={cautions} />
      {settings.scoring === 'gaps' ? (
        <LevelPoints saved={saved.points} save={(points) => save({ points })} />
      ) : (
        <Notice>{t(scoringMessages.ownPoints)}</Notice>
      )}
      <Section card title={t(scoringMessages.irrelevant)}>
        <Checkbox
          label={t(scoringMessages.countIrrelevant)}
          hint={t(scoringMessages.countIrrelevantHint)}
          checked={settings.countIrrelevant}
          onChange={(countIrrelevant) => save({ countIrrelevant })}
        />
        {!info.byHand && (
          <RadioGroup
            label={t(scoringMessages.votingStrategy)}
            value={settings.votingStrategy}
            options={votingStrategies.map((value) => ({
              value,
              label: t(scoringMessages.strategies[value]),
              hint: t(scoringMessages.strategyHints[value]),
            }))}
            onChange={(votingStrategy) => save({ votingStrategy })}
          />
        )}
      </Section>
    </>
  );
}
