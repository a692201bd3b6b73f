import { GraphQLError, type GraphQLErrorOptions } from 'graphql';
import { type Cause, explain, type Phrase } from '#words';

export const ERROR_CODES = [
  'UNAUTHENTICATED',
  'NOT_FOUND',
  'STALE_PHASE',
  'FORBIDDEN',
  'ILLEGAL_MOVE',
  'BAD_USER_INPUT',
  'RATE_LIMITED',
  'UNAVAILABLE',
  'INTERNAL_SERVER_ERROR',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** Nobody reads a refusal's stack, and taking it would be most of what a flood of refusals costs. */
export class StacklessError extends GraphQLError {
  constructor(message: string, options: GraphQLErrorOptions) {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message, options);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** An error that a client is meant to read, in its own language. Any other is masked. */
export class ApiError extends StacklessError {
  readonly words: Phrase;

  constructor(code: ErrorCode, ...why: Cause) {
    const words = explain(...why);
    super(words('EN'), { extensions: { code, reason: why[0] } });
    this.words = words;
  }

  with(details: { rule?: string; retryAfterMs?: number }): this {
    Object.assign(this.extensions, details);
    return this;
  }
}
