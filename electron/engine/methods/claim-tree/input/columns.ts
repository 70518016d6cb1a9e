/** The names under which each column is known, the likeliest first. */
export const columnNames = {
  id: ['id', 'claim_id', 'passage_id', 'text_id', '编号', '序号', '番号'],
  claim: ['claim', 'claim_text', 'statement', '陈述', '断言', '声明', '主张', '主張'],
  text: [
    'text',
    'passage',
    'paragraph',
    'answer',
    'response',
    'content',
    '文本',
    '段落',
    '回答',
    '文章',
    '本文',
    'output',
    'model_output',
    'completion',
    'generation',
    '输出',
    '出力',
  ],
  question: ['question', 'prompt', '问题', '質問', 'input', 'instruction'],
  domain: ['domain', 'category', 'specialty', 'topic', '领域', '类别', '分类', '分野', '領域', 'カテゴリ'],
  label: ['label', 'gold', 'gold_label', 'factual', 'is_factual', '标签', '金标准', 'ラベル', '正解'],
  claims: ['claims', 'gold_claims', 'atomic_claims'],
  labels: ['labels', 'gold_labels', 'claim_labels', 'claims_labels', 'sentence_labels'],
  evidence: ['evidence'],
} as const;

export type Columns = Record<keyof typeof columnNames, number>;

export const knownNames: string[] = Object.values(columnNames).flat();
