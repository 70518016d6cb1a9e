import { createContext, useContext } from 'react';
import { UserError } from '../../shared/errors';
import { shellMessages } from '../../shared/messages/shell';
import type { MethodView } from './method-view';

/** Every method's view. They are handed in at the start, so that no shared screen imports a method. */
export const MethodViews = createContext<readonly MethodView[]>([]);

export function useMethodViews(): readonly MethodView[] {
  return useContext(MethodViews);
}

export function useMethodView(id: string): MethodView {
  const view = useMethodViews().find((it) => it.id === id);
  if (!view) throw new UserError(shellMessages.unknownMethod(id));
  return view;
}
