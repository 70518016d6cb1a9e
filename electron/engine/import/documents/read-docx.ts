import { basename } from 'node:path';
import mammoth from 'mammoth';
import { UserError } from '../../../../shared/errors';
import { evidenceMessages } from '../../../../shared/messages/evidence';
import { readBytes } from '../bytes';
import { Zip } from '../zip';

const entities: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
/** Word wraps a document that has a password in this older container. */
const compoundFile = 'd0cf11e0';

/** Mammoth writes a small, regular HTML. Table rows stay on one line, so a dose stays beside its drug. */
function toText(html: string): string {
  return html
    .replace(
      /<tr>.*?<\/tr>/gs,
      (row) =>
        `${row
          .replace(/<\/t[dh]>(?!<\/tr>)/g, ' | ')
          .replace(/<\/p><p>|<br \/>/g, ' ')
          .replace(/<[^>]*>/g, '')}\n`,
    )
    .replace(/<h([1-6])>/g, (_tag, level: string) => `${'#'.repeat(Number(level))} `)
    .replace(/<\/(p|h[1-6]|li)>|<br \/>|<[ou]l>/g, '\n')
    .replace(/<[^>]*>/g, '')
    .replace(/&(lt|gt|quot|amp);/g, (entity) => entities[entity] ?? entity);
}

/** A Word document as text with Markdown's headings. */
export async function readDocx(path: string): Promise<string> {
  const buffer = await readBytes(path);
  try {
    // Opening it refuses a zip bomb before anything is unpacked.
    await Zip.open(buffer, basename(path));
    const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
    const { value } = await mammoth.convertToHtml({ buffer }, { convertImage, includeEmbeddedStyleMap: false });
    // Without its mark, 10⁹ would read as 109.
    return toText(value.replace(/<sup>(?=[-−\d])/g, '^'));
  } catch (error) {
    if (error instanceof UserError && buffer.toString('latin1', 0, 2) === 'PK') throw error;
    const locked = buffer.toString('hex', 0, 4) === compoundFile && buffer.includes('EncryptedPackage', 0, 'utf16le');
    throw new UserError((locked ? evidenceMessages.lockedDocument : evidenceMessages.damagedDocument)(basename(path)));
  }
}
