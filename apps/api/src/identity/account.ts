import type { Caller } from './caller.js';

/** The events of `account-<id>`. `token` and `recovery` are hashes; times are epoch milliseconds. */
export type AccountEvent =
  | { readonly type: 'AccountOpened'; readonly recovery?: string }
  | { readonly type: 'TokenIssued'; readonly token: string; readonly expiresAt: number; readonly replaces?: string }
  | { readonly type: 'ProviderTokenSeen'; readonly token: string; readonly providedAt: number }
  | { readonly type: 'TokenRevoked'; readonly token: string }
  | { readonly type: 'AllTokensRevoked' }
  | { readonly type: 'AccountSuspended' }
  | { readonly type: 'AccountReinstated' }
  | { readonly type: 'AccountErased' };

export const ACCOUNT_EVENTS = Object.keys({
  AccountOpened: 0,
  TokenIssued: 0,
  ProviderTokenSeen: 0,
  TokenRevoked: 0,
  AllTokensRevoked: 0,
  AccountSuspended: 0,
  AccountReinstated: 0,
  AccountErased: 0,
} satisfies Record<AccountEvent['type'], 0>);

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
  /** Those of a provider's tokens whose time of issue alone would not show that they came before a revocation. */
  readonly recent: Map<string, number>;
  /** How far the provider's clock was last seen to be ahead of ours. */
  providerAheadMs: number;
  /** By the provider's clock. Its tokens from before then are revoked. */
  validFrom: number;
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
    recent: new Map(),
    providerAheadMs: 0,
    validFrom: -Infinity,
    suspended: false,
    erasedAt: undefined,
  };
}

/** A provider gives the time of issue in whole seconds. */
const wholeSeconds = (ms: number): number => Math.floor(ms / 1000) * 1000;

export const isRecent = (providedAt: number, now: number): boolean => providedAt >= wholeSeconds(now);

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
    case 'ProviderTokenSeen':
      for (const [token, providedAt] of account.recent)
        if (!isRecent(providedAt, event.at)) account.recent.delete(token);
      account.recent.set(event.token, event.providedAt);
      account.providerAheadMs = Math.max(0, event.providedAt - event.at);
      return;
    case 'TokenRevoked':
      if (!account.tokens.delete(event.token)) account.revoked.add(event.token);
      return;
    case 'AllTokensRevoked':
      return revokeAll(account, event.at);
    case 'AccountSuspended':
    case 'AccountReinstated':
      account.suspended = event.type === 'AccountSuspended';
      return;
    case 'AccountErased':
      account.erasedAt = event.at;
      return revokeAll(account, event.at);
    default:
      throw new Error(`An account's stream holds an unknown event, ${(event satisfies never as AccountEvent).type}`);
  }
}

function revokeAll(account: Account, at: number): void {
  account.tokens.clear();
  account.revoked.clear();
  for (const token of account.recent.keys()) account.revoked.add(token);
  account.validFrom = Math.max(account.validFrom, wholeSeconds(at + account.providerAheadMs));
}
