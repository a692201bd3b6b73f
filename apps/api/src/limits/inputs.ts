import { getNullableType, isInputObjectType, isListType, type GraphQLInputType } from 'graphql';
import { ApiError } from '../errors.js';
import type { Limits } from '../limit-table.js';

interface Input {
  readonly name: string;
  readonly type: GraphQLInputType;
  readonly defaultValue?: unknown;
}

type Values = Record<string, unknown>;
type Check<T> = (value: T) => void;

const HALF_CHARACTER = /\p{Surrogate}/u;

/**
 * Compiles the check of a field's arguments: it refuses an oversized string or list, and gives an input that was
 * sent as null its default, as clients that cannot leave a field out mean it.
 */
export function inputCheck(inputs: readonly Input[], sizes: Limits['sizes']): Check<Values> {
  const checks = inputs.map((input) => ({ ...input, check: valueCheck(input.name, input.type, sizes) }));
  return (values) => {
    for (const { name, defaultValue, check } of checks) {
      const value = values[name];
      if (value != null) check(value);
      else if (defaultValue !== undefined) values[name] = structuredClone(defaultValue);
    }
  };
}

function valueCheck(name: string, wrapped: GraphQLInputType, sizes: Limits['sizes']): Check<unknown> {
  const type = getNullableType(wrapped);
  if (isInputObjectType(type)) return inputCheck(Object.values(type.getFields()), sizes) as Check<unknown>;
  if (isListType(type)) {
    const checkItem = valueCheck(name, type.ofType, sizes);
    return (list) => {
      const items = list as unknown[];
      if (items.length > sizes.listLength)
        throw new ApiError('BAD_USER_INPUT', 'request.listTooLong', { name, most: sizes.listLength });
      for (const item of items) if (item != null) checkItem(item);
    };
  }
  const most = name === 'text' || name === 'reason' ? sizes.textLength : sizes.stringLength;
  return (value) => {
    if (typeof value !== 'string') return;
    if (name === 'definition') {
      if (Buffer.byteLength(value) > sizes.definitionBytes) {
        throw new ApiError('BAD_USER_INPUT', 'request.definitionTooLong', { most: sizes.definitionBytes });
      }
    } else if (value.length > most && [...value].length > most)
      throw new ApiError('BAD_USER_INPUT', 'request.textTooLong', { name, most });
    // It would not survive being stored as UTF-8.
    if (HALF_CHARACTER.test(value)) throw new ApiError('BAD_USER_INPUT', 'request.notUnicode', { name });
  };
}
