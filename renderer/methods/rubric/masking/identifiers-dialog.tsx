import { type ReactNode, useState } from 'react';
import { sumOf } from '../../../../shared/collections';
import { type IdentifierKind, identifierKinds } from '../../../../shared/identifiers/kinds';
import type { IdentifierChoices, IdentifierList, MaskingOutcome } from '../../../../shared/identifiers/masking';
import { kindNames, unmaskedMessages } from '../../../../shared/identifiers/messages';
import { commonMessages } from '../../../../shared/messages/common';
import { maskScreenMessages as m } from '../../../../shared/methods/rubric/messages/mask-screen';
import { joinTexts } from '../../../../shared/text';
import { refreshReview, toast, useAction, useCall, useReview, useT } from '../../../app';
import { client } from '../../../client';
import { Button, Dialog, Loading, Notice, ProblemNotice, Row, Select, TextField } from '../../../ui';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { ChooseForAll, choiceFor, FindsTable } from './finds-table';
import { shownChoices } from './input-identifiers';

function Outcome({ outcome, onClose }: { outcome: MaskingOutcome; onClose(): void }): ReactNode {
  const t = useT();
  const done = (
    <Button variant="primary" onClick={onClose}>
      {t(commonMessages.close)}
    </Button>
  );
  return (
    <Dialog title={t(m.done(outcome.masked))} onClose={onClose} footer={done}>
      <p>{t(m.stillHeld)}</p>
      <p>{t(m.ordinaryStays)}</p>
      {outcome.inFileName && <Notice tone="warning">{t(m.inFileName)}</Notice>}
      {outcome.copies.length > 0 && (
        <Notice tone="warning" title={t(m.copies)}>
          {outcome.copies.map((path) => (
            <div key={path} className="masking-path">
              {path}
            </div>
          ))}
        </Notice>
      )}
    </Dialog>
  );
}

function Choices({ list, onClose }: { list: IdentifierList; onClose(): void }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const finds = [...list.finds, ...list.kept.filter(({ id }) => !list.finds.some((find) => find.id === id))];
  const [choices, setChoices] = useState<IdentifierChoices>({
    all: 'mask',
    each: Object.fromEntries(list.kept.map(({ id }) => [id, 'keep'])),
  });
  const [missed, setMissed] = useState<{ kind: IdentifierKind; text: string }>({ kind: 'name', text: '' });
  const [confirming, setConfirming] = useState(false);
  const [outcome, setOutcome] = useState<MaskingOutcome | null>(null);
  const also = missed.text.trim() === '' ? [] : [missed];
  const toMask = sumOf(finds, (find) => (choiceFor(find, choices) === 'keep' ? 0 : find.values)) + also.length;
  const drops = finds.some((it) => choiceFor(it, choices) === 'drop' && it.column === undefined && it.caseCount > 0);
  const apply = useAction(
    async () => {
      const decided = await client
        .call('identifiers.decide', { review, ...shownChoices(finds, choices), also })
        .finally(() => setConfirming(false));
      if (decided.masked > 0) setOutcome(decided);
      else {
        toast(m.keptToast);
        onClose();
      }
      await refreshReview();
    },
    { inline: true },
  );
  if (outcome) return <Outcome outcome={outcome} onClose={onClose} />;
  const nothingToDo = toMask === 0 && list.finds.length === 0;
  return (
    <>
      <Dialog
        wide
        title={t(m.title)}
        description={t(joinTexts([m.howMasked, m.canMiss]))}
        onClose={onClose}
        onSubmit={() => nothingToDo || apply.busy || (toMask > 0 ? setConfirming(true) : apply.run())}
        footer={
          <>
            <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
            <Button type="submit" variant="primary" busy={apply.busy} disabled={nothingToDo}>
              {t(m.apply)}
            </Button>
          </>
        }
      >
        {list.finds.length === 0 && (
          <Notice>
            {t(
              joinTexts([
                list.kept.length > 0 ? unmaskedMessages.kept(list.kept) : m.none,
                ...(list.masked > 0 ? [m.maskedSoFar(list.masked)] : []),
              ]),
            )}
          </Notice>
        )}
        {finds.length > 1 && <ChooseForAll onChange={setChoices} />}
        {finds.length > 0 && <FindsTable finds={finds} choices={choices} onChange={setChoices} />}
        <Row align="start">
          <div className="grow">
            <TextField
              label={t(m.missed)}
              hint={t(m.missedHint)}
              maxLength={300}
              value={missed.text}
              onChange={(text) => setMissed({ ...missed, text })}
            />
          </div>
          <Select
            label={t(m.missedKind)}
            value={missed.kind}
            options={identifierKinds.map((value) => ({ value, label: t(kindNames[value]) }))}
            onChange={(kind) => setMissed({ ...missed, kind })}
          />
        </Row>
        <ProblemNotice problem={apply.error} />
      </Dialog>
      {confirming && (
        <ConfirmDialog
          title={t(m.sure)}
          action={t(m.maskForGood)}
          danger
          busy={apply.busy}
          onConfirm={() => apply.run()}
          onClose={() => apply.busy || setConfirming(false)}
        >
          <p>{t(m.willRewrite(toMask))}</p>
          {drops && <p>{t(m.willDrop)}</p>}
          <p>{t(m.stillHeld)}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

/** Masks, keeps or drops the identifiers of the open review. */
export function IdentifiersDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { review } = useReview();
  // She chooses among what she was shown, so the list does not change under her.
  const { data, error } = useCall('identifiers.list', { review }, { live: false });
  if (data) return <Choices list={data} onClose={onClose} />;
  return (
    <Dialog wide title={t(m.title)} onClose={onClose}>
      {error ? <ProblemNotice problem={error} /> : <Loading label={t(unmaskedMessages.looking)} />}
    </Dialog>
  );
}
