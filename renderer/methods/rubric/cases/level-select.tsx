import type { ReactNode } from 'react';
import { rubricReviewMessages } from '../../../../shared/methods/rubric/messages/review';
import { rubricSettingsSchema } from '../../../../shared/methods/rubric/model';
import { useReview, useT } from '../../../app';
import { Select } from '../../../ui';

export function usePoints(): Record<string, number> {
  return rubricSettingsSchema.parse(useReview().settings).points;
}

interface Props {
  label: string;
  value: string;
  disabled?: boolean;
  onChange(level: string): void;
}

export function LevelSelect(props: Props): ReactNode {
  const t = useT();
  const points = usePoints();
  const options = [...new Set([...Object.keys(points), props.value])].map((value) => {
    const meaning = rubricReviewMessages.levels.get(value);
    return { value, label: meaning ? `${value} ${t(meaning)}` : value || '–' };
  });
  return <Select hideLabel options={options} {...props} />;
}
