/** A process id means something on one computer only, and a folder may be shared by several. */
const stemFor = (computer: string): string => `second-opinion-${computer.replace(/[^\p{L}\p{N}]/gu, '').slice(0, 64)}-`;

/** Starts the name of each temporary file and folder, so that a later process can tell whether its maker has ended. */
export function temporaryPrefix(computer: string, pid: number): string {
  return `${stemFor(computer)}${pid}-`;
}

/** The id of the process on `computer` that made this temporary file or folder, hidden or not. Null for any other name. */
export function makerOf(name: string, computer: string): number | null {
  const pid = new RegExp(`^\\.?${stemFor(computer)}(\\d+)-`).exec(name)?.[1];
  return pid ? Number(pid) : null;
}
