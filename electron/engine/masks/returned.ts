import { entry } from '../../../shared/collections';
import { maskingMessages } from '../../../shared/messages/masking';
import type { Text } from '../../../shared/text';
import type { Store } from '../store/store';
import { readNewHashes, withNewHashes } from './new-hashes';
import { Register, readRegister } from './register';
import { mapStrings } from './strings';

/** A colleague's work as it would be had her copy been masked too: it fits the new hashes, and brings no value back. */
export function maskReturned<Work extends { warnings: Text[] }>(work: Work, store: Store, dataFolder: string): Work {
  const register = new Register(readRegister(store), dataFolder);
  if (register.count === 0) return work;
  const [stored, looked] = [readNewHashes(store), new Map<string, string>()];
  const newHash = (old: string): string =>
    entry(looked, old, () => stored.get(register.fingerprint('old hash', old)) ?? old);
  let held = false;
  const masked = mapStrings(work, (text) => {
    const clean = register.mask(text);
    held ||= clean !== text;
    return withNewHashes(clean, newHash);
  });
  const warnings = [
    ...(held || [...looked].some(([old, hash]) => old !== hash) ? [maskingMessages.returnedMasked] : []),
    ...(stored.size > 0 && register.foreign.size > 0 ? [maskingMessages.maskedElsewhere] : []),
  ];
  return { ...masked, warnings: [...work.warnings, ...warnings] };
}
