import {
  getNamedType,
  getNullableType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  type GraphQLField,
  type GraphQLInputType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';

const ODD_STRINGS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '\0',
  '../x',
  '$all',
  '"\'`${x}\\',
  '\u2028',
  '😀',
  'я'.repeat(200),
  '-1',
];
const ODD_NUMBERS = [-1, 0, 1, 2, 3, 7, 25, 2 ** 31 - 1, -(2 ** 31)];
const WRONG = [null, true, 1.5, 1e99, 'x', [], [null], [[1]], {}, { constructor: 1 }];
const SPLICES = [
  '{',
  '}',
  '(',
  ')',
  '"',
  '"""',
  '\\u',
  '$',
  '...',
  '@skip',
  '@include(if: $v0)',
  '!',
  '[',
  '\0',
  '#',
  'query ',
  ' __typename ',
];
const ALIASES = ['constructor', 'then', 'toJSON', 'data', 'errors', 'length', 'prototype'];

/** Seeded operations over a whole schema: most are valid, some have one fault. `known` gives real values, by the input's name. */
export class RandomOperations {
  private definitions: string[] = [];
  private variables: Record<string, unknown> = {};

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly known: Record<string, readonly unknown[]>,
    private seed: number,
  ) {}

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.random() * items.length)]!;
  }

  next(spared: readonly string[]) {
    [this.definitions, this.variables] = [[], {}];
    const roots = [this.schema.getQueryType()!, this.schema.getMutationType()!, this.schema.getSubscriptionType()!];
    const choices = roots.flatMap((root) => Object.values(root.getFields()).map((field) => ({ root, field })));
    const { root, field } = this.pick(choices.filter((choice) => !spared.includes(choice.field.name)));
    const body = this.field(field, 0);
    const head = this.definitions.length > 0 ? `(${this.definitions.join(', ')})` : '';
    const query = `${root.name.toLowerCase()} ${head} { ${body} }`;
    return { query: this.chance(0.1) ? this.damage(query) : query, variables: this.variables };
  }

  private random() {
    this.seed = (Math.imul(this.seed, 1_664_525) + 1_013_904_223) >>> 0;
    return this.seed / 2 ** 32;
  }

  private chance(odds: number) {
    return this.random() < odds;
  }

  private damage(query: string) {
    const at = Math.floor(this.random() * query.length);
    return query.slice(0, at) + this.pick(SPLICES) + query.slice(at + this.pick([0, 1, 9, query.length]));
  }

  private field({ name, args, type }: GraphQLField<unknown, unknown>, depth: number): string {
    const given = args
      .filter((arg) => isNonNullType(arg.type) || this.chance(0.3))
      .map((arg) => `${arg.name}: ${this.variable(String(arg.type), this.value(arg.name, arg.type))}`);
    const alias = this.chance(0.02) ? `${this.pick(ALIASES)}: ` : '';
    const directive = this.chance(0.02) ? `@skip(if: ${this.variable('Boolean!', this.chance(0.5))})` : '';
    return `${alias}${name}${given.length > 0 ? `(${given.join(', ')})` : ''} ${directive} ${this.selection(getNamedType(type), depth + 1)}`;
  }

  private selection(type: GraphQLNamedType, depth: number): string {
    if (isLeafType(type)) return '';
    const fields = 'getFields' in type ? Object.values((type as GraphQLObjectType).getFields()) : [];
    const chosen = fields.filter(() => depth < 5 && this.chance(0.4)).map((field) => this.field(field, depth));
    const variant = isAbstractType(type) && this.pick(this.schema.getPossibleTypes(type));
    return `{ __typename ${chosen.join(' ')} ${variant ? `... on ${variant} ${this.selection(variant, depth + 1)}` : ''} }`;
  }

  private variable(type: string, value: unknown) {
    const name = `v${this.definitions.length}`;
    this.definitions.push(`$${name}: ${type}`);
    this.variables[name] = value;
    return `$${name}`;
  }

  private value(name: string, wrapped: GraphQLInputType): unknown {
    if (this.chance(0.02)) return this.pick(WRONG);
    if (!isNonNullType(wrapped) && this.chance(0.15)) return null;
    const type = getNullableType(wrapped);
    if (isListType(type))
      return Array.from({ length: this.pick([0, 1, 1, 2, 7]) }, () => this.value(name, type.ofType));
    if (isEnumType(type)) return this.pick(type.getValues()).name;
    if (isInputObjectType(type)) {
      const fields = Object.values(type.getFields()).filter((field) => isNonNullType(field.type) || this.chance(0.25));
      return Object.fromEntries(fields.map((field) => [field.name, this.value(field.name, field.type)]));
    }
    if (type.name === 'Boolean') return this.chance(0.5);
    if (type.name === 'Int') return this.pick(ODD_NUMBERS);
    return this.pick(this.known[name] && this.chance(0.85) ? this.known[name] : ODD_STRINGS);
  }
}
