import { Inject, Injectable } from '@nestjs/common';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { ExecutionResult, GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Lang } from '#words';
import { ApiError } from '../errors.js';
import { PublicFields } from '../identity/access.js';
import { type Identity, Sessions } from '../identity/sessions.js';
import { apart, Budgets } from '../limits/budgets.js';
import { Metrics } from '../metrics.js';
import { SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { type Client, turns } from '../turns.js';
import { Answer } from './answer.js';
import { compile, type Operation } from './compile.js';
import { Execution, type Task } from './execution.js';
import { PublicErrors } from './public-errors.js';
import { coerceVariables, screenVariables, type Variables } from './variables.js';

/** An operation as a client sent it, over any transport. */
export interface Request {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Variables | null;
  readonly authorization: unknown;
  readonly address: string;
  /** Of its errors. */
  readonly lang: Lang;
}

/** An operation that is valid, allowed and paid for. */
export interface Call extends Task {
  /** None for a public operation. */
  readonly identity: Identity | undefined;
}

/** A bad token does not hinder a public operation, so its refusal is kept until the document is known. */
type Sender = Identity | { readonly refusal: unknown } | undefined;

const CACHE_SIZE = 20_000;
const FREE_BYTES = 100_000;
const BYTES_PER_WORK = 2000;
const NO_VARIABLES = {};

export function executionOf(call: Call): Execution {
  if (!call.identity) return new Execution(call);
  const { caller, session } = call.identity;
  const { id, name, admin, key } = caller;
  return new Execution(call, { id, name, admin, key, address: call.client.address }, session);
}

/** The one way in for every transport: identity, limits, the compiled document, and errors fit to be shown. */
@Injectable()
export class Executor {
  private readonly operations = new LRUCache<string, Operation>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ size }) => size,
  });
  private inFlight = 0;
  private onIdle: (() => void) | undefined;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly schemaHost: GraphQLSchemaHost,
    private readonly publicFields: PublicFields,
    private readonly sessions: Sessions,
    private readonly budgets: Budgets,
    private readonly publicErrors: PublicErrors,
    private readonly metrics: Metrics,
  ) {}

  get schema(): GraphQLSchema {
    return this.schemaHost.schema;
  }

  get draining(): boolean {
    return this.onIdle !== undefined;
  }

  /** Answers at once for a token and a document that it has seen. Throws, or rejects, unless the operation may go ahead. */
  admit(request: Request): Call | Promise<Call> {
    const sender = this.identify(request.authorization);
    if (!sender || !('then' in sender)) return this.admitFrom(sender, request);
    return sender.then(async (found) => {
      if (!turns.free) await turns.wait(clientOf(found, request));
      return this.admitFrom(found, request);
    });
  }

  /** Runs a query or a mutation, and never rejects. */
  async run(call: Call): Promise<Answer> {
    const { operation, variables, lang } = call;
    const started = performance.now();
    this.inFlight += 1;
    try {
      const execution = executionOf(call);
      const result = await execution.run();
      // No `data` means bad variables, which graphql-js explains better than graphql-jit.
      if (!('data' in result)) coerceVariables(this.schema, operation, variables);
      const answer = this.answerOf(execution, result);
      if (operation.mayBeLarge) this.payFor(answer, call);
      return answer;
    } catch (error) {
      return this.refusal(error, lang);
    } finally {
      this.metrics.durations.observe((performance.now() - started) / 1000);
      if (--this.inFlight === 0) this.onIdle?.();
    }
  }

  answerOf(execution: Execution, result: ExecutionResult): Answer {
    execution.mark(result);
    return new Answer(this.publicErrors.inResult(result, execution.lang), execution.longValues);
  }

  refusal(error: unknown, lang: Lang): Answer {
    return new Answer({ errors: [this.publicErrors.toPublic(error, lang)] });
  }

  /** Refuses new operations, and resolves once those in flight have their results. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.onIdle = resolve;
      if (this.inFlight === 0) resolve();
    });
  }

  /** Before it is sent, since it stays in memory for as long as its client leaves it unread. */
  private payFor(answer: Answer, { operation, client }: Call): void {
    const work = answer.work + Math.max(0, answer.bytes.length - FREE_BYTES) / BYTES_PER_WORK;
    // A command that has happened cannot be refused.
    if (work > 0)
      this.budgets[operation.type === 'query' ? 'spend' : 'charge']('work', payerOf(operation, client), work);
  }

  private identify(authorization: unknown): Sender | Promise<Sender> {
    if (authorization == null) return undefined;
    try {
      const identity = this.sessions.identify(authorization);
      return 'then' in identity ? identity.catch((refusal: unknown) => ({ refusal })) : identity;
    } catch (refusal) {
      return { refusal };
    }
  }

  private admitFrom(sender: Sender, request: Request): Call | Promise<Call> {
    if (this.draining) throw new ApiError('UNAVAILABLE', 'server.stopping');
    const client = clientOf(sender, request);
    const { query, operationName: name } = request;
    // A query that looks like a key with a name gets a key of that kind too, so that the two never meet.
    const key = name || query.startsWith('[') ? JSON.stringify([name, query]) : query;
    const known = this.operations.get(key);
    const operation = known ?? this.compile(key, request, client);
    this.budgets.spend('work', payerOf(operation, client), operation.work);
    this.metrics.operations[operation.type] += 1;
    const variables = request.variables ?? NO_VARIABLES;
    screenVariables(operation, variables, this.settings.limits.sizes.variableValues);
    const identity = operation.needsToken ? required(sender) : undefined;
    const call = { operation, variables, client, identity, lang: request.lang };
    // Compiling was a piece of work by itself.
    return known || turns.free ? call : turns.wait(client).then(() => call);
  }

  private compile(key: string, { query, operationName }: Request, client: Client): Operation {
    const { schema, publicFields, budgets, settings } = this;
    const pay = (work: number): void => budgets.spend('work', apart(client, 'documents'), work);
    const operation = compile(query, operationName || undefined, {
      schema,
      publicFields,
      sizes: settings.limits.sizes,
      pay,
    });
    this.operations.set(key, operation);
    return operation;
  }
}

function clientOf(sender: Sender, { address }: Request): Client {
  return { address, id: sender && 'caller' in sender ? sender.caller.id : undefined };
}

/** Reading must never cost a player its vote. */
function payerOf({ type }: Operation, client: Client): Client {
  return type === 'mutation' ? apart(client, 'commands') : client;
}

function required(sender: Sender): Identity {
  if (!sender) throw new ApiError('UNAUTHENTICATED', 'account.needsToken');
  if ('refusal' in sender) throw sender.refusal;
  return sender;
}
