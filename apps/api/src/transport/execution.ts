import { randomUUID } from 'node:crypto';
import {
  execute,
  type ExecutionResult,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  GraphQLObjectType,
  GraphQLSchema,
  Kind,
  OperationTypeNode,
  responsePathAsArray,
} from 'graphql';
import type { Lang } from '#words';
import type { Caller } from '../identity/caller.js';
import type { Session } from '../identity/session.js';
import type { LongText } from '../long-text.js';
import type { Client } from '../turns.js';
import type { LongValue } from './answer.js';
import type { Operation } from './compile.js';
import type { Variables } from './variables.js';

export interface Task {
  operation: Operation;
  readonly variables: Variables;
  readonly client: Client;
  readonly lang: Lang;
}

/** Of one result's long lists, so much is written at once. */
const AT_ONCE = { items: 200, cost: 6000 };
const SLICE = { items: 50, cost: 2000, characters: 32_000 };
const ITEM_COST = 10;
const COST_PER_WORK = 2000;

/** Schemas whose query is one list, by which a slice of it is executed. */
const listSchemas = new WeakMap<GraphQLOutputType, GraphQLSchema>();

function schemaOfList({ schema, returnType: type }: GraphQLResolveInfo): GraphQLSchema {
  let made = listSchemas.get(type);
  if (!made) {
    const query = new GraphQLObjectType({ name: 'SliceOfList', fields: { items: { type } } });
    listSchemas.set(type, (made = new GraphQLSchema({ ...schema.toConfig(), query, assumeValid: true })));
  }
  return made;
}

/** One run of an operation, and what its resolvers get from `@Context`. A public operation has no caller. */
export class Execution {
  readonly client: Client;
  readonly address: string;
  readonly lang: Lang;
  readonly longValues: LongValue[] = [];
  private readonly emptied: { readonly path: (string | number)[]; readonly mark: string }[] = [];
  private items = 0;
  private cost = 0;

  constructor(
    private readonly task: Task,
    readonly caller?: Caller,
    readonly session?: Session,
  ) {
    this.client = task.client;
    this.address = task.client.address;
    this.lang = task.lang;
  }

  run(root?: object): ExecutionResult | Promise<ExecutionResult> {
    return this.task.operation.execute(root, this, this.task.variables);
  }

  /** What to execute now of a list that grows with a game's history: all of it, or nothing. */
  list(items: readonly unknown[], info: GraphQLResolveInfo): readonly unknown[] {
    const each = info.fieldNodes.reduce((sum, node) => sum + (this.task.operation.itemCosts.get(node) ?? 0), ITEM_COST);
    this.items += items.length;
    this.cost += items.length * each;
    if (items.length === 0 || (this.items <= AT_ONCE.items && this.cost <= AT_ONCE.cost)) return items;
    const length = Math.min(SLICE.items, Math.ceil(SLICE.cost / each));
    // The game may go on while this is being sent.
    const fixed = [...items];
    const mark = this.leaveOut((items.length * each) / COST_PER_WORK, () => this.slicesOf(fixed, length, info));
    this.emptied.push({ path: responsePathAsArray(info.path), mark });
    return [];
  }

  text({ work, lines }: LongText): string {
    return this.leaveOut(work, function* () {
      let slice = '"';
      for (const line of lines()) {
        slice += JSON.stringify(line).slice(1, -1);
        if (slice.length < SLICE.characters) continue;
        yield slice;
        slice = '';
      }
      yield `${slice}"`;
    });
  }

  /** Puts their marks in place of the lists that were left out. */
  mark({ data }: ExecutionResult): void {
    type Node = Record<string | number, unknown> | null | undefined;
    for (const { path, mark } of this.emptied) {
      const parent = path.slice(0, -1).reduce((node, key) => node?.[key] as Node, data as Node);
      if (parent) parent[String(path.at(-1))] = mark;
    }
  }

  private leaveOut(work: number, slices: LongValue['slices']): string {
    const mark = randomUUID();
    this.longValues.push({ mark, work, slices });
    return mark;
  }

  private *slicesOf(items: readonly unknown[], length: number, info: GraphQLResolveInfo): Generator<Promise<string>> {
    for (let from = 0; from < items.length; from += length) {
      const [opening, closing] = [from === 0 ? '[' : ',', from + length < items.length ? '' : ']'];
      yield this.executeSlice(items.slice(from, from + length), info).then((json) => opening + json + closing);
    }
  }

  private async executeSlice(items: readonly unknown[], info: GraphQLResolveInfo): Promise<string> {
    const { definition, document } = this.task.operation;
    const selections = info.fieldNodes.map(({ selectionSet }) => ({
      kind: Kind.FIELD as const,
      name: { kind: Kind.NAME as const, value: 'items' },
      selectionSet,
    }));
    const selectionSet = { kind: Kind.SELECTION_SET as const, selections };
    const query = { ...definition, operation: OperationTypeNode.QUERY, selectionSet };
    const { data, errors } = await execute({
      schema: schemaOfList(info),
      document: { ...document, definitions: document.definitions.map((node) => (node === definition ? query : node)) },
      rootValue: { items },
      contextValue: this,
      variableValues: this.task.variables,
    });
    // The beginning of the answer has been sent, so all that is left is to break it off.
    if (errors) throw errors[0]?.originalError ?? errors[0];
    return JSON.stringify(data?.items).slice(1, -1);
  }
}
