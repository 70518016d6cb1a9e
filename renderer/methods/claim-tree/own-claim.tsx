import { Pencil, TriangleAlert, UserRoundPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import { treeMessages as m } from '../../../shared/methods/claim-tree/messages/review';
import { claimKinds, nodeOf } from '../../../shared/methods/claim-tree/model';
import { useAction, useCall, useT } from '../../app';
import type { ItemContext, PaneProps } from '../../features/method-view';
import { EditPreview } from '../../features/scoring/edit-preview';
import { Badge, Button, Dialog, IconButton, TextArea } from '../../ui';

/** Names the reviewer who added a claim, and warns if the model has since listed it too. */
export function AddedBy({ info: { review }, view, item }: ItemContext): ReactNode {
  const t = useT();
  const place = { review, answerId: view.answer.id, claimId: item.claim.id };
  const added = useCall('review.history', place, { live: false }).data?.find((entry) => entry.type === 'edit');
  const twin = view.items.find(
    ({ claim }) => claim.kind === claimKinds.claim && claim.id !== item.claim.id && claim.text === item.claim.text,
  );
  return (
    <span className="tree-added">
      <Badge icon={UserRoundPen}>{t(added ? m.addedBy(added.reviewer) : m.added)}</Badge>
      {twin && (
        <Badge tone="warning" icon={TriangleAlert}>
          {t(m.countedTwice(nodeOf(twin).label))}
        </Badge>
      )}
    </span>
  );
}

function EditDialog({
  info,
  view,
  item: { claim },
  actions,
  onClose,
}: PaneProps & ItemContext & { onClose(): void }): ReactNode {
  const t = useT();
  const [text, setText] = useState(claim.text);
  const save = useAction(
    async (change: { text: string } | { retired: true }) =>
      (await actions.editClaim({ claimId: claim.id, ...change })) && onClose(),
  );
  return (
    <Dialog
      title={t(m.editClaim)}
      onClose={onClose}
      onSubmit={() => save.run({ text })}
      footer={
        <>
          <Button variant="danger" onClick={() => save.run({ retired: true })}>
            {t(commonMessages.remove)}
          </Button>
          <span className="grow" />
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={save.busy} disabled={text.trim() === ''}>
            {t(commonMessages.save)}
          </Button>
        </>
      }
    >
      <TextArea label={t(m.claimWording)} value={text} maxLength={20_000} onChange={setText} />
      {text.trim() !== claim.text && (
        <EditPreview review={info.review} answerId={view.answer.id} claim={claim} text={text} level={claim.level} />
      )}
    </Dialog>
  );
}

/** Only a claim that a reviewer added can be reworded or removed. */
export function EditOwnClaim(props: PaneProps & ItemContext): ReactNode {
  const t = useT();
  const [editing, setEditing] = useState(false);
  if (props.info.blind || nodeOf(props.item).origin !== 'reviewer') return null;
  return (
    <>
      <IconButton icon={Pencil} label={t(m.editClaim)} onClick={() => setEditing(true)} />
      {editing && <EditDialog {...props} onClose={() => setEditing(false)} />}
    </>
  );
}
