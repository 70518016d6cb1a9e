import { hash, randomBytes } from 'node:crypto';

/** 16 hex digits. Stored hashes decide which votes still count, so this must never change. */
export function hashOf(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 16);
}

/** Starts with a letter, so that a spreadsheet never takes it for a number. */
export function newKey(): string {
  return `k${randomBytes(8).toString('hex')}`;
}
