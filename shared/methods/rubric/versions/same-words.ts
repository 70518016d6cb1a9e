const plain = (text: string): string => text.replace(/\r\n?/g, '\n').trim();

/** Line endings, and space before and after, depend on the program that saved the file. */
export function sameWords(first: string, second: string): boolean {
  return plain(first) === plain(second);
}
