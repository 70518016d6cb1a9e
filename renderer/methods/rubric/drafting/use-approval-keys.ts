import { useEffect } from 'react';
import { levelsOf } from '../../../../shared/methods/rubric/draft-stops';
import { nameOfPress } from '../../../features/review/keys';
import type { Approval } from './approval';

export function useApprovalKeys(approval: Approval): void {
  useEffect(() => {
    const moves: Record<string, () => void> = {
      J: () => approval.step(1),
      K: () => approval.step(-1),
      ArrowDown: () => approval.step(1),
      ArrowUp: () => approval.step(-1),
      'Shift+J': () => approval.step(1, true),
      'Shift+K': () => approval.step(-1, true),
    };
    const atLevel = (digit: string) => (): void =>
      approval.accept((stop) => {
        const level = levelsOf(stop).find((it) => it.endsWith(digit));
        return level ? { level } : null;
      });
    const commands: Record<string, () => void> = {
      A: () => approval.accept(),
      R: () => approval.reject(),
      E: () => approval.edit(),
      U: () => approval.undo(),
      'Ctrl+Z': () => approval.undo(),
      ...Object.fromEntries(['1', '2', '3', '4'].map((digit) => [digit, atLevel(digit)])),
    };

    function pressed(event: KeyboardEvent): void {
      const target = event.target instanceof Element ? event.target : document.body;
      if (event.defaultPrevented || target.matches('input, textarea, select')) return;
      if (approval.use.getState().editing || document.querySelector('dialog[open]')) return;
      const name = nameOfPress(event) ?? '';
      const action = moves[name] ?? commands[name];
      if (!action || (name.startsWith('Arrow') && target.closest('.drafts-reading'))) return;
      event.preventDefault();
      // Holding a key down repeats a move, but never a decision.
      if (!event.repeat || name in moves) action();
    }

    window.addEventListener('keydown', pressed);
    return () => window.removeEventListener('keydown', pressed);
  }, [approval]);
}
