import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AuditPreview } from '../../../shared/api/audit';
import { auditMessages as m } from '../../../shared/messages/audit';
import { decimal, percent } from '../../../shared/statistics/format';
import { useAction, useCall, useReview, useT } from '../../app';
import { client } from '../../client';
import { Button, Loaded, ProblemNotice, RadioGroup, Row, Stack, TextField } from '../../ui';

function Choices({ preview }: { preview: AuditPreview }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const [share, setShare] = useState(preview.share);
  const [seed, setSeed] = useState('');
  const draw = useAction(() => client.call('audit.draw', { review, share, seed: seed ? Number(seed) : undefined }), {
    inline: true,
  });
  return (
    <Stack>
      <p>{t(m.frame(preview.openClaims, preview.decidedClaims))}</p>
      <RadioGroup
        label={t(m.howMany)}
        value={String(share)}
        onChange={(value) => setShare(Number(value))}
        options={preview.forecasts.map(({ share, decisions, margin }) => ({
          value: String(share),
          label: t(m.option(percent(share), decisions)),
          hint: t(margin === 0 ? m.exact : m.margin(decimal(margin, margin < 0.01 ? 3 : 2))),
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
  return <Loaded state={preview}>{(data) => <Choices preview={data} />}</Loaded>;
}
