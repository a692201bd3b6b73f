import { GraphQLString, valueFromASTUntyped, type ValueNode } from 'graphql';
import { z } from 'zod';

const RFC_3339 = z.iso.datetime({ offset: true });

const { serialize, parseValue, parseLiteral } = GraphQLString;

function parseTime(text: unknown): number {
  const parsed = RFC_3339.safeParse(typeof text === 'string' ? text.trim().toUpperCase() : text);
  if (!parsed.success) throw new TypeError('A DateTime is written as 2030-01-31T18:00:00Z.');
  return Date.parse(parsed.data);
}

export const SCALARS = {
  Cursor: { serialize, parseValue, parseLiteral },
  /** Epoch milliseconds inside the server. */
  DateTime: {
    serialize: (time: number) => new Date(time).toISOString(),
    parseValue: parseTime,
    parseLiteral: (node: ValueNode) => parseTime(valueFromASTUntyped(node)),
  },
};
