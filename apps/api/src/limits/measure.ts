import {
  Kind,
  getNamedType,
  getNullableType,
  isListType,
  visit,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { ApiError } from '../errors.js';
import type { Limits } from './table.js';

export interface Measure {
  readonly roots: readonly FieldNode[];
  /** With every fragment written out. */
  readonly fields: number;
  /** The variables that shape the result, as opposed to those that only the root fields take. */
  readonly innerVariables: readonly string[];
}

/** How long a list is taken to be. Those that grow with a game's history are the ones worth asking for twice. */
const LIST_LENGTHS = new Map([
  ['notices', 1000],
  ['steps', 1000],
]);
const LIST_LENGTH = 8;
/** An alias is the only way to ask for one value many times over. */
const ALIAS_COST = 20;
const FIELD_COSTS = new Map([['log', 10_000]]);

const refusal = (reason: string): ApiError => new ApiError('BAD_USER_INPUT', `The operation ${reason}.`);

/**
 * Walks an operation with its fragments written out, and refuses it as soon as it passes a limit.
 * This comes before validation, whose cost the limits bound, so the document may be invalid.
 */
export function measure(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  fragments: ReadonlyMap<string, FragmentDefinitionNode>,
  sizes: Limits['sizes'],
): Measure {
  const roots: FieldNode[] = [];
  const innerVariables = new Set<string>();
  let [fields, aliases, cost] = [0, 0, 0];

  function walk(set: SelectionSetNode, type: GraphQLNamedType | null | undefined, depth: number, times: number): void {
    if (depth > sizes.depth) throw refusal(`is more than ${sizes.depth} fields deep`);
    for (const node of set.selections) {
      if (++fields > sizes.fields) throw refusal(`has more than ${sizes.fields} fields and fragments`);
      const inputs = [...(node.directives ?? []), ...((depth > 1 && node.kind === Kind.FIELD && node.arguments) || [])];
      for (const input of inputs) visit(input, { Variable: ({ name }) => void innerVariables.add(name.value) });
      if (node.kind === Kind.FIELD) {
        walkField(
          node,
          type && 'getFields' in type ? (type.getFields()[node.name.value] as never) : undefined,
          depth,
          times,
        );
      } else {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
        const condition = fragment?.typeCondition?.name.value;
        if (fragment) walk(fragment.selectionSet, condition ? schema.getType(condition) : type, depth, times);
      }
    }
  }

  function walkField(
    node: FieldNode,
    field: GraphQLField<unknown, unknown> | undefined,
    depth: number,
    times: number,
  ): void {
    const name = node.name.value;
    if (depth === 1 && roots.push(node) > sizes.rootFields)
      throw refusal(`has more than ${sizes.rootFields} root fields`);
    if (node.alias && ++aliases > sizes.aliases) throw refusal(`has more than ${sizes.aliases} aliases`);
    if (node.alias?.value.startsWith('__')) throw refusal('has an alias that starts with "__", which is reserved');
    cost += times * (node.alias ? ALIAS_COST : 1) * (FIELD_COSTS.get(name) ?? 1);
    if (cost > sizes.cost) throw refusal(`costs more than ${sizes.cost}: ask for fewer fields of long lists`);
    if (!node.selectionSet) return;
    const length = field && isListType(getNullableType(field.type)) ? (LIST_LENGTHS.get(name) ?? LIST_LENGTH) : 1;
    const meta = name === '__schema' ? '__Schema' : '__Type';
    walk(node.selectionSet, field ? getNamedType(field.type) : schema.getType(meta), depth + 1, times * length);
  }

  walk(operation.selectionSet, schema.getRootType(operation.operation), 1, 1);
  return { roots, fields, innerVariables: [...innerVariables] };
}
