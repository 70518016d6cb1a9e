import { z } from 'zod';
import { lessonKindsSchema } from './lessons';

/** All that shapes a vote besides the case. */
export const setupSchema = z.object({
  host: z.string(),
  /** A hash of the rest of the address, which is not stored since it may hold a secret. Null where it was not recorded. */
  route: z.string().nullable(),
  /** The name that was asked for. The version that answered is the vote's `modelVersion`. */
  model: z.string(),
  /** As they were chosen, under the provider's names. What a model refused of them is in the record of the call. */
  settings: z.record(z.string(), z.unknown()),
  /** The prompt's name and version, such as "rubric/1". */
  prompt: z.string(),
  /** Null where the prompt takes no list of claims, or where it was not recorded. */
  claimsPerRequest: z.number().nullable(),
  /** Only where the judge was shown precedents or guidance. Each vote records which. */
  lessons: lessonKindsSchema.optional(),
  /** Only for votes from format 1, which recorded some settings, and of the claims in a request only how many were answered. */
  partial: z.object({ mostClaims: z.number() }).optional(),
});
export type Setup = z.infer<typeof setupSchema>;

/** A prompt's whole text, with a name in braces wherever the case's own words go. One version may have several wordings. */
export const promptSchema = z.object({ version: z.string(), text: z.string() });
export type Prompt = z.infer<typeof promptSchema>;

export const setupChanges = ['address', 'temperature', 'settings', 'prompt', 'claimsPerRequest', 'lessons'] as const;
export type SetupChange = (typeof setupChanges)[number];

/** "rubric" for "rubric/1". */
export function promptName(version: string): string {
  return version.replace(/\/[^/]*$/, '');
}

/** JSON in which the order of keys makes no difference. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

/** What is known to differ. Whatever was not recorded is not held against a vote. */
export function changesBetween(then: Setup, now: Setup): SetupChange[] {
  const names = Object.keys({ ...then.settings, ...(!then.partial && now.settings) });
  const changed = names.filter((name) => canonical(then.settings[name]) !== canonical(now.settings[name]));
  const size = now.claimsPerRequest;
  const differs: Record<SetupChange, boolean> = {
    address: now.route !== null && (then.host !== now.host || (then.route ?? now.route) !== now.route),
    temperature: changed.includes('temperature'),
    settings: changed.some((name) => name !== 'temperature'),
    prompt: then.prompt !== now.prompt,
    claimsPerRequest: size !== null && (then.partial ? then.partial.mostClaims > size : then.claimsPerRequest !== size),
    // They differ from claim to claim, so they are compared vote by vote.
    lessons: false,
  };
  return setupChanges.filter((change) => differs[change]);
}
