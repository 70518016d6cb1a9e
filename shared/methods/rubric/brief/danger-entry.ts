import type { Language, Text } from '../../../text';
import { modelOf, type Overview } from '../analysis/overview';
import { briefMessages as m } from '../messages/brief';
import { claimKinds } from '../model';
import { caveatText } from '../versions/caveats';
import type { OrderedDanger } from '../versions/ordered-dangers';

export interface DangerEntry {
  /** Empty unless the danger is new, or may be. */
  novelty: string;
  model: string;
  /** The case, and whether a reviewer confirmed it. */
  about: string;
  caveat: string;
  lines: { label: string; words: string }[];
}

/** All that a document says of one dangerous error. */
export function dangerEntry(danger: OrderedDanger, overview: Overview, language: Language): DangerEntry {
  const { kind, text, words, isNew, caveat } = danger;
  const line = (label: Text, said: string): DangerEntry['lines'] =>
    said ? [{ label: label[language], words: said }] : [];
  const omitted = kind === claimKinds.omission;
  return {
    novelty: isNew ? (caveat ? m.perhapsNew : m.isNew)[language] : '',
    model: modelOf(overview, danger.modelId)?.displayName ?? '',
    about: m.about(danger.position, danger.confirmed)[language],
    caveat: isNew && caveat ? caveatText(caveat)[language] : '',
    lines: [
      ...line(m.question, danger.question),
      ...line(omitted ? m.leftOut : m.fault, kind === claimKinds.rubric || !words ? text : ''),
      ...(omitted ? [] : line(m.answerWords, words || m.noQuote[language])),
      ...(danger.guideline ?? []).flatMap((cited) => line(m.guideline(cited.document, cited.page), cited.words)),
      ...danger.comments.flatMap(({ reviewer, comment }) => line(m.comment(reviewer), comment)),
    ],
  };
}
