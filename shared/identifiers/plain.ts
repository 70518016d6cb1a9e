const unusual =
  /[\uFF01-\uFF5E\u3000\u00A0\u2002-\u200A\u202F\u2010-\u2015\u2212\u2019]|(?<=[\d０-９])[ーｰ](?=[\d０-９])|\\[nrt]/g;

function plainCharacter(found: string): string {
  if (found.length === 2) return ' \n';
  if (found >= '\uFF01' && found <= '\uFF5E') return String.fromCharCode(found.charCodeAt(0) - 0xfee0);
  if (found === '\u2019') return "'";
  return found.trim() === '' ? ' ' : '-';
}

/**
 * The text with ordinary letters, digits, spaces and hyphens in place of full-width and typographic ones, and with
 * JSON's escaped line breaks as real ones. Unlike `foldWidth`, it moves no character, so places stay true.
 */
export function plainText(source: string): string {
  return source.replace(unusual, plainCharacter);
}
