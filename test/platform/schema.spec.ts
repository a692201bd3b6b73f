import { readFileSync } from 'node:fs';
import {
  buildClientSchema,
  buildSchema,
  getIntrospectionQuery,
  isEnumType,
  isIntrospectionType,
  lexicographicSortSchema,
  printSchema,
  type GraphQLSchema,
} from 'graphql';
import { startTestServer } from '../kit/index.js';

let served: GraphQLSchema;
beforeAll(async () => {
  const server = await startTestServer();
  served = buildClientSchema(await server.admin.request(getIntrospectionQuery()).finally(server.close));
});

test('schema.graphql is what the server serves (if not, `npm run schema`)', () => {
  const written = buildSchema(readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'));
  expect(printSchema(lexicographicSortSchema(written))).toBe(printSchema(lexicographicSortSchema(served)));
});

test('every type, field and enum value is described', () => {
  const types = Object.values(served.getTypeMap()).filter((type) => !isIntrospectionType(type));
  const undescribed = types.flatMap((type) => {
    const members = isEnumType(type) ? type.getValues() : 'getFields' in type ? Object.values(type.getFields()) : [];
    return [type, ...members].filter((part) => !part.description?.trim()).map((part) => `${type.name}: ${part.name}`);
  });
  expect(undescribed).toEqual([]);
});
