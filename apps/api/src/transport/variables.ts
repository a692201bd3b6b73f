import { getVariableValues, type GraphQLSchema } from 'graphql';
import { ApiError } from '../errors.js';
import type { Operation } from './compile.js';

export type Variables = Readonly<Record<string, unknown>>;

/** Refuses what graphql-jit would mishandle: a misplaced null, and values by the thousand, each of which could be an error. */
export function screenVariables({ neverNull }: Operation, variables: Variables, most: number): void {
  if (countValues(variables, most) > most) {
    throw new ApiError('BAD_USER_INPUT', 'request.tooManyValues', { most });
  }
  for (const name of neverNull) {
    if (variables[name] === null) throw new ApiError('BAD_USER_INPUT', 'request.nullVariable', { name });
  }
}

/** Stops counting once it is past `most`. */
export function countValues(container: object, most: number): number {
  let count = 0;
  for (const value of Object.values(container)) {
    if (++count > most) break;
    if (typeof value === 'object' && value) count += countValues(value, most - count);
  }
  return count;
}

/** Throws BAD_USER_INPUT. */
export function coerceVariables(schema: GraphQLSchema, { definition }: Operation, variables: Variables): Variables {
  const { coerced, errors } = getVariableValues(schema, definition.variableDefinitions ?? [], variables, {
    maxErrors: 1,
  });
  if (errors) throw new ApiError('BAD_USER_INPUT', 'request.invalidVariables', { detail: String(errors[0]?.message) });
  return coerced;
}
