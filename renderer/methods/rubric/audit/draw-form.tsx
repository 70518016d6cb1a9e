import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AuditPreview } from '../../../../shared/methods/rubric/audit/calls';
import { auditMessages as m } from '../../../../shared/methods/rubric/messages/audit';
import { decimal, percent } from '../../../../shared/statistics/format';
import type { Text } from '../../../../shared/text';
import { codeOf } from '../../../../shared/text';
import { useAction, useCall, useReview, useT } from '../../../app';
import { client } from '../../../client';
import { FinishRunButton } from '../../../features/judges/finish-run-button';
import { NothingJudged } from '../../../features/judges/nothing-judged';
import { Button, Loaded, Notice, ProblemNotice, RadioGroup, Row, Stack, TextField } from '../../../ui';

/** An interval with a wider margin covers more than half of the scale. */
const USEFUL_MARGIN = 0.25;

function precisionOf(margin: number): Text {
  if (margin === 0) return m.exact;
  return (margin > USEFUL_MARGIN ? m.tooWide : m.margin)(decimal(margin, margin < 0.01 ? 3 : 2));
}

function Choices({ preview }: { preview: AuditPreview }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const [share, setShare] = useState(preview.share);
  const [seed, setSeed] = useState('');
  const draw = useAction(
    () => client.call('audit.draw', { review, share, seed: seed ? Number(seed) : undefined, replace: true }),
    {
      inline: true,
    },
  );
  return (
    <Stack>
      {preview.unjudgedAnswers > 0 && (
        <Notice tone="warning" action={<FinishRunButton />}>
          {t(m.unjudged(preview.unjudgedAnswers))}
        </Notice>
      )}
      <p>{t(m.frame(preview.openClaims, preview.decidedClaims))}</p>
      <RadioGroup
        label={t(m.howMany)}
        value={String(share)}
        onChange={(value) => setShare(Number(value))}
        options={preview.forecasts.map(({ share, decisions, margin }) => ({
          value: String(share),
          label: t(m.option(percent(share), decisions)),
          hint: t(precisionOf(margin)),
        }))}
      />
      <p className="muted small">{t(m.marginHint)}</p>
      <ProblemNotice problem={draw.error} />
      <Row gap={3} align="flex-end">
        <TextField
          label={t(m.seed)}
          title={t(m.seedHint)}
          inputMode="numeric"
          maxLength={9}
          value={seed}
          onChange={(typed) => setSeed(typed.normalize('NFKC').replace(/\D/g, ''))}
        />
        <Button variant="primary" icon={Dices} busy={draw.busy} onClick={() => draw.run()}>
          {t(m.draw)}
        </Button>
      </Row>
    </Stack>
  );
}

export function DrawForm(): ReactNode {
  const preview = useCall('audit.preview', { review: useReview().review });
  if (preview.error?.code === codeOf(m.nothingJudged)) {
    return <NothingJudged icon={Dices} hint={m.nothingJudged} />;
  }
  return <Loaded state={preview}>{(data) => <Choices preview={data} />}</Loaded>;
}
