import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PacketOptions, PacketSize } from '../../../shared/api/team';
import { stemFor } from '../../../shared/file-names';
import { handMessages } from '../../../shared/messages/hand';
import { teamMessages as m } from '../../../shared/messages/team';
import { toast, useAction, useReview, useT } from '../../app';
import { client } from '../../client';
import { Button, Checkbox, ProblemNotice, RadioGroup, Row, Section, Select, TextField } from '../../ui';
import { useMethodView } from '../method-views';
import { SendingNotice } from '../privacy/unmasked-notice';

const MOST_PARTS = 20;
type Format = keyof typeof m.formats;

function numbers(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

export function PacketForm({ hasAudit }: { hasAudit: boolean }): ReactNode {
  const t = useT();
  const info = useReview();
  const { Audit } = useMethodView(info.method);
  const { blind: canBeBlind, sheets } = info.packets;
  const [format, setFormat] = useState<Format>('review');
  const [options, setOptions] = useState<PacketOptions>({
    scope: hasAudit ? 'audit' : 'all',
    part: 1,
    parts: 2,
    blind: canBeBlind,
    reviewer: '',
  });
  const change = (changes: Partial<PacketOptions>): void => setOptions({ ...options, ...changes });
  const { scope, part, parts } = options;

  const save = useAction(
    async () => {
      const what = { all: t(m.packetWord), part: t(m.partOf(part, parts)), audit: t(m.auditWord) }[scope];
      // A review is often named after its models, which a blind packet's name must not give away.
      const name = options.blind ? what : `${info.title} (${what})`;
      const sizes: PacketSize[] = [];
      const saved = await client.saveAs(`${stemFor(name)}.${format}`, async (output) =>
        sizes.push(await client.call('team.packet', { review: info.review, output, ...options })),
      );
      if (saved) for (const { claims, cases } of sizes) toast(m.packetSaved(claims, cases));
    },
    { inline: true },
  );

  return (
    <Section card title={t(m.packetTitle)}>
      <RadioGroup
        label={t(m.scope)}
        value={scope}
        onChange={(value) => change({ scope: value })}
        options={[
          { value: 'all', label: t(m.scopes.all) },
          { value: 'part', label: t(m.scopes.part), disabled: info.cases < 2 },
          ...(Audit && !info.byHand
            ? [
                {
                  value: 'audit' as const,
                  label: t(m.scopes.audit),
                  disabled: !hasAudit,
                  hint: !hasAudit && t(m.drawFirst),
                },
              ]
            : []),
        ]}
      />
      {scope === 'part' && (
        <Row gap={3}>
          <Select
            label={t(m.parts)}
            value={String(parts)}
            onChange={(value) => change({ parts: Number(value), part: Math.min(part, Number(value)) })}
            options={numbers(2, Math.min(MOST_PARTS, info.cases)).map((count) => ({
              value: String(count),
              label: t(m.partCount(count)),
            }))}
          />
          <Select
            label={t(m.part)}
            value={String(part)}
            onChange={(value) => change({ part: Number(value) })}
            options={numbers(1, parts).map((each) => ({ value: String(each), label: t(m.partOf(each, parts)) }))}
          />
        </Row>
      )}
      {sheets && (
        <RadioGroup
          label={t(m.format)}
          value={format}
          onChange={(value: Format) => setFormat(value)}
          options={(['review', 'xlsx'] as const).map((value) => ({
            value,
            label: t(m.formats[value]),
            hint: t(m.formatHints[value]),
          }))}
        />
      )}
      {format === 'xlsx' && (
        <TextField label={t(m.colleague)} value={options.reviewer} onChange={(reviewer) => change({ reviewer })} />
      )}
      {canBeBlind && (
        <Checkbox
          label={t(m.blind)}
          hint={t(info.byHand ? handMessages.packetHint : m.blindHint)}
          checked={options.blind}
          disabled={info.blind !== null}
          onChange={(blind) => change({ blind })}
        />
      )}
      <SendingNotice info={info} />
      <ProblemNotice problem={save.error} />
      <Row>
        <Button variant="primary" icon={Send} busy={save.busy} disabled={info.localOnly} onClick={() => save.run()}>
          {t(m.savePacket)}
        </Button>
      </Row>
    </Section>
  );
}
