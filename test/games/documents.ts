import { buildSchema, getNamedType, type GraphQLNamedType, isInterfaceType, isObjectType } from 'graphql';
import { readTypeDefs } from '../../apps/api/src/transport/type-defs.js';

export const schema = buildSchema(readTypeDefs());

/** Its times follow the clock, so no two reads agree. */
const MOVING = ['setDeadline'];

export function selectAll(type: GraphQLNamedType, without: readonly string[] = []): string {
  if (isInterfaceType(type)) {
    const shared = Object.keys(type.getFields());
    const kinds = schema.getPossibleTypes(type).map((kind) => [kind.name, selectAll(kind, shared)]);
    const own = kinds.filter(([, fields]) => fields).map(([name, fields]) => `... on ${name} { ${fields} }`);
    return ['__typename', ...shared, ...own].join(' ');
  }
  if (!isObjectType(type)) return '';
  const fields = Object.values(type.getFields()).filter(({ name }) => !without.includes(name));
  return fields
    .map(({ name, type: held }) => {
      const inner = getNamedType(held);
      const below = inner.name === 'Notice' ? '__typename cursor text' : selectAll(inner, MOVING);
      return below ? `${name} { ${below} }` : name;
    })
    .join(' ');
}

/** Taken from the schema, so that a new field is tested from the day that it is added. */
export const NOTICE = selectAll(schema.getType('Notice')!);
export const VIEW = selectAll(schema.getType('GameView')!);

export function mutation(command: string, fields = 'id') {
  const { type } = schema.getMutationType()!.getFields()[command]!.args[0]!;
  return `mutation ($input: ${type}) { result: ${command}(input: $input) { ${fields} } }`;
}

const watching = (operation: string, fields: string) =>
  `${operation} ($id: ID!, $seat: Int, $joinCode: String) { game(id: $id, seat: $seat, joinCode: $joinCode) { ${fields} } }`;

export const viewQuery = (fields: string) => watching('query', fields);
export const viewSubscription = (fields: string) => watching('subscription', fields);

export const noticeSubscription = (fields = NOTICE) =>
  `subscription ($id: ID!, $after: Cursor, $seat: Int, $joinCode: String) {
    notices(gameId: $id, after: $after, seat: $seat, joinCode: $joinCode) { ${fields} } }`;
