import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';

/** `cases.xlsx`, then `cases (2).xlsx`, and so on. */
export function numbered(path: string, number: number): string {
  const { dir, name, ext } = parse(path);
  return number === 1 ? path : join(dir, `${name} (${number})${ext}`);
}

export function firstUnused(path: string): string {
  let number = 1;
  while (existsSync(numbered(path, number))) number++;
  return numbered(path, number);
}
