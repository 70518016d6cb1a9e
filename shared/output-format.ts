import { UserError } from './errors';
import { fileNameOf } from './file-names';
import { exportMessages } from './messages/export';

/** The format that a file's name asks for: its extension in lower case, without the dot. */
export function formatOf(path: string): string {
  return /.\.([^.]*)$/s.exec(fileNameOf(path))?.[1]?.toLowerCase() ?? '';
}

function unknownFormat(output: string, known: readonly string[]): UserError {
  return new UserError(exportMessages.unknownFormat(output, known.map((format) => `.${format}`).join(', ')));
}

export function checkFormat(output: string, known: readonly string[]): void {
  if (!known.includes(formatOf(output))) throw unknownFormat(output, known);
}

/** The writer for the format that `output` asks for. An error offers the formats in `known`. */
export function writerFor<Writer>(
  output: string,
  writers: Readonly<Record<string, Writer>>,
  known: readonly string[] = Object.keys(writers),
): Writer {
  const format = formatOf(output);
  const writer = Object.hasOwn(writers, format) ? writers[format] : undefined;
  if (!writer) throw unknownFormat(output, known);
  return writer;
}
