const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Text as text, in HTML or SVG. Characters that neither can hold, or that reverse the words after them, become spaces. */
export function escapeMarkup(text: string): string {
  return text.replace(
    /[&<>"']|[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu,
    (character) => entities[character] ?? ' ',
  );
}
