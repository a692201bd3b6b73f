import type { Caller } from './caller.js';

/** The events of `account-<id>`. `token` and `recovery` are hashes; times are epoch milliseconds. */
export type AccountEvent =
  | { readonly type: 'AccountOpened'; readonly recovery?: string }
  | { readonly type: 'TokenIssued'; readonly token: string; readonly expiresAt: number; readonly replaces?: string }
  | { readonly type: 'TokenRevoked'; readonly token: string }
  | { readonly type: 'AllTokensRevoked' }
  | { readonly type: 'AccountSuspended' }
  | { readonly type: 'AccountReinstated' }
  | { readonly type: 'AccountErased' };

export interface Account {
  /** Of its stream. */
  length: number;
  /** None once erased. */
  caller: Caller | undefined;
  createdAt: number;
  recovery: string | undefined;
  /** When each of our own tokens expires, oldest token first. */
  readonly tokens: Map<string, number>;
  /** An identity provider's tokens, which are good unless they are here. */
  readonly revoked: Set<string>;
  allRevokedAt: number;
  suspended: boolean;
  erasedAt: number | undefined;
}

export function noAccount(): Account {
  return {
    length: 0,
    caller: undefined,
    createdAt: 0,
    recovery: undefined,
    tokens: new Map(),
    revoked: new Set(),
    allRevokedAt: -Infinity,
    suspended: false,
    erasedAt: undefined,
  };
}

export function evolve(account: Account, event: AccountEvent & { readonly at: number }): void {
  account.length += 1;
  switch (event.type) {
    case 'AccountOpened':
      account.createdAt = event.at;
      account.recovery = event.recovery;
      return;
    case 'TokenIssued':
      if (event.replaces) account.tokens.delete(event.replaces);
      account.tokens.set(event.token, event.expiresAt);
      return;
    case 'TokenRevoked':
      if (!account.tokens.delete(event.token)) account.revoked.add(event.token);
      return;
    case 'AllTokensRevoked':
      account.tokens.clear();
      account.revoked.clear();
      account.allRevokedAt = event.at;
      return;
    case 'AccountSuspended':
    case 'AccountReinstated':
      account.suspended = event.type === 'AccountSuspended';
      return;
    case 'AccountErased':
      account.erasedAt = event.at;
      return;
    default:
      throw new Error(`An account's stream holds an unknown event, ${(event satisfies never as AccountEvent).type}`);
  }
}
