import { GraphQLScalarType, GraphQLString } from 'graphql';
import { z } from 'zod';

const RFC_3339 = z.iso.datetime({ offset: true });

export const SCALARS = {
  Cursor: new GraphQLScalarType({
    name: 'Cursor',
    serialize: GraphQLString.serialize,
    parseValue: GraphQLString.parseValue,
    parseLiteral: GraphQLString.parseLiteral,
  }),
  /** Epoch milliseconds inside the server. */
  DateTime: new GraphQLScalarType<number, string>({
    name: 'DateTime',
    serialize: (time) => new Date(time as number).toISOString(),
    parseValue(text) {
      const parsed = RFC_3339.safeParse(typeof text === 'string' ? text.trim().toUpperCase() : text);
      if (!parsed.success) throw new TypeError('A DateTime is written as 2030-01-31T18:00:00Z.');
      return Date.parse(parsed.data);
    },
  }),
};
