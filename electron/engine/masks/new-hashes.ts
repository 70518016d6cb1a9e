import { z } from 'zod';
import type { Store } from '../store/store';
import { IDENTIFIERS, type Register } from './register';
import { HASH } from './strings';

const NEW_HASHES = 'new-hashes';
const storedSchema = z.array(z.tuple([z.string(), z.string()])).catch([]);

/**
 * What masking has replaced each hash and key with, so that a packet from before it can be merged. The old ones are kept
 * only as fingerprints: with a hash of the old words, the masked words would let anyone test a guess at the name.
 */
export function readNewHashes(store: Store): Map<string, string> {
  return new Map(storedSchema.parse(store.attachment(IDENTIFIERS, NEW_HASHES)));
}

export function addNewHashes(store: Store, register: Register, changed: ReadonlyMap<string, string>): void {
  const earlier = [...readNewHashes(store)].map(([print, hash]) => [print, changed.get(hash) ?? hash] as const);
  const added = [...changed].map(([old, hash]) => [register.fingerprint('old hash', old), hash] as const);
  store.setAttachment(IDENTIFIERS, NEW_HASHES, [...new Map([...earlier, ...added])]);
}

export function withNewHashes(text: string, newHash: (old: string) => string | undefined): string {
  return text.length < 16 ? text : text.replace(HASH, (old) => newHash(old) ?? old);
}
