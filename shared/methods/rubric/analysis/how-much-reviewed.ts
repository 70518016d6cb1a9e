import { totalOf } from '../../../results/model-report';
import type { Text } from '../../../text';
import { byHandMessages } from '../messages/by-hand';
import { resultMessages } from '../messages/results';
import type { Analysis } from './analyse';

export function howMuchReviewed({ models, screened }: Analysis): Text {
  if (models.every(({ judgesScore, overridden }) => judgesScore === null && overridden === 0))
    return byHandMessages.reviewed(totalOf(models, 'decided'), totalOf(models, 'items'), screened);
  return resultMessages.reviewed(
    totalOf(models, 'decided'),
    totalOf(models, 'items'),
    totalOf(models, 'overridden'),
    screened,
  );
}
