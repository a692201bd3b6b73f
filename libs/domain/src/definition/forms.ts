// What a schema accepts, by the shape of the value.
import { z } from 'zod';

export type Schema = z.core.$ZodType;
export type Shape = 'map' | 'list' | 'word' | 'number' | 'flag';

function unwrapped(schema: Schema): Schema[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodLazy) return unwrapped(schema.unwrap());
  return schema instanceof z.ZodUnion ? schema.options.flatMap(unwrapped) : [schema];
}

function shapeOf(schema: Schema): Shape {
  if (schema instanceof z.ZodObject || schema instanceof z.ZodRecord) return 'map';
  if (schema instanceof z.ZodArray) return 'list';
  if (schema instanceof z.ZodNumber) return 'number';
  return schema instanceof z.ZodBoolean ? 'flag' : 'word';
}

const remembered = <T>(make: (schema: Schema) => T): ((schema: Schema) => T) => {
  const made = new WeakMap<Schema, T>();
  return (schema) => made.get(schema) ?? (made.set(schema, make(schema)).get(schema) as T);
};

/** The schemas that one stands for, with no wrapper or union left. */
export const formsOf = remembered((schema): ReadonlyMap<Shape, readonly Schema[]> => {
  const forms = new Map<Shape, Schema[]>();
  for (const form of unwrapped(schema)) forms.set(shapeOf(form), [...(forms.get(shapeOf(form)) ?? []), form]);
  return forms;
});

export const keysOf = remembered((schema) => (schema instanceof z.ZodObject ? Object.keys(schema.shape) : []));

export const requiredKeysOf = remembered((schema) =>
  keysOf(schema).filter((key) => !((schema as z.ZodObject).shape[key] instanceof z.ZodOptional)),
);

/** The fewest and the most items of a list. */
export const lengthsOf = remembered((schema) => {
  const bounds = z.toJSONSchema((schema as z.ZodArray).clone({ ...(schema as z.ZodArray).def, element: z.null() }));
  return { least: bounds.minItems ?? 0, most: bounds.maxItems ?? Infinity };
});
