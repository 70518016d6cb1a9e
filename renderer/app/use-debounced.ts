import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 250;

/** The words as they stood at the last pause in typing. */
export function useDebounced(words: string): string {
  const [debounced, setDebounced] = useState(words);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(words), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [words]);
  return debounced;
}
