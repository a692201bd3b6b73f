import { GraphQLError } from 'graphql';

export type ErrorCode =
  | 'UNAUTHENTICATED'
  | 'NOT_FOUND'
  | 'STALE_PHASE'
  | 'FORBIDDEN'
  | 'ILLEGAL_MOVE'
  | 'BAD_USER_INPUT'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE';

/** An error that a client is meant to read. Any other is masked. */
export class ApiError extends GraphQLError {
  constructor(code: ErrorCode, message: string, details: { rule?: string; retryAfterMs?: number } = {}) {
    super(message, { extensions: { code, ...details } });
  }
}
