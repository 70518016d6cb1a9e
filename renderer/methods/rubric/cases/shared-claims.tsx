import './case-dialogs.css';
import { ListPlus, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import type { SharedEdit } from '../../../../shared/methods/rubric/cases/calls';
import { caseScreenMessages as m } from '../../../../shared/methods/rubric/messages/cases-screen';
import { ensureReviewer, localeOf, useAction, useCall, useReview, useT } from '../../../app';
import { useDebounced } from '../../../app/use-debounced';
import { client } from '../../../client';
import { Badge, Button, Dialog, IconButton, ProblemNotice, TextField } from '../../../ui';
import { EditEffectNotice } from './edit-effect';
import { LevelSelect } from './level-select';

type Draft = SharedEdit & { text: string; level: string };
const blank: Draft = { text: '', level: 'A2' };

function SharedDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const { data: claims = [] } = useCall('cases.shared', { review });
  const [draft, setDraft] = useState(blank);
  const text = useDebounced(draft.text.trim());
  const previewed = draft.key && text ? { review, ...draft, text } : null;
  const effect = useCall('cases.previewShare', previewed, { live: false, keepPrevious: true }).data;
  const save = useAction(
    async () => {
      if (!(await ensureReviewer())) return;
      await client.call('cases.share', { review, ...draft });
      setDraft(blank);
    },
    { inline: true },
  );
  const written = draft.text.trim() !== '';
  return (
    <Dialog
      wide
      title={t(m.sharedTitle)}
      description={t(m.sharedHint)}
      onClose={onClose}
      onSubmit={() => written && !save.busy && save.run()}
      footer={
        <>
          <Button onClick={() => (draft.key ? setDraft(blank) : onClose())}>
            {t(draft.key ? commonMessages.cancel : commonMessages.close)}
          </Button>
          <Button type="submit" variant={draft.retired ? 'danger' : 'primary'} busy={save.busy} disabled={!written}>
            {t(draft.retired ? m.retireInAll : draft.key ? commonMessages.save : m.addToAll)}
          </Button>
        </>
      }
    >
      {claims.length > 0 && (
        <ol className="case-claims">
          {claims.map((claim, index) => (
            <li key={claim.key} className="case-claim-fixed" aria-current={claim.key === draft.key || undefined}>
              <Badge>{claim.level}</Badge>
              <span className="grow" lang={localeOf(claim.text)}>
                {claim.text}
              </span>
              <IconButton icon={Pencil} label={t(m.editClaim(index + 1))} onClick={() => setDraft(claim)} />
              <IconButton
                icon={Trash2}
                label={t(m.retireClaim(index + 1))}
                onClick={() => setDraft({ ...claim, retired: true })}
              />
            </li>
          ))}
        </ol>
      )}
      <div className="case-shared">
        <TextField
          label={t(draft.key ? m.chosenShared : m.newShared)}
          maxLength={20_000}
          placeholder={t(m.sharedExample)}
          disabled={draft.retired}
          value={draft.text}
          onChange={(typed) => setDraft({ ...draft, text: typed })}
        />
        <LevelSelect
          label={t(commonMessages.level)}
          value={draft.level}
          disabled={draft.retired}
          onChange={(level) => setDraft({ ...draft, level })}
        />
      </div>
      <EditEffectNotice effect={effect} />
      <ProblemNotice problem={save.error} />
    </Dialog>
  );
}

export function SharedClaimsButton(): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={ListPlus} onClick={() => setOpen(true)}>
        {t(m.sharedTitle)}
      </Button>
      {open && <SharedDialog onClose={() => setOpen(false)} />}
    </>
  );
}
