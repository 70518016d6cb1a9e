import { type ReactNode, useState } from 'react';
import type { Input } from '../../../shared/api';
import { scoringScreenMessages as m } from '../../../shared/messages/scoring-screen';
import type { Text } from '../../../shared/text';
import { refreshReview, useReview, useT } from '../../app';
import { client } from '../../client';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Warnings } from '../../ui/notice-lists';

type Settings = Input<'review.setSettings'>['settings'];

interface SettingsChange {
  /** Resolves to false if she cancels. */
  apply(settings: Settings): Promise<boolean>;
  dialog: ReactNode;
}

/** Changes the open review's settings, asking first where that touches a score, a vote or a decision. */
export function useSettingsChange(): SettingsChange {
  const t = useT();
  const { review } = useReview();
  const [question, setQuestion] = useState<{ warnings: Text[]; answer(agreed: boolean): void } | null>(null);

  async function apply(settings: Settings): Promise<boolean> {
    const { warnings } = await client.call('scoring.previewSettings', { review, settings });
    const agreed = warnings.length === 0 || (await new Promise<boolean>((answer) => setQuestion({ warnings, answer })));
    setQuestion(null);
    if (!agreed) return false;
    await client.call('review.setSettings', { review, settings });
    await refreshReview();
    return true;
  }

  const dialog = question && (
    <ConfirmDialog
      title={t(m.confirm)}
      action={t(m.apply)}
      onConfirm={() => question.answer(true)}
      onClose={() => question.answer(false)}
    >
      <Warnings warnings={question.warnings} />
      <p className="muted">{t(m.canUndo)}</p>
    </ConfirmDialog>
  );
  return { apply, dialog };
}
