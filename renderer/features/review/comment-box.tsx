import { type KeyboardEvent, type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import { useApp, useT } from '../../app';
import { TextArea } from '../../ui';
import { useSession } from './session/session';

const PAUSE_MS = 2500;

/** Saves itself: on Enter, on leaving it and after a pause in typing. */
export function CommentBox({
  answerId,
  claimId,
  saved,
}: {
  answerId: number;
  claimId: number;
  saved: string;
}): ReactNode {
  const t = useT();
  const session = useSession();
  const named = useApp((state) => state.preferences.reviewer !== '');
  const draft = useStore(session.drafts.store, (drafts) =>
    drafts.find((each) => each.answerId === answerId && each.claimId === claimId),
  );

  useEffect(() => {
    // Saving would ask for the reviewer's name, in a dialog that interrupts her typing.
    if (!draft || !named) return;
    const timer = setTimeout(() => session.saveComments(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, named, session]);

  // A box that is taken off the screen, or whose window closes, gets no blur.
  useEffect(() => {
    const save = (): void => session.saveComments();
    window.addEventListener('beforeunload', save);
    return () => {
      window.removeEventListener('beforeunload', save);
      save();
    };
  }, [session]);

  function pressed(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const leaves = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
    if (!leaves || event.nativeEvent.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    if (event.key === 'Enter') session.saveComments({ asked: true });
    event.currentTarget.blur();
  }

  return (
    <div className="comment-box">
      <TextArea
        label={t(m.comment)}
        hideLabel
        rows={1}
        maxLength={20_000}
        placeholder={t(m.commentPlaceholder)}
        value={draft?.text ?? saved}
        hint={draft && t(m.commentUnsaved)}
        onChange={(text) => session.drafts.write({ answerId, claimId, text })}
        onBlur={() => session.saveComments()}
        onKeyDown={pressed}
      />
    </div>
  );
}
