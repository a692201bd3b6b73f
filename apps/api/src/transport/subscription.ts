import { Injectable } from '@nestjs/common';
import { type FieldNode, getArgumentValues, type GraphQLError, type GraphQLResolveInfo } from 'graphql';
import { ApiError } from '../errors.js';
import type { Feed, Sink, Update } from '../feed.js';
import { Sessions } from '../identity/sessions.js';
import { Budgets } from '../limits/budgets.js';
import { Limiter } from '../limits/limiter.js';
import { Metrics } from '../metrics.js';
import { type Client, turns } from '../turns.js';
import type { Answer } from './answer.js';
import { Execution } from './execution.js';
import { type Call, executionOf, Executor } from './executor.js';
import { HeldOperations } from './held-operations.js';
import { PublicErrors } from './public-errors.js';
import { coerceVariables } from './variables.js';

/** Where a subscription's results go. */
export interface Outlet {
  /** Gives a promise if the next must wait for it. */
  send(answer: Answer): Promise<void> | undefined;
  /** Gives a promise while the client has not taken what it was sent. */
  congestion(): Promise<void> | undefined;
  end(error?: GraphQLError): void;
}

type Rendered = Answer | Promise<Answer>;

interface Queued {
  readonly update: Update<unknown>;
  readonly more: (() => void) | undefined;
}

const CHARACTERS_PER_PLACE = 4000;
const BYTES_PER_UPDATE = 1000;
const UPDATES_PER_WORK = 10;
const MOST_QUEUED = 1000;

@Injectable()
export class SubscriptionServices {
  constructor(
    readonly executor: Executor,
    readonly sessions: Sessions,
    readonly held: HeldOperations,
    readonly budgets: Budgets,
    readonly limiter: Limiter,
    readonly publicErrors: PublicErrors,
    readonly metrics: Metrics,
  ) {}
}

/** Joins a feed to an outlet. Each update is executed once for all subscribers with the same document, in order. */
export class Subscription implements Sink<unknown> {
  private readonly call: Call;
  private readonly rootName: string;
  private readonly client: Client;
  /** Equal for subscribers that the same value gives the same bytes. */
  private renderKey = '';
  private readonly queue: Queued[] = [];
  /** Waiting for an asynchronous field, or for the client. */
  private isBusy = false;
  private turnsAsked = 0;
  private completing = false;
  /** None once ended. */
  private cleanUps: (() => void)[] | undefined = [];

  /** `length` is that of the request, which the transport keeps for as long as the subscription lasts. */
  constructor(
    call: Call,
    length: number,
    private readonly outlet: Outlet,
    private readonly services: SubscriptionServices,
  ) {
    this.call = call;
    this.rootName = (call.operation.roots[0] as FieldNode).name.value;
    this.client = call.client;
    this.open(Math.ceil(length / CHARACTERS_PER_PLACE)).catch((error: unknown) => this.end(error));
  }

  push(update: Update<unknown>, more?: () => void): void {
    if (!this.cleanUps || this.completing) return;
    const { queue } = this;
    if (queue.length === 0 && !this.isBusy && !more) {
      const shared = this.sharedAnswer(update);
      if (this.mayGoAtOnce(update, shared)) return this.forward(update, shared);
    }
    if (queue.push({ update, more }) <= MOST_QUEUED) return this.askForTurn();
    this.end(new ApiError('RATE_LIMITED', 'limits.tooFarBehind').with({ retryAfterMs: 1 }));
  }

  end(error?: unknown): void {
    if (!this.cleanUps) return;
    this.completing = true;
    if (error === undefined && (this.isBusy || this.queue.length > 0)) return;
    this.close();
    this.outlet.end(error === undefined ? undefined : this.services.publicErrors.toPublic(error, this.call.lang));
  }

  /** For a client that has gone, or has lost interest. */
  close(): void {
    const { cleanUps = [] } = this;
    this.cleanUps = undefined;
    this.queue.length = 0;
    for (const cleanUp of cleanUps) cleanUp();
  }

