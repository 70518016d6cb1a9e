type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

const NAMED_KEYS: Record<string, string> = {
  Enter: 'Enter',
  NumpadEnter: 'Enter',
  Space: 'Space',
  ArrowDown: 'ArrowDown',
  ArrowUp: 'ArrowUp',
};

function keyOf({ key, code, shiftKey }: Press): string | null {
  const typed = key.normalize('NFKC');
  if (/^[a-z\d?]$/i.test(typed)) return typed.toUpperCase();
  if (key === 'Enter') return key;
  // An input method reports "Process" or a kana in place of the letter, so the key's position is used.
  if (code === 'Slash' && shiftKey && !/^[ -~]$/.test(key)) return '?';
  return (
    NAMED_KEYS[code] ?? (/^[ -~]$/.test(key) && key !== ' ' ? null : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? null))
  );
}

/** Names a key press, such as "M", "Shift+J" or "Ctrl+Z", whatever the layout, Caps Lock and input method. */
export function nameOfPress(press: Press): string | null {
  const key = press.altKey ? null : keyOf(press);
  if (key === null) return null;
  // Some layouts need Shift for digits, and all need it for the question mark.
  const shift = press.shiftKey && !/^[\d?]$/.test(key);
  return `${press.ctrlKey || press.metaKey ? 'Ctrl+' : ''}${shift ? 'Shift+' : ''}${key}`;
}
