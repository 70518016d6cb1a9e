import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import { byHandMessages } from '../../../shared/methods/rubric/messages/by-hand';
import { rubricReviewMessages as m } from '../../../shared/methods/rubric/messages/review';
import { claimKinds, type Grade, grades, rubricSettingsSchema } from '../../../shared/methods/rubric/model';
import type { Claim } from '../../../shared/model';
import { locateQuote } from '../../../shared/quote';
import { useAction, useT } from '../../app';
import type { Action } from '../../app/use-action';
import type { PaneProps } from '../../features/method-view';
import { EditPreview } from '../../features/scoring/edit-preview';
import { Button, Dialog, NumberField, RadioGroup, Select, TextArea } from '../../ui';

type DialogProps = PaneProps & { onClose(): void };

/** Closes the dialog only once the change is saved, so that a failure loses no typing. */
function useSave(onClose: () => void): Action<[() => Promise<boolean>]> {
  return useAction(async (change: () => Promise<boolean>) => (await change()) && onClose());
}

/** Edits or retires a claim of the rubric, or adds one when `claim` is null. */
export function ClaimDialog({ info, view, actions, claim, onClose }: DialogProps & { claim: Claim | null }): ReactNode {
  const t = useT();
  const { points, scoring } = rubricSettingsSchema.parse(info.settings);
  const [text, setText] = useState(claim?.text ?? '');
  const [level, setLevel] = useState(claim?.level ?? 'A2');
  const [ownPoints, setOwnPoints] = useState<number | null>(1);
  const save = useSave(onClose);
  const levelled = scoring === 'gaps';
  const levels = [...new Set([...Object.keys(points), ...info.levels, level])].sort();
  const change = (): Promise<boolean> =>
    claim
      ? actions.editClaim({ claimId: claim.id, text, level: levelled && level ? level : undefined })
      : actions.addClaim({
          kind: claimKinds.rubric,
          text,
          ...(levelled ? { level } : { detail: { points: ownPoints } }),
        });
  return (
    <Dialog
      title={t(claim ? m.editClaim : m.addClaim)}
      description={t((info.byHand ? byHandMessages : m)[claim ? 'editClaimHint' : 'addClaimHint'])}
      onClose={onClose}
      onSubmit={() => save.run(change)}
      footer={
        <>
          {claim && (
            <Button
              variant="danger"
              onClick={() => save.run(() => actions.editClaim({ claimId: claim.id, retired: true }))}
            >
              {t(m.retire)}
            </Button>
          )}
          <span className="grow" />
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={save.busy} disabled={!text.trim() || ownPoints === null}>
            {t(claim ? commonMessages.save : commonMessages.add)}
          </Button>
        </>
      }
    >
      <TextArea label={t(m.claimText)} value={text} maxLength={20_000} onChange={setText} />
      {levelled && (
        <Select
          label={t(commonMessages.level)}
          value={level}
          options={levels.map((value) => ({
            value,
            label: t(m.levelWorth(value, Object.hasOwn(points, value) ? (points[value] ?? 0) : 0)),
          }))}
          onChange={setLevel}
        />
      )}
      {claim && <EditPreview review={info.review} answerId={view.answer.id} {...{ claim, text, level }} />}
      {!levelled && !claim && (
        <NumberField
          label={t(commonMessages.points)}
          hint={t(m.negativePoints)}
          value={ownPoints}
          onChange={setOwnPoints}
        />
      )}
    </Dialog>
  );
}

/** Marks a passage by its words, for a reviewer who cannot select them with a mouse. */
export function PassageDialog({ view, actions, onClose }: DialogProps): ReactNode {
  const t = useT();
  const [text, setText] = useState('');
  const [value, setValue] = useState<Grade>('S1');
  const save = useSave(onClose);
  const found = locateQuote(view.answer.text ?? '', text) !== null;
  return (
    <Dialog
      title={t(m.addPassage)}
      description={t(m.addPassageHint)}
      onClose={onClose}
      onSubmit={() =>
        found && save.run(() => actions.addClaim({ kind: claimKinds.passage, text, value }, m.passageMarked))
      }
      footer={
        <>
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={save.busy} disabled={!found}>
            {t(commonMessages.add)}
          </Button>
        </>
      }
    >
      <TextArea
        label={t(m.passageWords)}
        value={text}
        maxLength={20_000}
        error={text.trim() && !found && t(m.passageNotFound)}
        onChange={setText}
      />
      <RadioGroup
        label={t(m.grade)}
        value={value}
        options={grades.map((grade) => ({ value: grade, label: t(m.grades[grade]), hint: t(m.gradeHints[grade]) }))}
        onChange={setValue}
      />
    </Dialog>
  );
}
