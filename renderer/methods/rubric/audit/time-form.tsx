import { Dices, Plus, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { stemFor } from '../../../../shared/file-names';
import { teamMessages } from '../../../../shared/messages/team';
import type { AuditPlan, DrawnStretch, StretchUse } from '../../../../shared/methods/rubric/audit/calls';
import { type TimeForecast, USEFUL_MARGIN } from '../../../../shared/methods/rubric/audit/time-forecast';
import { auditMessages } from '../../../../shared/methods/rubric/messages/audit';
import { timedMessages as m } from '../../../../shared/methods/rubric/messages/timed-audit';
import { decimal } from '../../../../shared/statistics/format';
import type { Text } from '../../../../shared/text';
import { toast, useAction, useReview, useT } from '../../../app';
import { client } from '../../../client';
import { FinishRunButton } from '../../../features/judges/finish-run-button';
import { useSending } from '../../../features/privacy/use-sending';
import { Button, Notice, ProblemNotice, RadioGroup, Row, Select, Stack, TextField } from '../../../ui';

/** The time that is chosen at first is the longest one up to this. */
const USUAL_MINUTES = 120;

export const marginText = (margin: number): string => decimal(margin, margin < 0.01 ? 3 : 2);

function precisionOf({ margin }: TimeForecast): Text {
  if (margin === null) return m.tooShort;
  if (margin === 0) return auditMessages.exact;
  return (margin > USEFUL_MARGIN ? auditMessages.tooWide : auditMessages.margin)(marginText(margin));
}

function labelOf({ minutes, answers, claims, everything }: TimeForecast, { extends: more }: AuditPlan): Text {
  const time = m.duration(minutes);
  return everything ? (more ? m.checkRest : m.checkAll)(claims, time) : m.option(time, answers, claims);
}

function HandOver({ draw }: { draw: (use: StretchUse) => Promise<DrawnStretch> }): ReactNode {
  const t = useT();
  const info = useReview();
  const { review } = info;
  const [format, setFormat] = useState<'review' | 'xlsx'>('review');
  const save = useAction(async () => {
    let saved: Text | undefined;
    // The stretch is drawn only once she has said where to save it.
    const done = await client.saveAs(`${stemFor(t(teamMessages.auditWord))}.${format}`, async (output) => {
      const { stretch } = await draw('colleague');
      const { claims, cases } = await client.call('team.packet', { review, output, scope: 'audit', stretch });
      saved = teamMessages.packetSaved(claims, cases);
    });
    if (done && saved) toast(saved);
  });
  const sending = useSending(info, () => save.run());
  return (
    <Row gap={3} align="flex-end">
      {sending.dialog}
      <Select
        label={t(m.handAs)}
        value={format}
        onChange={setFormat}
        options={(['review', 'xlsx'] as const).map((value) => ({ value, label: t(teamMessages.formats[value]) }))}
      />
      <Button icon={Send} busy={save.busy || sending.busy} onClick={sending.begin}>
        {t(m.handOver)}
      </Button>
    </Row>
  );
}

/** Asks how long she has, and draws that much of a new audit or of the present one. */
export function TimeForm({ plan, onDrawn }: { plan: AuditPlan; onDrawn?: () => void }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const { forecasts } = plan;
  const [picked, setPicked] = useState('');
  const [seed, setSeed] = useState('');
  const usual = forecasts.findLast(({ minutes }) => minutes <= USUAL_MINUTES) ?? forecasts[0];
  const chosen = forecasts.find(({ minutes }) => String(minutes) === picked) ?? usual;
  async function draw(use: StretchUse): Promise<DrawnStretch> {
    const choice = { minutes: chosen?.minutes ?? 0, use, atOwnPace: true, seed: seed ? Number(seed) : undefined };
    const drawn = await client.call('audit.drawTimed', { review, ...choice, replace: !plan.extends });
    onDrawn?.();
    return drawn;
  }
  const drawOwn = useAction(() => draw('own'), { inline: true });
  if (!chosen) return <p>{t(m.allDecided)}</p>;
  return (
    <Stack>
      {plan.unjudgedAnswers > 0 && (
        <Notice tone="warning" action={<FinishRunButton />}>
          {t(auditMessages.unjudged(plan.unjudgedAnswers))}
        </Notice>
      )}
      <RadioGroup
        label={t(plan.extends ? m.howMuchMore : m.howLong)}
        value={String(chosen.minutes)}
        onChange={setPicked}
        options={forecasts.map((forecast) => ({
          value: String(forecast.minutes),
          label: t(labelOf(forecast, plan)),
          hint: t(precisionOf(forecast)),
        }))}
      />
      <p className="muted small">
        {t(plan.pace.measured ? m.atOwnPace : m.atUsualPace)} {t(auditMessages.marginHint)}
      </p>
      <ProblemNotice problem={drawOwn.error} />
      <Row gap={3} align="flex-end">
        {!plan.extends && (
          <TextField
            label={t(auditMessages.seed)}
            title={t(auditMessages.seedHint)}
            inputMode="numeric"
            maxLength={9}
            value={seed}
            onChange={(typed) => setSeed(typed.normalize('NFKC').replace(/\D/g, ''))}
          />
        )}
        <Button
          variant={plan.extends ? 'default' : 'primary'}
          icon={plan.extends ? Plus : Dices}
          busy={drawOwn.busy}
          onClick={() => drawOwn.run()}
        >
          {t(plan.extends ? m.addTime : auditMessages.draw)}
        </Button>
        {plan.extends && <span className="grow" />}
        {plan.extends && <HandOver draw={draw} />}
      </Row>
    </Stack>
  );
}
