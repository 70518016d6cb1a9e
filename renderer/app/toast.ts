import { create } from 'zustand';
import { toProblem } from '../../shared/errors';
import type { Text } from '../../shared/text';
import { keyOfText } from '../../shared/text';

interface Toast {
  id: number;
  message: Text;
  tone: 'good' | 'neutral' | 'warning' | 'bad';
}

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;
let lastId = 0;

export const useToasts = create<Toast[]>(() => []);

export function dismissToast(id: number): void {
  useToasts.setState((toasts) => toasts.filter((shown) => shown.id !== id), true);
}

/** A lasting message, as every error is, stays until it is dismissed. */
export function toast(
  message: Text,
  tone: Toast['tone'] = 'good',
  { lasting = tone === 'bad' }: { lasting?: boolean } = {},
): void {
  const id = ++lastId;
  useToasts.setState(
    (toasts) =>
      [...toasts.filter((shown) => keyOfText(shown.message) !== keyOfText(message)), { id, message, tone }].slice(
        -MOST_SHOWN,
      ),
    true,
  );
  if (!lasting) setTimeout(() => dismissToast(id), SHOWN_MS);
}

/** Good news belongs to the screen that gave it, and would cover the next one's buttons. */
export function dismissGoodNews(): void {
  useToasts.setState((toasts) => toasts.filter(({ tone }) => tone !== 'good'), true);
}

export function showError(error: unknown): void {
  toast(toProblem(error).text, 'bad');
}
