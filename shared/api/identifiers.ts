import type { IdentifierList } from '../identifiers/masking';
import { blindSafe, call, review } from './call';

export const identifierListCalls = {
  /** The likely patient identifiers that a review holds, its history included. */
  'identifiers.list': call({ review }, blindSafe).returns<IdentifierList>(),
};
