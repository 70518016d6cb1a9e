import { totalOf } from '../../../results/model-report';
import type { Text } from '../../../text';
import { resultMessages } from '../messages/results';
import type { Analysis } from './analyse';

export function howMuchReviewed({ models, screened }: Analysis): Text {
  return resultMessages.reviewed(
    totalOf(models, 'decided'),
    totalOf(models, 'items'),
    totalOf(models, 'overridden'),
    screened,
  );
}
