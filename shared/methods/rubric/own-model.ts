import type { Model, PanelMember } from '../../model';
import { sampledColumnOf } from './samples';

/** "openai/GPT-5" and the column "gpt_5_answer" name the same model. */
function plainName(name: string): string {
  return name.toLowerCase().replace(/^.*\/|_answer$|[^\p{L}\p{N}]/gu, '');
}

/** Whether a judge wrote these answers itself, as far as their names tell. */
export function isOwnModel(judge: PanelMember, model: Pick<Model, 'name' | 'detail'>): boolean {
  const own = [judge.id, judge.model].map(plainName).filter((name) => name !== '');
  const { model: written, displayName, version } = model.detail;
  return [sampledColumnOf(model), written, displayName, version].some(
    (name) => typeof name === 'string' && own.includes(plainName(name)),
  );
}
