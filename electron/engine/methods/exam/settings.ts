export type ExamSettings = {
  /** The names of the sittings that a run asks for. Null is all of them. */
  only: string[] | null;
};

export function examSettings(stored: unknown): ExamSettings {
  const { only } = stored as { only?: unknown };
  return { only: Array.isArray(only) ? only.map(String) : null };
}
