import { type ReactNode, useState } from 'react';
import { isUnderWay } from '../../../shared/api/runs';
import type { Source } from '../../../shared/evidence/model';
import { judgesScreenMessages } from '../../../shared/messages/judges-screen';
import { guidelineMessages as m } from '../../../shared/methods/rubric/messages/guideline';
import { judgingMessages } from '../../../shared/methods/rubric/messages/judging';
import { rubricSettingsSchema } from '../../../shared/methods/rubric/model';
import type { Text } from '../../../shared/text';
import { openQueue, showError, useCall, useReview, useRun, useT } from '../../app';
import { LibraryPicker } from '../../features/evidence/library-picker';
import { judgeName } from '../../features/judges/judge-setup';
import type { RunOptionsProps } from '../../features/method-view';
import { useSettingsChange } from '../../features/scoring/use-settings-change';
import { Button, Checkbox, Notice, Section, Select } from '../../ui';

/** The review's guideline, which answers are checked against and rubrics are drafted from. */
export function Documents({ whenEmpty }: { whenEmpty: Text }): ReactNode {
  const t = useT();
  const { guideline: saved = [] } = rubricSettingsSchema.parse(useReview().settings);
  /** Lets a box show its new state while the review is being changed. */
  const [pending, setPending] = useState<Source[] | null>(null);
  const { apply, dialog } = useSettingsChange();
  const running = isUnderWay(useRun());
  async function choose(guideline: Source[]): Promise<void> {
    setPending(guideline);
    await apply({ guideline }).catch(showError);
    setPending((latest) => (latest === guideline ? null : latest));
  }
  if (running && saved.length > 0)
    return <p className="muted">{t(m.fixedDuringRun(saved.map(({ name }) => name).join(', ')))}</p>;
  return (
    <>
      {dialog}
      <LibraryPicker card={false} chosen={pending ?? saved} named={saved} onChange={choose} whenEmpty={whenEmpty} />
    </>
  );
}

export function WaitingStatements({ count }: { count: number }): ReactNode {
  const t = useT();
  if (count === 0) return null;
  const look = (
    <Button size="small" onClick={() => openQueue('suspected')}>
      {t(m.seeWaiting)}
    </Button>
  );
  return (
    <Notice tone="warning" action={look}>
      {t(m.waiting(count))}
    </Notice>
  );
}

function Findings(): ReactNode {
  const t = useT();
  const { review } = useReview();
  const summary = useCall('guideline.summary', { review }).data;
  if (!summary) return null;
  return (
    <>
      <p>
        {t(m.summary(summary))} {summary.checked < summary.answers && t(m.unfinished)}
      </p>
      <WaitingStatements count={summary.waiting} />
    </>
  );
}

/** The Judge step's offer to check every answer against the evidence library, and what that has found. */
export function GuidelineCheck({ choices: { options, change, setRole }, judges }: RunOptionsProps): ReactNode {
  const t = useT();
  const { panel } = useReview();
  const running = useRun()?.state === 'running';
  return (
    <Section card title={t(m.title)}>
      <Checkbox
        label={t(m.option)}
        hint={t(m.optionHint)}
        checked={options.checkGuideline === true}
        onChange={(checkGuideline) => change({ checkGuideline })}
      />
      {Boolean(panel.checker?.length) && !running && <Findings />}
      {options.checkGuideline && (
        <>
          <Documents whenEmpty={m.chooseDocuments} />
          <Select
            label={t(judgesScreenMessages.roles.checker)}
            value={options.roles.checker?.[0] ?? ''}
            options={[
              { value: '', label: t(judgingMessages.oneJudge) },
              ...judges.map(({ id }) => ({ value: id, label: t(judgeName(id)) })),
            ]}
            onChange={(id) => setRole('checker', id ? [id] : [])}
          />
        </>
      )}
    </Section>
  );
}
