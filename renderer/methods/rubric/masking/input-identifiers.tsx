import type { ReactNode } from 'react';
import { sumOf } from '../../../../shared/collections';
import type { Find, IdentifierChoices } from '../../../../shared/identifiers/masking';
import { maskScreenMessages as m } from '../../../../shared/methods/rubric/messages/mask-screen';
import { joinTexts } from '../../../../shared/text';
import { useT } from '../../../app';
import { Section } from '../../../ui';
import { ChooseForAll, choiceFor, FindsTable } from './finds-table';

/** What is sent with the input: a choice for each find that she was shown, and for no other. */
export function shownChoices(finds: readonly Find[], choices: IdentifierChoices): IdentifierChoices | undefined {
  if (finds.length === 0) return undefined;
  return { each: Object.fromEntries(finds.map((find) => [find.id, choiceFor(find, choices)])) };
}

export function masksAny(finds: readonly Find[], choices: IdentifierChoices): boolean {
  return finds.some((find) => choiceFor(find, choices) !== 'keep');
}

interface InputIdentifiersProps {
  finds: readonly Find[];
  choices: IdentifierChoices;
  /** The input goes into a review that exists. */
  adding?: boolean;
  onChange(choices: IdentifierChoices): void;
}

/** The identifiers in a file that is about to be read into a review. */
export function InputIdentifiers({ adding = false, ...props }: InputIdentifiersProps): ReactNode {
  const t = useT();
  if (props.finds.length === 0) return null;
  return (
    <Section
      title={t(m.titleWith(sumOf(props.finds, ({ values }) => values)))}
      description={t(joinTexts([m.howMasked, adding ? m.atAdding : m.atImport, m.canMiss]))}
      actions={<ChooseForAll onChange={props.onChange} />}
    >
      <FindsTable {...props} />
    </Section>
  );
}
