import { z } from 'zod';
import { definitionSchema, MERGED_SCHEMAS } from './schema.js';
import { notes } from './terms.js';

/** For editors, which complete and check a definition by it. `x-names` says what a code must name. */
export const definitionJsonSchema = (): object =>
  z.toJSONSchema(definitionSchema, {
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      const { kind, ref } = notes.get(zodSchema) ?? {};
      if (ref) jsonSchema['x-names'] = ref;
      // YAML reads `slot: 1` as a number.
      if (kind === 'code' && !ref) Object.assign(jsonSchema, { type: ['string', 'integer'] });
      if (!MERGED_SCHEMAS.some(({ shape }) => zodSchema instanceof z.ZodObject && zodSchema.shape === shape)) return;
      const { properties = {} } = jsonSchema;
      // Null takes an inherited key away.
      for (const [key, property] of Object.entries(properties)) {
        if (typeof property === 'object') {
          properties[key] = { description: property.description, anyOf: [property, { type: 'null' }] };
        }
      }
    },
  });
