import {
  getNullableType,
  isIntrospectionType,
  isLeafType,
  isObjectType,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLSchema,
} from 'graphql';
import { inputCheck } from '../limits/inputs.js';
import type { Limits } from '../limit-table.js';

type Source = Record<string, unknown>;
type Resolve = GraphQLFieldResolver<Source, unknown>;

/**
 * Readies a schema's fields for graphql-jit, which on its own calls no method, and reads a getter again for each
 * field below it. A scalar without arguments is left to its inline read, so it must be a property or a getter.
 */
export function prepareFields(schema: GraphQLSchema, sizes: Limits['sizes']): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      if (field.subscribe) {
        field.subscribe = checked(field, field.subscribe, sizes);
      } else if (field.resolve || field.args.length > 0 || !isLeafType(getNullableType(field.type))) {
        field.resolve = checked(field, contained(field.resolve ?? member(field.name)), sizes);
      }
    }
  }
  return schema;
}

function member(name: string): Resolve {
  return (source, args) => {
    const value = source[name];
    return typeof value === 'function' ? value.call(source, args) : value;
  };
}

function checked({ args }: GraphQLField<Source, unknown>, resolve: Resolve, sizes: Limits['sizes']): Resolve {
  if (args.length === 0) return resolve;
  const check = inputCheck(args, sizes);
  return (source, values, context, info) => {
    check(values);
    return resolve(source, values, context, info);
  };
}

/** graphql-jit does not catch a getter that throws below a promise: the operation would hang and the process end. */
function contained(resolve: Resolve): Resolve {
  return (source, args, context, info) => {
    const value = resolve(source, args, context, info) as Promise<unknown> | null | undefined;
    if (typeof value?.then !== 'function') return value;
    return { then: (complete: () => void, fail: () => void) => value.then(complete).then(undefined, fail) };
  };
}
