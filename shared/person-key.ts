import { foldWidth } from './fold-width';

const spaceWithinCjk =
  /(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]) (?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}])/gu;

/** Equal for two spellings of one name: letter case, width and spacing never make another person. */
export function personKey(name: string): string {
  return foldWidth(name)
    .replace(/\p{Cf}/gu, '')
    .toUpperCase()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(spaceWithinCjk, '');
}

export function samePerson(first: string, second: string): boolean {
  return personKey(first) === personKey(second);
}
