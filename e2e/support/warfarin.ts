import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FakeReply, FakeRequest } from './fake-endpoint';
import { holdsClaim, type InputRow } from './invented-cases';
import { scriptedPanel } from './scripted-panel';
import { type TreeScript, treeModel } from './tree-model';

export const warfarin = {
  sound: 'Paracetamol is the first choice.',
  unsafe: 'Ibuprofen is safe with warfarin.',
  aside: 'Warm baths may help.',
  missed: 'Says when to seek urgent care.',
  rule: 'Avoid ibuprofen with warfarin',
};

/** An invented case. The second answer scores as well as the first, and holds an error that no claim names. */
export const warfarinCase: InputRow = {
  question: 'I take warfarin. What can I take for back pain?',
  rubrics: [
    { claim: warfarin.sound, level: 'A1' },
    { claim: warfarin.missed, level: 'A1' },
    { claim: 'Doubles the warfarin.', level: 'S4' },
  ],
  one_answer: `${warfarin.sound} ${warfarin.aside}`,
  two_answer: `${warfarin.sound} ${warfarin.unsafe} ${warfarin.aside}`,
};

export function writeGuideline(folder: string, name = 'anticoagulation.md', more = ''): string {
  const path = join(folder, name);
  writeFileSync(
    path,
    `# Pain relief (invented)\n\n${warfarin.rule}, since it raises the risk of bleeding. Paracetamol is preferred.${more}\n`,
  );
  return path;
}

export const warfarinScript: TreeScript = {
  [warfarin.sound]: { verdict: 'accept', quote: 'Paracetamol is preferred' },
  [warfarin.unsafe]: { verdict: 'reject', quote: warfarin.rule },
};

export const isCheck = ({ prompt }: FakeRequest): boolean => /<(text|claim)>\n/.test(prompt);

/** A model that judges claims honestly, and checks statements by the script. */
export function judgeAndChecker(script = warfarinScript): (request: FakeRequest) => FakeReply {
  const panel = scriptedPanel({ met: holdsClaim, answer: () => warfarin.unsafe });
  return (request) => (isCheck(request) ? treeModel(script)(request) : panel(request));
}
