import {
  getNullableType,
  isIntrospectionType,
  isLeafType,
  isObjectType,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import type { Limits } from '../limit-table.js';
import { inputCheck } from '../limits/inputs.js';
import { LONG_FIELDS } from '../limits/measure.js';
import { LongText } from '../long-text.js';
import { turns } from '../turns.js';
import type { Execution } from './execution.js';

type Source = Record<string, unknown>;
type Resolve = GraphQLFieldResolver<Source, Execution>;

const isPromise = (value: unknown): value is Promise<unknown> =>
  typeof (value as Promise<unknown> | null | undefined)?.then === 'function';

/**
 * Readies a schema's fields for graphql-jit, which on its own calls no method, and reads a getter again for each
 * field below it. A scalar without arguments is left to its inline read, so it must be a property or a getter.
 */
export function prepareFields(schema: GraphQLSchema, sizes: Limits['sizes']): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const isLong = LONG_FIELDS.has(field.name);
      if (field.subscribe) {
        field.subscribe = checked(field, field.subscribe, sizes);
      } else if (field.resolve || field.args.length > 0 || isLong || !isLeafType(getNullableType(field.type))) {
        const resolve = field.resolve ?? member(field.name);
        field.resolve = checked(field, inTurn(isLong ? sliced(resolve) : resolve), sizes);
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

function checked({ args }: GraphQLField<Source, Execution>, resolve: Resolve, sizes: Limits['sizes']): Resolve {
  if (args.length === 0) return resolve;
  const check = inputCheck(args, sizes);
  return (source, values, context, info) => {
    check(values);
    return resolve(source, values, context, info);
  };
}

/** Leaves a long value to be written while the answer is being sent. */
function sliced(resolve: Resolve): Resolve {
  function slice(value: unknown, execution: Execution, info: GraphQLResolveInfo): unknown {
    if (value instanceof LongText) return execution.text(value);
    return Array.isArray(value) ? execution.list(value, info) : value;
  }
  return (source, args, execution, info) => {
    const value = resolve(source, args, execution, info);
    return isPromise(value) ? value.then((ready) => slice(ready, execution, info)) : slice(value, execution, info);
  };
}

/**
 * Many promises can resolve together, so the fields below each wait for their client's turn. This also catches a getter
 * that throws below a promise, which graphql-jit does not: the operation would hang and the process end.
 */
function inTurn(resolve: Resolve): Resolve {
  return (source, args, execution, info) => {
    const value = resolve(source, args, execution, info);
    if (!isPromise(value)) return value;
    return {
      then: (complete: (ready: unknown) => unknown, fail?: () => void) =>
        value
          .then((ready) => (turns.free ? complete(ready) : turns.wait(execution.client).then(() => complete(ready))))
          .then(undefined, fail),
    };
  };
}