  private async open(places: number): Promise<void> {
    const { executor, sessions, held, budgets, limiter, metrics } = this.services;
    const { call } = this;
    const { client, identity } = call;
    const coerced = coerceVariables(executor.schema, call.operation, call.variables);
    const { id, innerVariables } = call.operation;
    // With no such variables it is the very same string for all, and is compared without being read.
    this.renderKey =
      id + innerVariables.map((name) => JSON.stringify(Object.hasOwn(coerced, name) ? [coerced[name]] : [])).join('');

    this.keep(budgets.hold('subscriptions', client, places));
    const { operation, release } = held.hold(call.operation, client);
    // The transport keeps the call too, so this is what lets go of a second copy.
    call.operation = operation;
    this.keep(release);
    if (identity) {
      this.keep(limiter.hold('subscriptionsPerAccount', identity.session.accountId));
      this.keep(sessions.watch(identity.session, (error) => this.end(error)));
    }
    const field = executor.schema.getSubscriptionType()?.getFields()[this.rootName];
    if (!field?.subscribe) throw new Error(`The subscription ${this.rootName} has no resolver`);
    const args = getArgumentValues(field, operation.roots[0] as FieldNode, coerced);
    const feed = (await field.subscribe(undefined, args, executionOf(call), {} as GraphQLResolveInfo)) as Feed<unknown>;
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

  /** What is rendered already takes no time, nor does one rendering of brief news. Neither may overtake an answer. */
  private mayGoAtOnce({ isBrief, rendered }: Update<unknown>, shared: Rendered | undefined): boolean {
    if (!shared && turns.free) return true;
    // A long answer is written out for each subscriber.
    if (shared && 'longValues' in shared && shared.isLong) return false;
    return (shared !== undefined || (isBrief && rendered.size === 0)) && !turns.isWaiting(this.client);
  }

  private askForTurn(): void {
    this.turnsAsked += 1;
    void turns.wait(this.client).then(() => this.takeTurn());
  }

  private takeTurn(): void {
    this.turnsAsked -= 1;
    const [next] = this.queue;
    if (!next || this.isBusy) return;
    const congestion = next.more && this.outlet.congestion();
    if (congestion) return this.waitFor(congestion);
    this.queue.shift();
    this.forward(next.update, this.sharedAnswer(next.update));
    try {
      if (this.cleanUps) next.more?.();
    } catch (error) {
      this.end(error);
    }
    this.goOn();
  }

  private goOn(): void {
    if (this.isBusy || this.turnsAsked > 0) return;
    if (this.queue.length > 0) this.askForTurn();
    else if (this.completing) this.end();
  }

  private waitFor(promise: Promise<void>): void {
    this.isBusy = true;
    promise.then(
      () => {
        this.isBusy = false;
        this.goOn();
      },
      (error: unknown) => this.end(error),
    );
  }

  private forward(update: Update<unknown>, shared: Rendered | undefined): void {
    try {
      const answer = shared ?? this.render(update);
      const sending = 'then' in answer ? this.sendInTurn(answer) : this.send(answer);
      if (sending) this.waitFor(sending);
    } catch (error) {
      // One subscriber's failure must not reach the loop that serves the others.
      this.end(error);
    }
  }

  /** All who share the answer get it at the same moment. */
  private async sendInTurn(rendering: Promise<Answer>): Promise<void> {
    const answer = await rendering;
    if (!turns.free) await turns.wait(this.client);
    await this.send(answer);
  }

  private sharedAnswer({ rendered }: Update<unknown>): Rendered | undefined {
    return rendered.get(this.renderKey) as Rendered | undefined;
  }

  /** With no caller in its context, since the answer is shared. */
  private render(update: Update<unknown>): Rendered {
    const { executor } = this.services;
    const execution = new Execution(this.call);
    const result = execution.run({ [this.rootName]: update.value });
    const answer =
      'then' in result
        ? result.then((ready) => executor.answerOf(execution, ready))
        : executor.answerOf(execution, result);
    // Errors are in this subscriber's language.
    if (!('errors' in result)) update.rendered.set(this.renderKey, answer);
    return answer;
  }

  private send(answer: Answer): Promise<void> | undefined {
    if (!this.cleanUps) return undefined;
    const { budgets, metrics } = this.services;
    const size = answer.bytes.length / BYTES_PER_UPDATE + (answer.isLong ? answer.work * UPDATES_PER_WORK : 0);
    budgets.spend('updates', this.client, Math.max(1, size));
    metrics.deliveries += 1;
    return this.outlet.send(answer);
  }
}
