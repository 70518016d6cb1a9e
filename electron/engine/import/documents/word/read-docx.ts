import { basename } from 'node:path';
import { UserError } from '../../../../../shared/errors';
import { evidenceMessages } from '../../../../../shared/messages/evidence';
import { typographyPlaces } from '../../../../../shared/messages/typography';
import type { Notice } from '../../../../../shared/model';
import { readBytes } from '../../bytes';
import { Doubts } from '../../typography/doubts';
import { relationsOf } from '../../xlsx-parts';
import { allNamed, childOf, readXmlTree, type XmlElement } from '../../xml-tree';
import { Zip } from '../../zip';
import { BodyReader } from './body';
import { Numbering } from './numbering';
import { Styles } from './styles';

/** A Word document as text with Markdown's headings. Converters drop symbol fonts, list numbers and equations. */
export async function readDocx(path: string): Promise<{ text: string; notices: Notice[] }> {
  const name = basename(path);
  const bytes = await readBytes(path);
  if (bytes.toString('latin1', 0, 2) !== 'PK') {
    const locked = bytes.includes('EncryptedPackage', 0, 'utf16le');
    throw new UserError((locked ? evidenceMessages.lockedDocument : evidenceMessages.damagedDocument)(name));
  }
  const zip = await Zip.open(bytes, name);
  const main = (await relationsOf(zip, '')).find(({ type }) => type === 'officeDocument')?.part ?? 'word/document.xml';
  const body = childOf(await readXmlTree(zip, main), 'document', 'body');
  if (!body) throw new UserError(evidenceMessages.damagedDocument(name));

  const relations = await relationsOf(zip, main);
  const part = (type: string): Promise<XmlElement> =>
    readXmlTree(zip, relations.find((relation) => relation.type === type)?.part ?? `word/${type}.xml`);
  const notes = new Map<string, XmlElement>();
  for (const kind of ['footnote', 'endnote'])
    for (const note of allNamed(await part(`${kind}s`), kind)) notes.set(`${kind} ${note.attributes.id}`, note);
  const styles = new Styles(await part('styles'));
  const doubts = new Doubts<string>();
  const text = new BodyReader(styles, new Numbering(await part('numbering'), styles), notes, doubts).read(body);
  return { text, notices: doubts.notices((openings) => typographyPlaces.words(name, openings)) };
}
