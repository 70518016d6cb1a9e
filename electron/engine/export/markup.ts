const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Text as text, in HTML or SVG. Characters that neither can hold become spaces. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']|[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu, (character) => entities[character] ?? ' ');
}
