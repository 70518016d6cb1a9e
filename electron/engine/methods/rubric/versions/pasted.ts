import { UserError } from '../../../../../shared/errors';
import { addScreenMessages } from '../../../../../shared/methods/rubric/messages/versions-screen';
import { type Addition, type AdditionRequest, PASTED } from '../../../../../shared/methods/rubric/versions/calls';
import { type Text, text } from '../../../../../shared/text';

const { pasted } = addScreenMessages;

const translated = ({ en, zh, ja }: Text): Text =>
  text(en, zh.replace(PASTED, pasted.zh), ja.replace(PASTED, pasted.ja));

/** The readers' messages hold a file's name as it is. The name that stands for pasted text is ours to translate. */
export async function namingPasted({ path }: AdditionRequest, read: () => Promise<Addition>): Promise<Addition> {
  if (path !== undefined) return read();
  try {
    const { obstacle, notices, ...rest } = await read();
    return {
      ...rest,
      obstacle: obstacle && translated(obstacle),
      notices: notices.map((notice) => ({ ...notice, text: translated(notice.text) })),
    };
  } catch (error) {
    throw error instanceof UserError ? new UserError(translated(error.text), error.kind, error.code) : error;
  }
}
