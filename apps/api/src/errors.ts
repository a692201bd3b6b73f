import { GraphQLError, type GraphQLErrorOptions } from 'graphql';

export type ErrorCode =
  | 'UNAUTHENTICATED'
  | 'NOT_FOUND'
  | 'STALE_PHASE'
  | 'FORBIDDEN'
  | 'ILLEGAL_MOVE'
  | 'BAD_USER_INPUT'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE';

/** Nobody reads a refusal's stack, and taking it would be most of what a flood of refusals costs. */
export class StacklessError extends GraphQLError {
  constructor(message: string, options: GraphQLErrorOptions) {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message, options);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** An error that a client is meant to read. Any other is masked. */
export class ApiError extends StacklessError {
  constructor(code: ErrorCode, message: string, details: { rule?: string; retryAfterMs?: number } = {}) {
    super(message, { extensions: { code, ...details } });
  }
}
