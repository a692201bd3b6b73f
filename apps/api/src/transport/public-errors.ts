import { Inject, Injectable } from '@nestjs/common';
import { GraphQLError, type ExecutionResult } from 'graphql';
import type { Logger } from 'pino';
import { StoreUnavailable } from '#event-store';
import type { Lang } from '#words';
import { ApiError, StacklessError } from '../errors.js';
import { Metrics } from '../metrics.js';
import { LOG } from '../providers.js';

const MOST_ERRORS = 10;
/** A message about bad input quotes the input. */
const LONGEST_MESSAGE = 400;
const OUTAGE_LOG_MS = 10_000;

const shortened = (text: string): string =>
  text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE / 2)}…${text.slice(-LONGEST_MESSAGE / 2)}` : text;

const badVariables = ({ message }: GraphQLError): ApiError =>
  new ApiError('BAD_USER_INPUT', 'request.invalidVariables', { detail: message });

/** Decides what a client is told of an error, over either transport. */
@Injectable()
export class PublicErrors {
  private outageLoggedAt = 0;

  constructor(
    @Inject(LOG) private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {}

  /** A result with no `data` never ran: its variables were at fault. */
  inResult(result: ExecutionResult, lang: Lang): ExecutionResult {
    if (!result.errors) return result;
    const errors = result.errors
      .slice(0, MOST_ERRORS)
      .map((error) => this.toPublic('data' in result ? error : badVariables(error), lang));
    return { ...result, errors };
  }

  toPublic(error: unknown, lang: Lang): GraphQLError {
    const located = error instanceof GraphQLError ? error : undefined;
    const { words, extensions } = this.explain(located?.originalError ?? error);
    this.metrics.errors.inc({ code: String(extensions.code) });
    const told = new StacklessError(shortened(words(lang)), { path: located?.path, extensions });
    return Object.assign(told, { locations: located?.locations });
  }

  private explain(err: unknown): ApiError {
    if (err instanceof ApiError) return err;
    if (err instanceof StoreUnavailable) {
      if (Date.now() - this.outageLoggedAt > OUTAGE_LOG_MS) {
        this.outageLoggedAt = Date.now();
        this.log.warn({ err }, 'The store is unavailable');
      }
      return new ApiError('UNAVAILABLE', 'server.storeUnavailable');
    }
    this.log.error({ err }, 'An operation failed');
    return new ApiError('INTERNAL_SERVER_ERROR', 'server.internal');
  }
}
