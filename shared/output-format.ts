import { UserError } from './errors';
import { fileNameOf } from './file-names';
import { exportMessages } from './messages/export';

/** The format that a file's name asks for: its extension in lower case, without the dot. */
export function formatOf(path: string): string {
  return /.\.([^.]*)$/s.exec(fileNameOf(path))?.[1]?.toLowerCase() ?? '';
}

export function unknownFormat(output: string, known: readonly string[]): UserError {
  return new UserError(exportMessages.unknownFormat(output, known.map((format) => `.${format}`).join(', ')));
}

export function checkFormat(output: string, known: readonly string[]): void {
  if (!known.includes(formatOf(output))) throw unknownFormat(output, known);
}
