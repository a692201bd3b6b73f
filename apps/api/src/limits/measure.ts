import {
  Kind,
  getNamedType,
  getNullableType,
  isInterfaceType,
  isListType,
  isObjectType,
  visit,
  type ASTNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { ApiError } from '../errors.js';
import type { Limits } from '../limit-table.js';

/** Where in the result a selection lands. */
interface Place {
  /** None if the document is invalid here. */
  readonly type: GraphQLNamedType | null | undefined;
  readonly path: string;
  /** The same, in the fields' own names. */
  readonly source: string;
  /** Whether it lies in one of the `LARGE_FIELDS`. */
  readonly isLarge: boolean;
  readonly depth: number;
  /** How many objects are taken to be here. */
  readonly times: number;
}

const LIST_LENGTH = 8;
/** These grow with a game's history, or can take megabytes. A list is taken to be so long, until its true length is known and paid for. */
export const LONG_FIELDS = new Map([
  ['notices', 1000],
  ['steps', 1000],
  ['dispatches', 1000],
  ['claims', LIST_LENGTH],
  ['evidence', LIST_LENGTH],
  ['setups', LIST_LENGTH],
  ['log', 1],
  ['gameLog', 1],
]);
/** These grow with a ruleset, a table or a series, up to 300 kB. They are written in one go, so few copies are allowed. */
const LARGE_FIELDS = new Set([
  ...['dossiers', 'moves', 'orders', 'withheld', 'powers', 'rulings'],
  ...['roles', 'abilities', 'setups', 'guises', 'faults'],
  ...['standings', 'organiserNames', 'struck'],
]);
/** These take long to work out, or to send. Any other field costs 1. */
const FIELD_COSTS = new Map([
  ['log', 10_000],
  ['gameLog', 10_000],
  ['definition', 10_000],
  ['replay', 10_000],
  ['checkRuleset', 20_000],
  ['previewRuleset', 20_000],
  ['publishRuleset', 20_000],
  ['lean', 20_000],
  // Each setup has those of every role.
  ['Settings.guises', 300],
]);
/** An alias is the only way to ask for one value many times over. Root fields have a limit of their own. */
const ALIAS_COST = 20;

/**
 * Walks an operation with its fragments written out, and refuses it as soon as it passes a limit.
 * This comes before validation, whose cost the limits bound, so the document may be invalid.
 */
export class Measure {
  readonly roots: FieldNode[] = [];
  readonly usedFragments = new Set<string>();
  /** Those that shape the result, as opposed to those that only the root fields take. */
  readonly innerVariables = new Set<string>();
  /** Its size once compiled. A field that calls a resolver is twice as large, and one on an interface is repeated for each type. */
  weight = 0;
  fields = 0;
  cost = 0;
  /** The part of its cost that lies in long lists. */
  listsCost = 0;
  /** What one item of each long list costs. */
  readonly itemCosts = new Map<FieldNode, number>();
  hasDirective = false;
  hasRootDirective = false;
  /** Whether its answer may be far larger than its cost says. */
  mayBeLarge = false;
  private aliases = 0;
  private readonly repeats = new Map<string, number>();
  /** By `Place.source`. */
  private readonly copies = new Map<string, { roots: Set<string | undefined>; paths: number }>();

  constructor(
    private readonly schema: GraphQLSchema,
    operation: OperationDefinitionNode,
    private readonly fragments: readonly FragmentDefinitionNode[],
    private readonly sizes: Limits['sizes'],
  ) {
    const type = schema.getRootType(operation.operation);
    this.walk(operation.selectionSet, { type, path: '', source: '', isLarge: false, depth: 1, times: 1 });
  }

  private walk({ selections }: SelectionSetNode, place: Place): void {
    const { depth, fields } = this.sizes;
    if (place.depth > depth) throw new ApiError('BAD_USER_INPUT', 'request.tooDeep', { most: depth });
    for (const node of selections) {
      if (++this.fields > fields) throw new ApiError('BAD_USER_INPUT', 'request.tooManyFields', { most: fields });
      this.noteVariables(node.directives);
      this.hasDirective ||= Boolean(node.directives?.length);
      this.hasRootDirective ||= Boolean(node.directives?.length) && place.depth === 1;
      if (node.kind === Kind.FIELD) {
        this.walkField(node, place);
        continue;
      }
      if (node.kind === Kind.FRAGMENT_SPREAD) this.usedFragments.add(node.name.value);
      const fragment =
        node.kind === Kind.INLINE_FRAGMENT ? node : this.fragments.find(({ name }) => name.value === node.name.value);
      const condition = fragment?.typeCondition?.name.value;
      const type = condition ? this.schema.getType(condition) : place.type;
      if (fragment) this.walk(fragment.selectionSet, { ...place, type });
    }
  }

  private walkField(node: FieldNode, place: Place): void {
    const { type, depth, times } = place;
    const { rootFields, aliases, repeats, cost } = this.sizes;
    const [name, alias] = [node.name.value, node.alias?.value];
    const [path, source] = [`${place.path}.${alias ?? name}`, `${place.source}.${name}`];
    const isLarge = place.isLarge || LARGE_FIELDS.has(name);
    this.mayBeLarge ||= isLarge || LONG_FIELDS.has(name);
    const repeat = (this.repeats.get(path) ?? 0) + 1;
    this.repeats.set(path, repeat);
    const field = isObjectType(type) || isInterfaceType(type) ? type.getFields()[name] : undefined;
    const types = isInterfaceType(type) ? this.schema.getPossibleTypes(type).length : 1;
    this.weight += types * (node.selectionSet || field?.args.length ? 2 : 1);
    const price = FIELD_COSTS.get(name) ?? FIELD_COSTS.get(`${type?.name}.${name}`) ?? 1;
    this.cost += times * (alias && depth > 1 ? ALIAS_COST : 1) * price;

    if (depth > 1) this.noteVariables(node.arguments);
    else if (this.roots.push(node) > rootFields)
      throw new ApiError('BAD_USER_INPUT', 'request.tooManyRootFields', { most: rootFields });
    if (alias && ++this.aliases > aliases)
      throw new ApiError('BAD_USER_INPUT', 'request.tooManyAliases', { most: aliases });
    if (alias?.startsWith('__')) throw new ApiError('BAD_USER_INPUT', 'request.reservedAlias');
    // Validation compares each repeat with every other.
    if (repeat > repeats) throw new ApiError('BAD_USER_INPUT', 'request.tooManyRepeats', { most: repeats });
    if (isLarge && repeat === 1) this.countCopy(name, path, source);
    if (this.cost > cost) throw new ApiError('BAD_USER_INPUT', 'request.tooCostly', { most: cost });
    if (!node.selectionSet) return;
    // The schema's own lists are far longer than others are taken to be.
    if (alias && (name === '__schema' || type?.name.startsWith('__'))) {
      throw new ApiError('BAD_USER_INPUT', 'request.aliasInIntrospection');
    }

    const length = field && isListType(getNullableType(field.type)) ? (LONG_FIELDS.get(name) ?? LIST_LENGTH) : 1;
    const inner = field ? getNamedType(field.type) : this.schema.getType(name === '__schema' ? '__Schema' : '__Type');
    const before = this.cost;
    this.walk(node.selectionSet, { type: inner, path, source, isLarge, depth: depth + 1, times: times * length });
    if (!LONG_FIELDS.has(name)) return;
    this.listsCost += this.cost - before;
    this.itemCosts.set(node, (this.cost - before) / (times * length));
  }

  /** Each root field may have a large field once. Aliases may add only a few copies in all. */
  private countCopy(name: string, path: string, source: string): void {
    const counted = this.copies.get(source) ?? { roots: new Set(), paths: 0 };
    this.copies.set(source, counted);
    counted.roots.add(path.split('.')[1]);
    const most = this.sizes.copies;
    if (++counted.paths - counted.roots.size > most)
      throw new ApiError('BAD_USER_INPUT', 'request.tooManyCopies', { name, most });
  }

  private noteVariables(nodes: readonly ASTNode[] = []): void {
    for (const node of nodes) visit(node, { Variable: ({ name }) => void this.innerVariables.add(name.value) });
  }
}
