import type { ReactNode } from 'react';
import { addScreenMessages } from '../../../../shared/methods/rubric/messages/versions-screen';
import { displayNameOf } from '../../../../shared/model-label';
import { useT } from '../../../app';
import type { PaneProps } from '../../../features/method-view';
import { Notice } from '../../../ui';

export function SameAsNotice({ info, view }: Pick<PaneProps, 'info' | 'view'>): ReactNode {
  const t = useT();
  const twin = info.models.find(({ id }) => id === view.answer.detail.sameAs);
  return twin && <Notice>{t(addScreenMessages.sameAs(displayNameOf(twin)))}</Notice>;
}
