const LONGEST_STEM_BYTES = 180;

/** The last part of a path, as any system writes it. */
export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

export function isReviewPath(path: string): boolean {
  return /\.review$/i.test(path);
}

function bytesInUtf8(letter: string): number {
  const code = letter.codePointAt(0) ?? 0;
  return 1 + [0x80, 0x800, 0x10000].filter((first) => code >= first).length;
}

function withoutPathSyntax(name: string, replacement: string): string {
  return name.replace(/[\p{Cc}<>:"/\\|?*]/gu, replacement).replace(/^[.\s]+|(?<![.\s])[.\s]+$/g, '');
}

function shortened(stem: string): string {
  let short = '';
  let bytes = 0;
  for (const letter of stem) {
    bytes += bytesInUtf8(letter);
    if (bytes > LONGEST_STEM_BYTES) break;
    short += letter;
  }
  const isWindowsDevice = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(short);
  return isWindowsDevice ? `_${short}` : short;
}

/** A name that came from the window, made into one harmless path segment on every system. */
export function safeFileName(name: string): string {
  const [, stem = '', extension = ''] = /^(.*?)(\.\w{1,16})?$/su.exec(withoutPathSyntax(name, '_')) ?? [];
  return `${shortened(stem) || 'file'}${extension}`;
}

/** A title as the start of a file's name on every system. It may come out empty. */
export function stemFor(title: string): string {
  return shortened(withoutPathSyntax(title, ' '));
}
