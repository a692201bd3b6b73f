import { getArgumentValues, type ExecutionResult, type FieldNode, type GraphQLResolveInfo } from 'graphql';
import type { Sessions } from '../identity/sessions.js';
import type { Limiter } from '../limits/limiter.js';
import type { Metrics } from '../metrics.js';
import type { Connection } from './connection.js';
import type { Lang } from '#words';
import type { Call, Executor } from './executor.js';
import type { PublicErrors } from './public-errors.js';
import type { Feed, Sink, Update } from '../feed.js';
import type { HeldOperations } from './held-operations.js';
import type { Operation } from './compile.js';
import { encoded } from './outbox.js';
import { coerceVariables, type Variables } from './variables.js';

export interface SubscriptionServices {
  readonly executor: Executor;
  readonly sessions: Sessions;
  readonly held: HeldOperations;
  readonly limiter: Limiter;
  readonly publicErrors: PublicErrors;
  readonly metrics: Metrics;
}

const CHARACTERS_PER_PLACE = 4000;
const BYTES_PER_UPDATE = 1000;
const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

/**
 * Joins a feed to a socket. Updates are written straight to the socket; to graphql-ws this is an iterator that
 * yields nothing, and only tells it how the subscription ended.
 */
export class Subscription implements Sink<unknown>, AsyncIterableIterator<ExecutionResult, undefined> {
  private operation: Operation;
  private readonly rootName: string;
  /** graphql-ws keeps the message for as long as the subscription lasts. */
  private readonly places: number;
  private readonly framePrefix: string;
  private variables: Variables = {};
  /** Equal for subscribers that the same value gives the same bytes. */
  private renderKey = '';
  private readonly lang: Lang;
  /** None once ended. */
  private cleanUps: (() => void)[] | undefined = [];
  private settle: ((outcome: typeof DONE | Promise<never>) => void) | undefined;

  constructor(
    id: string,
    private call: Call | undefined,
    private readonly connection: Connection,
    private readonly services: SubscriptionServices,
  ) {
    this.operation = (call as Call).operation;
    this.lang = (call as Call).lang;
    this.rootName = (this.operation.roots[0] as FieldNode).name.value;
    this.places = Math.ceil(connection.messageLength / CHARACTERS_PER_PLACE);
    this.framePrefix = encoded(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
  }

  push(update: Update<unknown>): void {
    if (!this.cleanUps) return;
    const { limiter, metrics } = this.services;
    const { address } = this.connection;
    try {
      limiter.take('updatesPerAddress', address);
      const payload = update.rendered.get(this.renderKey) ?? this.render(update);
      this.connection.deliver(`${this.framePrefix}${payload}}`);
      if (payload.length > BYTES_PER_UPDATE)
        limiter.charge('updatesPerAddress', address, payload.length / BYTES_PER_UPDATE - 1);
      metrics.deliveries += 1;
    } catch (error) {
      // One subscriber's failure must not reach the loop that serves the others.
      this.end(error);
    }
  }

  end(error?: unknown): void {
    const { cleanUps } = this;
    if (!cleanUps) return;
    this.cleanUps = undefined;
    this.settle?.(error === undefined ? DONE : Promise.reject(this.services.publicErrors.toPublic(error, this.lang)));
    for (const cleanUp of cleanUps) cleanUp();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  /** Nothing is opened until graphql-ws asks, which it does only for an operation that it will also close. */
  next(): Promise<typeof DONE> {
    const { call } = this;
    this.call = undefined;
    if (!call || !this.cleanUps) return Promise.resolve(DONE);
    return new Promise((settle) => {
      this.settle = settle;
      this.open(call).catch((error: unknown) => this.end(error));
    });
  }

  async return(): Promise<typeof DONE> {
    this.end();
    return DONE;
  }

  private async open(call: Call): Promise<void> {
    const { executor, sessions, held, limiter, metrics } = this.services;
    const { innerVariables, id } = this.operation;
    const context = await executor.admit(call);
    const coerced = coerceVariables(executor.schema, this.operation, call.variables);
    // Only what the document declares is kept for as long as the subscription lasts.
    this.variables = Object.fromEntries(
      Object.entries(call.variables).filter(([name]) => Object.hasOwn(coerced, name)),
    );
    // With no such variables it is the very same string for all, and is compared without being read.
    this.renderKey =
      id + innerVariables.map((name) => JSON.stringify(Object.hasOwn(coerced, name) ? [coerced[name]] : [])).join('');

    this.keep(limiter.hold('subscriptionsPerAddress', call.address, this.places));
    const { operation, release } = held.hold(this.operation, call.address);
    this.operation = operation;
    this.keep(release);
    if (context.session) {
      this.keep(limiter.hold('subscriptionsPerAccount', context.session.accountId));
      this.keep(sessions.watch(context.session, (error) => this.end(error)));
    }
    const field = executor.schema.getSubscriptionType()?.getFields()[this.rootName];
    if (!field?.subscribe) throw new Error(`The subscription ${this.rootName} has no resolver`);
    const args = getArgumentValues(field, this.operation.roots[0] as FieldNode, coerced);
    const feed = (await field.subscribe(undefined, args, context, {} as GraphQLResolveInfo)) as Feed<unknown>;
    if (!this.cleanUps) return;
    this.keep(feed.open(this));
    metrics.subscriptions.inc();
    this.keep(() => metrics.subscriptions.dec());
  }

  /** The subscription may have ended while the thing to clean up was being made. */
  private keep(cleanUp: () => void): void {
    if (this.cleanUps) this.cleanUps.push(cleanUp);
    else cleanUp();
  }

  private render(update: Update<unknown>): string {
    const result = this.operation.execute({ [this.rootName]: update.value }, undefined, this.variables);
    if ('then' in result) throw new Error('A field below a subscription is asynchronous');
    const payload = encoded(JSON.stringify(this.services.publicErrors.inResult(result, this.lang)));
    // Errors are in this subscriber's language.
    if (!result.errors) update.rendered.set(this.renderKey, payload);
    return payload;
  }
}
