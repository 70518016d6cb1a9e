import { createHash } from 'node:crypto';
import { UserError } from '../../../../shared/errors';
import { customPreset, type Preset, presets } from '../../../../shared/judges/presets';
import { setupMessages } from '../../../../shared/messages/judges';

/** `place` names where the address came from. The address itself is never repeated, since it may hold a password. */
export function parseAddress(address: string, place: string): URL {
  const url = URL.canParse(address.trim()) ? new URL(address.trim()) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password) {
    throw new UserError(setupMessages.badAddress(place));
  }
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, '');
  url.hash = '';
  return url;
}

export function isLoopback(url: URL): boolean {
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(url.hostname);
}

/** Who receives the text. Ollama passes the prompts of its cloud models on, though its own address is local. */
export function recipientOf(url: URL, model: string): { host: string; route: string; local: boolean } {
  const local = isLoopback(url);
  const route = createHash('sha256').update(url.pathname).digest('hex').slice(0, 8);
  return local && /:(.*-)?cloud$/i.test(model)
    ? { host: 'ollama.com', route, local: false }
    : { host: url.host, route, local };
}

/** Ollama's own API lies beside its OpenAI-compatible one. */
export function ollamaAddress(url: URL, route: 'ps' | 'tags'): URL {
  return new URL(`${url.origin}${url.pathname.replace(/\/(v1)?$/, '')}/api/${route}`);
}

export function belongsTo(url: URL, preset: Preset): boolean {
  if (url.protocol === 'https:' && preset.hosts?.test(url.hostname)) return true;
  return preset.urls.some((address) => {
    const known = new URL(address);
    return preset.local ? isLoopback(url) && url.port === known.port : url.origin === known.origin;
  });
}

export function presetAt(url: URL): Preset {
  return presets.find((preset) => belongsTo(url, preset)) ?? customPreset;
}

/** Pasted keys often carry a line break. One with a space or a full-width character inside cannot be sent. */
export function cleanKey(key: string | undefined): string | undefined {
  const trimmed = key?.trim();
  if (trimmed && !/^[\x21-\x7e]+$/.test(trimmed)) throw new UserError(setupMessages.badKey);
  return trimmed || undefined;
}

const SHORTEST_REAL_KEY = 12;

/** The key to take out of replies. Shorter ones are placeholders such as "ollama", which a reply may rightly contain. */
export function secretOf(key: string | undefined): string | undefined {
  return key && key.length >= SHORTEST_REAL_KEY ? key : undefined;
}
