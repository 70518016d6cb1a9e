import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import { treeMessages as m, verdictNames } from '../../../shared/methods/claim-tree/messages/review';
import { asVerdict, claimKinds, type Verdict, verdicts } from '../../../shared/methods/claim-tree/model';
import type { Span } from '../../../shared/quote';
import { useAction, useT } from '../../app';
import type { PaneProps } from '../../features/method-view';
import { useSelectedText } from '../../features/review/markdown/selection';
import { Button, Dialog, RadioGroup, TextArea } from '../../ui';

interface Draft {
  text: string;
  span: Span | null;
  ruling: Verdict | 'none';
}

export function AddClaim({ view, actions }: PaneProps): ReactNode {
  const t = useT();
  const selected = useSelectedText();
  const [draft, setDraft] = useState<Draft | null>(null);

  function begin(): void {
    const span = selected && { start: selected.start, end: selected.end };
    setDraft({ text: selected?.text ?? '', span, ruling: 'none' });
  }

  const add = useAction(async ({ text, span, ruling }: Draft) => {
    const quote = span ? (view.answer.text ?? '').slice(span.start, span.end) : '';
    const detail = { origin: 'reviewer', quote, span: span && { ...span } };
    const value = asVerdict(ruling) ?? undefined;
    if (await actions.addClaim({ kind: claimKinds.claim, text, detail, value })) setDraft(null);
  });

  return (
    <>
      <Button size="small" icon={Plus} onClick={begin}>
        {t(m.addClaim)}
      </Button>
      {draft && (
        <Dialog
          title={t(m.addClaim)}
          description={draft.span ? undefined : t(m.addClaimHint)}
          onClose={() => setDraft(null)}
          onSubmit={() => add.run(draft)}
          footer={
            <Button type="submit" variant="primary" busy={add.busy} disabled={draft.text.trim() === ''}>
              {t(commonMessages.add)}
            </Button>
          }
        >
          <TextArea
            label={t(m.claimWording)}
            value={draft.text}
            maxLength={20_000}
            onChange={(text) => setDraft({ ...draft, text })}
          />
          <RadioGroup<Draft['ruling']>
            label={t(m.yourRuling)}
            value={draft.ruling}
            options={[
              ...verdicts.map((verdict) => ({ value: verdict, label: t(verdictNames[verdict]) })),
              { value: 'none', label: t(m.leaveToModel) },
            ]}
            onChange={(ruling) => setDraft({ ...draft, ruling })}
          />
        </Dialog>
      )}
    </>
  );
}
