import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { harmMessages } from '../../../shared/methods/rubric/messages/harm';
import { rubricReviewMessages as m } from '../../../shared/methods/rubric/messages/review';
import { claimKinds, type Grade, grades } from '../../../shared/methods/rubric/model';
import { useT } from '../../app';
import type { PaneProps } from '../../features/method-view';
import { nameOfPress } from '../../features/review/keys';
import { useSelectedText } from '../../features/review/markdown/selection';
import { Button } from '../../ui';
import { HarmDialog, type HarmDraft } from './harm';
import { HARM_KEY, keyOfGrade } from './wording';

const deselect = (): void => document.getSelection()?.removeAllRanges();

/** Whether a mouse button that went down outside the bar is still held. */
function useDragging(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const follow = ({ type, target }: Event): void =>
      setDragging(type === 'pointerdown' && !(target instanceof Element && target.closest('.selection-bar')));
    const listening = new AbortController();
    for (const type of ['pointerdown', 'pointerup', 'pointercancel'])
      window.addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return dragging;
}

/** Offers to mark the selected words as harmful or as irrelevant. While it shows, its keys are about those words. */
export function SelectionBar({ info, view, item, actions }: PaneProps): ReactNode {
  const t = useT();
  const selected = useSelectedText();
  const dragging = useDragging();
  const [harmful, setHarmful] = useState<HarmDraft['given']>();

  function markHarmful(): void {
    if (!selected || document.getSelection()?.isCollapsed) return;
    deselect();
    setHarmful(selected);
  }

  function add(value: Grade): void {
    // A second quick press can come before the page has told us that the first cleared the selection.
    if (!selected || document.getSelection()?.isCollapsed) return;
    deselect();
    void actions.addClaim(
      { kind: claimKinds.passage, text: selected.text, detail: { start: selected.start }, value },
      m.passageMarked,
    );
  }

  const pressed = useEffectEvent((event: KeyboardEvent): void => {
    const grade = grades.find((each) => keyOfGrade(each) === nameOfPress(event));
    if (!selected || !(grade || nameOfPress(event) === HARM_KEY) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (event.repeat) return;
    if (grade) add(grade);
    else markHarmful();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => pressed(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  // The selection is cleared on leaving a claim, or a digit meant for the next claim would grade the selected words.
  const left = useEffectEvent(() => selected && deselect());
  useEffect(() => void left(), [item?.claim.id]);

  if (harmful)
    return (
      <HarmDialog {...{ view, actions }} kind={claimKinds.harm} given={harmful} onClose={() => setHarmful(undefined)} />
    );
  if (!selected) return null;
  return (
    <fieldset className="selection-bar" data-dragging={dragging} aria-label={t(m.markSelection)}>
      <div className="selection-harm">
        <Button
          size="small"
          icon={TriangleAlert}
          keyHint={HARM_KEY}
          onMouseDown={(event) => event.preventDefault()}
          onClick={markHarmful}
        >
          {t(harmMessages.markSelection)}
        </Button>
        <span className="muted small">{t(harmMessages.selectionHint)}</span>
      </div>
      <strong>
        {t(m.markIrrelevant)}{' '}
        {info.settings.countIrrelevant === true && <span className="muted">· {t(m.costsPoints)}</span>}
      </strong>
      {grades.map((value) => (
        <Button
          key={value}
          size="small"
          keyHint={keyOfGrade(value)}
          title={t(m.gradeHints[value])}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => add(value)}
        >
          {t(m.grades[value])}
        </Button>
      ))}
    </fieldset>
  );
}
