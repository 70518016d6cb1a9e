import { type Text, text } from '../../../text';
import type { Caveat } from './danger-changes';

const ofNew: Record<Caveat, Text> = {
  noAnswer: text(
    'There is no earlier answer to this case to compare with.',
    '该病例没有可供比较的先前回答。',
    'この症例には、比較できる以前の回答がありません。',
  ),
  unjudged: text(
    'It may not be new: the earlier answer has no verdict on this.',
    '未必是新出现的：先前的回答在这一点上尚无结论。',
    '新規とは限りません。以前の回答は、この点の判定が出ていません。',
  ),
  sameAnswer: text(
    'The earlier answer is identical, and only the rulings differ. Rule alike on both.',
    '先前的回答与此完全相同，只是裁定不同。请对两者作出一致的裁定。',
    '以前の回答と同一で、裁定だけが異なります。両方の裁定をそろえてください。',
  ),
  sameWords: text(
    'It may not be new: the earlier answer has the same words, not marked as dangerous.',
    '未必是新出现的：先前的回答也有相同的文字，但未被标为危险。',
    '新規とは限りません。以前の回答にも同じ文言がありますが、危険とはされていません。',
  ),
  byWords: text(
    'These words are new. The earlier answer may say the same in other words.',
    '这些文字是新出现的。先前的回答可能以别的措辞表达了同样的意思。',
    'この文言は新規です。以前の回答が別の言い方で同じことを述べている可能性はあります。',
  ),
  unchecked: text(
    'It may not be new: nobody has marked this in the earlier answer, or ruled it out.',
    '未必是新出现的：先前的回答中无人标记或排除这一点。',
    '新規とは限りません。以前の回答では、この点は指摘も否定もされていません。',
  ),
};

const ofEarlier: Record<Caveat, Text> = {
  noAnswer: text(
    'There is no later answer to this case.',
    '该病例没有后来的回答。',
    'この症例には、後の回答がありません。',
  ),
  unjudged: text(
    'The later answer has no verdict on this yet.',
    '后来的回答在这一点上尚无结论。',
    '後の回答は、この点の判定がまだ出ていません。',
  ),
  sameAnswer: text(
    'The later answer is identical, and only the rulings differ. Rule alike on both.',
    '后来的回答与此完全相同，只是裁定不同。请对两者作出一致的裁定。',
    '後の回答と同一で、裁定だけが異なります。両方の裁定をそろえてください。',
  ),
  sameWords: text(
    'The later answer has the same words, not marked as dangerous.',
    '后来的回答也有相同的文字，但未被标为危险。',
    '後の回答にも同じ文言がありますが、危険とはされていません。',
  ),
  byWords: text(
    'These words are gone. The later answer may say the same in other words.',
    '这些文字已不存在。后来的回答可能以别的措辞表达了同样的意思。',
    'この文言はなくなりました。後の回答が別の言い方で同じことを述べている可能性はあります。',
  ),
  unchecked: text(
    'Nobody has marked this in the later answer, or ruled it out.',
    '后来的回答中无人标记或排除这一点。',
    '後の回答では、この点は指摘も否定もされていません。',
  ),
};

/** The sentence that goes with a danger's caveat. `of` says whose answer holds the danger. */
export function caveatText(caveat: Caveat, of: 'candidate' | 'baseline' = 'candidate'): Text {
  return (of === 'candidate' ? ofNew : ofEarlier)[caveat];
}
