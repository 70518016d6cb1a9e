import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import { useApp } from '../../app';
import { DOUBLE_PRESS_MS } from '../../ui/act-once';
import { nameOfPress } from './keys';
import type { Sight } from './session/cursor';
import type { ReviewSession } from './session/session';

const TYPING = 'textarea, input:not([type=checkbox], [type=radio])';
const PRESSABLE = 'button, summary, a, input';
const SCROLL_SHARE = 0.8;

function scrollAnswer(direction: 1 | -1): void {
  const pane = document.querySelector('.review-reading');
  pane?.scrollBy({ top: direction * pane.clientHeight * SCROLL_SHARE });
}

/** What is typed after C while earlier keys are still being saved. It is a comment, so its letters decide nothing. */
interface TypedAhead {
  text: string;
  ended: boolean;
}

function beginComment(session: ReviewSession, typed: TypedAhead): void {
  // The box of the claim that is now current must be on screen before it can take the focus.
  flushSync(() => session.cursor.ensureCurrentClaim());
  const box = document.querySelector<HTMLTextAreaElement>('.comment-box textarea');
  const { view, claimId } = session.cursor.state;
  if (!box || !view || claimId === null) return;
  const text = box.value + typed.text;
  if (typed.text) flushSync(() => session.drafts.write({ answerId: view.answer.id, claimId, text }));
  if (typed.ended) session.saveComments({ asked: true });
  else {
    box.focus();
    box.setSelectionRange(text.length, text.length);
  }
}

export function useReviewKeys(session: ReviewSession, showHistory: () => void): void {
  useEffect(() => {
    let typedAhead: TypedAhead | null = null;
    let lastEnter: { at: number; sight: Sight } | null = null;

    /** A quick series of Enters confirms only what was on screen when it began, however fast the next answer loads. */
    function sightAtEnter(): Sight {
      const at = performance.now();
      const sight = lastEnter && at - lastEnter.at < DOUBLE_PRESS_MS ? lastEnter.sight : session.cursor.sight;
      lastEnter = { at, sight };
      return sight;
    }

    function comment(): void {
      const { sight } = session.cursor;
      const typed = { text: '', ended: false };
      typedAhead = typed;
      void session.actionQueue.add(
        () => {
          if (typedAhead === typed) typedAhead = null;
          session.cursor.returnTo(sight);
          beginComment(session, typed);
        },
        { independent: true },
      );
    }

    function typeAhead(typed: TypedAhead, { key }: KeyboardEvent): void {
      if (key.length === 1) typed.text += key;
      if (key === 'Backspace') typed.text = typed.text.slice(0, -1);
      typed.ended = key === 'Enter' || key === 'Escape';
      if (typed.ended) typedAhead = null;
    }

    const moves: Record<string, () => unknown> = {
      J: () => session.step(1),
      K: () => session.step(-1),
      ArrowDown: () => session.step(1),
      ArrowUp: () => session.step(-1),
      'Shift+J': () => session.stepAnswer(1),
      'Shift+K': () => session.stepAnswer(-1),
      Space: () => scrollAnswer(1),
      'Shift+Space': () => scrollAnswer(-1),
    };
    const commands: Record<string, () => unknown> = {
      Enter: () => session.confirm(sightAtEnter()),
      'Shift+Enter': () => session.confirmRest(sightAtEnter()),
      U: () => session.withdraw(),
      F: () => session.toggleFlag(),
      C: comment,
      H: () => flushSync(showHistory),
      '?': () => flushSync(() => useApp.setState({ showingKeys: true })),
      'Ctrl+Z': () => session.undoOrRedo('review.undo'),
      'Ctrl+Shift+Z': () => session.undoOrRedo('review.redo'),
      'Ctrl+Y': () => session.undoOrRedo('review.redo'),
    };

    function pressed(event: KeyboardEvent): void {
      const target = event.target instanceof Element ? event.target : document.body;
      if (event.defaultPrevented || target.matches(TYPING) || document.querySelector('dialog[open]')) return;
      if (typedAhead !== null) {
        typeAhead(typedAhead, event);
        event.preventDefault();
        return;
      }
      const name = nameOfPress(event);
      if (name === null || !session.cursor.state.scope) return;
      if (/^(Enter|Space)$/.test(name) && target.matches(PRESSABLE)) return;
      if (/^(Arrow|Space)/.test(name) && target.closest('.review-reading, input, select')) return;
      const action = moves[name] ?? commands[name] ?? (name.length === 1 ? () => session.decideByKey(name) : undefined);
      if (!action) return;
      event.preventDefault();
      if (!name.endsWith('Enter')) lastEnter = null;
      // Holding a key down repeats a move, but never a decision.
      if (!event.repeat || name in moves) action();
    }

    window.addEventListener('keydown', pressed);
    return () => window.removeEventListener('keydown', pressed);
  }, [session, showHistory]);
}
