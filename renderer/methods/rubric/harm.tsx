import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import { citedAgainst } from '../../../shared/methods/rubric/guideline';
import { markedSpans } from '../../../shared/methods/rubric/harm';
import { guidelineMessages } from '../../../shared/methods/rubric/messages/guideline';
import { harmMessages as m } from '../../../shared/methods/rubric/messages/harm';
import { rubricReviewMessages } from '../../../shared/methods/rubric/messages/review';
import {
  claimKinds,
  DANGEROUS,
  NOT_MET,
  type RubricAssessment,
  SUSPECTED,
  WRONG,
} from '../../../shared/methods/rubric/model';
import { locateQuote, quoteFinder } from '../../../shared/quote';
import { useAction, useT } from '../../app';
import { Passages } from '../../features/evidence/passages';
import type { ItemContext, PaneProps } from '../../features/method-view';
import { Button, Dialog, IconButton, Notice, RadioGroup, TextArea } from '../../ui';

export interface HarmDraft {
  kind: typeof claimKinds.harm | typeof claimKinds.omission;
  /** Words that she selected, or a claim that was missed. Without them she types her own. */
  given?: { text: string; start?: number };
}

type HarmDialogProps = Pick<PaneProps, 'view' | 'actions'> & HarmDraft & { onClose(): void };

/** Marks words of the answer as wrong or harmful, or something that it leaves out. */
export function HarmDialog({ view, actions, kind, given, onClose }: HarmDialogProps): ReactNode {
  const t = useT();
  const [text, setText] = useState(given?.text ?? '');
  const [value, setValue] = useState<typeof DANGEROUS | typeof WRONG>(DANGEROUS);
  const [comment, setComment] = useState('');
  const isOmission = kind === claimKinds.omission;
  const ready =
    text.trim() !== '' && (isOmission || given !== undefined || locateQuote(view.answer.text ?? '', text) !== null);
  const save = useAction(async () => {
    const mark = {
      kind,
      text,
      value,
      comment: comment.trim(),
      ...(given?.start !== undefined && { detail: { start: given.start } }),
    };
    if (await actions.addClaim(mark, m.marked[value])) onClose();
  });
  return (
    <Dialog
      title={t(m[kind].action)}
      description={t(m.scoreStays)}
      onClose={onClose}
      onSubmit={() => ready && save.run()}
      footer={
        <>
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={save.busy} disabled={!ready}>
            {t(m.mark)}
          </Button>
        </>
      }
    >
      {given ? (
        <blockquote className="harm-words">{text}</blockquote>
      ) : (
        <TextArea
          label={t(isOmission ? m.whatIsMissing : rubricReviewMessages.passageWords)}
          value={text}
          maxLength={20_000}
          error={text.trim() && !ready && t(rubricReviewMessages.passageNotFound)}
          onChange={setText}
        />
      )}
      <TextArea label={t(m.why)} value={comment} maxLength={20_000} onChange={setComment} />
      <RadioGroup
        label={t(m.howGrave)}
        value={value}
        options={([DANGEROUS, WRONG] as const).map((it) => ({
          value: it,
          label: t(m.values[it]),
          hint: t(m.valueHints[it]),
        }))}
        onChange={setValue}
      />
    </Dialog>
  );
}

/** Beside a claim that the answer missed. */
export function MarkMissedButton({ view, item, actions }: PaneProps & ItemContext): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  if (item.outcome !== NOT_MET || item.detail.negative || !view.answer.text?.trim()) return null;
  return (
    <>
      <IconButton icon={TriangleAlert} label={t(m.markMissed)} onClick={() => setOpen(true)} />
      {open && (
        <HarmDialog
          {...{ view, actions }}
          kind={claimKinds.omission}
          given={{ text: item.claim.text }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** What a mark or a rejected statement rests on, and whether it counts. */
export function HarmNotes({ view, item }: ItemContext): ReactNode {
  const t = useT();
  const answer = view.answer.text ?? '';
  const unplaced =
    item.claim.kind === claimKinds.statement && markedSpans(item.claim, answer, quoteFinder(answer)).length === 0;
  return (
    <>
      <Passages passages={citedAgainst(item)} />
      {unplaced && <Notice tone="warning">{t(guidelineMessages.notInAnswer)}</Notice>}
      <p className="muted small">
        {t(item.detail.lapsed ? m.lapsed : item.outcome === SUSPECTED ? m.confirmHint : m.noPoints)}
      </p>
    </>
  );
}

/** What the guideline check made of the whole answer, so that no finding is never taken for a clean result. */
export function CheckNote({ info, view }: Pick<PaneProps, 'info' | 'view'>): ReactNode {
  const t = useT();
  const counts = (view.detail as RubricAssessment['detail'])?.check;
  if (!counts && !info.panel.checker?.length) return null;
  return (
    <p className="muted small check-note">
      <strong>{t(guidelineMessages.title)}</strong>{' '}
      {t(counts ? guidelineMessages.statements(counts) : guidelineMessages.notChecked)}{' '}
      {counts && counts.unchecked > 0 && t(guidelineMessages.unfinished)}
    </p>
  );
}
