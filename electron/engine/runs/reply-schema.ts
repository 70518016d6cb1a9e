import type { Detail } from '../../../shared/model';

/** A JSON schema's object, in the strict form that every provider's schema mode accepts. */
export function objectSchema(properties: Detail): Detail {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}
