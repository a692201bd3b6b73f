import { z } from 'zod';
import type { Lang } from '#words';
import { helpFor, type HelpKey } from './help.js';
import { definitionSchema, MERGED_SCHEMAS } from './schema.js';
import { notes } from './terms.js';

const unworded = (): object =>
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

/** For editors, which complete and check a definition by it. `x-names` says what a code must name. */
export const definitionJsonSchema = (lang: Lang = 'EN'): object =>
  JSON.parse(JSON.stringify(unworded()), (key, value: unknown) =>
    key === 'description' && typeof value === 'string' ? helpFor(value as HelpKey, lang) : value,
  ) as object;
