import { Inject, Injectable } from '@nestjs/common';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { ExecutionResult, GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Lang } from '#words';
import { ApiError } from '../errors.js';
import { Sessions, type Identity } from '../identity/sessions.js';
import { Limiter } from '../limits/limiter.js';
import { Metrics } from '../metrics.js';
import { SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { PublicFields } from '../identity/access.js';
import { PublicErrors } from './public-errors.js';
import { compile, type Operation } from './compile.js';
import { coerceVariables, screenVariables, type Variables } from './variables.js';

/** An operation as a client sent it, over either transport. */
export interface Call {
  readonly operation: Operation;
  readonly variables: Variables;
  readonly authorization: unknown;
  /** Of its errors. */
  readonly lang: Lang;
  readonly address: string;
}

/** What resolvers get from `@Context`. A public operation has no caller. */
export interface CallContext extends Partial<Identity> {
  readonly address: string;
}

const CACHE_SIZE = 20_000;
const WORK_PER_MS = 2;

/** The one way in for both transports: limits, the compiled document, identity, and errors fit to be shown. */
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
    private readonly limiter: Limiter,
    private readonly publicErrors: PublicErrors,
    private readonly metrics: Metrics,
  ) {}

  get schema(): GraphQLSchema {
    return this.schemaHost.schema;
  }

  get draining(): boolean {
    return this.onIdle !== undefined;
  }

  /** Throws what the client is to be told. */
  prepare(query: string, name: string | null | undefined, address: string): Operation {
    if (this.draining) throw new ApiError('UNAVAILABLE', 'server.stopping');
    this.limiter.take('workPerAddress', address);
    // A query that looks like a key with a name gets a key of that kind too, so that the two never meet.
    const key = name || query.startsWith('[') ? JSON.stringify([name, query]) : query;
    const operation = this.operations.get(key) ?? this.compile(key, query, name || undefined, address);
    if (operation.extraWork > 0) this.limiter.charge('workPerAddress', address, operation.extraWork);
    this.metrics.operations[operation.definition.operation] += 1;
    return operation;
  }

  /** Throws, or rejects, unless the call may go ahead. */
  admit({ operation, variables, authorization, address }: Call): CallContext | Promise<CallContext> {
    screenVariables(operation, variables, this.settings.limits.sizes.variableValues);
    if (!operation.needsToken) return { address };
    const identity = this.sessions.identify(authorization);
    const context = ({ caller: { id, name, admin, key }, session }: Identity): CallContext => ({
      caller: { id, name, admin, key, address },
      session,
      address,
    });
    return 'then' in identity ? identity.then(context) : context(identity);
  }

  /** Runs a query or a mutation, and never rejects. */
  async run(call: Call): Promise<ExecutionResult> {
    const started = performance.now();
    this.inFlight += 1;
    try {
      const { operation, variables } = call;
      const context = this.admit(call);
      const result = await operation.execute(undefined, 'then' in context ? await context : context, variables);
      // No `data` means bad variables, which graphql-js explains better than graphql-jit.
      if (!('data' in result)) coerceVariables(this.schema, operation, variables);
      return this.publicErrors.inResult(result, call.lang);
    } catch (error) {
      return { errors: [this.publicErrors.toPublic(error, call.lang)] };
    } finally {
      this.metrics.durations.observe((performance.now() - started) / 1000);
      if (--this.inFlight === 0) this.onIdle?.();
    }
  }

  /** Refuses new operations, and resolves once those in flight have their results. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.onIdle = resolve;
      if (this.inFlight === 0) resolve();
    });
  }

  private compile(key: string, query: string, name: string | undefined, address: string): Operation {
    const started = performance.now();
    try {
      const operation = compile(this.schema, this.publicFields, query, name, this.settings.limits.sizes);
      this.operations.set(key, operation);
      return operation;
    } finally {
      this.limiter.charge('workPerAddress', address, (performance.now() - started) * WORK_PER_MS);
    }
  }
}
