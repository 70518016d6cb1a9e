import { coded, counted, formatCount, text } from '../text';

export const maskingMessages = coded('masking', {
  working: text('Masking patient identifiers', '正在遮盖患者身份信息', '患者の識別情報をマスクしています'),
  packet: text(
    'A packet cannot be masked, since its decisions would no longer fit the review that it came from. Ask the sender to mask that review and send a new packet.',
    '无法遮盖任务包，否则其中的判定将无法并回原评审。请让发送者遮盖原评审后重新发送。',
    'パケットはマスクできません。判定が元のレビューに合わなくなるためです。送り主に、元のレビューをマスクして送り直すよう依頼してください。',
  ),
  rubricOnly: text(
    'Only a rubric review can be masked. Remove the identifiers from the input file, and import it as a new review.',
    '只有按评分细则的评审可以遮盖。请从输入文件中删去身份信息，再导入为新的评审。',
    'マスクできるのはルーブリックのレビューだけです。入力ファイルから識別情報を除き、新しいレビューとして取り込んでください。',
  ),
  batchWaiting: text(
    'A batch of this review is with a provider, and its replies would bring the identifiers back. Collect or cancel the batch, and then mask.',
    '本评审有一个批次仍在服务商处，其回复会把身份信息带回来。请先收取或取消该批次，再进行遮盖。',
    'このレビューのバッチがプロバイダーで処理中で、その応答から識別情報が戻ってしまいます。バッチを回収するか取り消してから、マスクしてください。',
  ),
  changedMeanwhile: text(
    'The review changed while its identifiers were being read, so nothing was masked. Try again.',
    '读取身份信息期间评审发生了变化，因此未作遮盖。请重试。',
    '識別情報の読み取り中にレビューが変更されたため、マスクしていません。もう一度お試しください。',
  ),
  notFound: (words: string) =>
    text(
      `“${words}” was not found as an identifier in this review, so nothing was changed. Check its spelling. Words that may be a dose or an everyday word must be edited in their case.`,
      `本评审中未找到作为身份信息的“${words}”，因此未作更改。请检查写法。可能是剂量或常用词的文字，请在病例中直接编辑。`,
      `「${words}」はこのレビューに識別情報として見つからなかったため、何も変更していません。表記を確認してください。用量や一般の語と紛らわしいものは、症例を直接編集してください。`,
    ),
  wouldChange: (position: number) =>
    text(
      `Masking would change a verdict or a score in case ${position}, so nothing was masked. Keep or edit that case's identifiers, and mask the others.`,
      `遮盖会改变病例 ${position} 的结论或得分，因此未作遮盖。请保留或编辑该病例的身份信息，再遮盖其余部分。`,
      `マスクすると症例 ${position} の判定またはスコアが変わるため、マスクしていません。その症例の識別情報は残すか編集し、ほかをマスクしてください。`,
    ),
  casesDropped: (count: number) =>
    text(
      `${counted(count, 'case')} with patient identifiers ${count === 1 ? 'was' : 'were'} left out, as you chose.`,
      `已按您的选择略去 ${formatCount(count)} 个含患者身份信息的病例。`,
      `選択に従い、患者の識別情報を含む症例 ${formatCount(count)} 件を除外しました。`,
    ),
  returnedMasked: text(
    'This file holds patient identifiers that you have masked. They are masked as it is merged, and the file itself still holds them.',
    '此文件含有您已遮盖的患者身份信息。合并时会一并遮盖，但该文件本身仍含有这些信息。',
    'このファイルには、マスク済みの患者の識別情報が含まれています。統合時にマスクされますが、ファイル自体には残ります。',
  ),
  maskedElsewhere: text(
    'This review was masked on another computer, and only that one can fit in work from a copy made before the masking, or mask its comments. If this file is that old, merge it there.',
    '本评审是在另一台电脑上遮盖的。遮盖之前的副本中的工作只能在那台电脑上正确合并，其中的评论也只能在那里遮盖。如果此文件早于遮盖，请在那台电脑上合并。',
    'このレビューは別のコンピューターでマスクされました。マスク前のコピーでの作業を正しく統合し、コメントをマスクできるのは、そのコンピューターだけです。マスク前のファイルなら、そちらで統合してください。',
  ),
});
