import { ApiError } from '../errors.js';
import type { Account } from './account.js';
import type { Caller } from './caller.js';

/** What a token was found to be. This never changes; whether it still holds is up to its account. */
export interface Session {
  readonly accountId: string;
  /** A hash. */
  readonly token: string;
  readonly expiresAt: number;
  /** When an identity provider issued the token. None for one of ours. */
  readonly providedAt?: number;
}

export const badToken = (): ApiError => new ApiError('UNAUTHENTICATED', 'account.badToken');

export const suspension = (): ApiError => new ApiError('FORBIDDEN', 'account.suspended');

export const isRevoked = ({ token, providedAt }: Session, account: Account): boolean =>
  providedAt === undefined ? !account.tokens.has(token) : providedAt < account.validFrom || account.revoked.has(token);

/** Throws unless the session holds now. */
export function callerOf(session: Session, account: Account): Caller {
  if (isRevoked(session, account) || !account.caller || session.expiresAt <= Date.now()) throw badToken();
  if (account.suspended) throw suspension();
  return account.caller;
}
