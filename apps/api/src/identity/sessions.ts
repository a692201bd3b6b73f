import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../errors.js';
import { SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { Sweeper, WHILE_IN_USE } from '../sweeper.js';
import { Accounts } from './accounts.js';
import { ADMIN, type Caller } from './caller.js';
import { IdentityProvider } from './provider.js';
import { accountIdIn, hashOf } from './secrets.js';
import { badToken, callerOf, type Session } from './session.js';

export interface Identity {
  readonly caller: Caller;
  readonly session: Session;
}

interface Watch {
  readonly session: Session;
  readonly end: (error: unknown) => void;
  timer?: NodeJS.Timeout;
}

const BEARER = /^\s*bearer +(\S+)\s*$/i;
const CACHED_HEADER_BYTES = 4_000_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const ADMIN_SESSION: Session = { accountId: ADMIN.id, token: '', expiresAt: Infinity };

export const bearerIn = (header: unknown): string | undefined =>
  typeof header === 'string' ? BEARER.exec(header)?.[1] : undefined;

/** Turns an Authorization header into a caller, and ends what outlives its token. */
@Injectable()
export class Sessions {
  private readonly known = new LRUCache<string, Session>({
    maxSize: CACHED_HEADER_BYTES,
    sizeCalculation: (_, header) => header.length,
    ...WHILE_IN_USE,
  });
  private readonly watches = new Map<string, Set<Watch>>();
  private readonly adminHash: string | undefined;

  constructor(
    @Inject(SETTINGS) settings: Settings,
    private readonly accounts: Accounts,
    private readonly provider: IdentityProvider,
    sweeper: Sweeper,
  ) {
    sweeper.add(() => this.known.purgeStale());
    this.adminHash = settings.adminToken && hashOf(settings.adminToken);
    accounts.onChanged(async (id) => {
      await Promise.all([...(this.watches.get(id) ?? [])].map((watch) => this.review(watch)));
    });
  }

  /** Answers at once for a header that it has seen. Throws, or rejects, if the header names nobody. */
  identify(header: unknown): Identity | Promise<Identity> {
    const session = typeof header === 'string' ? this.known.get(header) : undefined;
    if (session === ADMIN_SESSION) return { caller: ADMIN, session };
    const account = session && this.accounts.cached(session.accountId);
    return session && account ? { caller: callerOf(session, account), session } : this.lookUp(header, session);
  }

  /** Calls `end`, never synchronously, once the session no longer holds. Returns how to stop watching. */
  watch(session: Session, end: (error: unknown) => void): () => void {
    if (session === ADMIN_SESSION) return () => {};
    const watch: Watch = { session, end };
    const watches = this.watches.get(session.accountId) ?? new Set();
    this.watches.set(session.accountId, watches.add(watch));
    void this.review(watch);
    return () => {
      clearTimeout(watch.timer);
      if (watches.delete(watch) && watches.size === 0) this.watches.delete(session.accountId);
    };
  }

  private async review(watch: Watch): Promise<void> {
    const { session } = watch;
    const isWatched = (): boolean | undefined => this.watches.get(session.accountId)?.has(watch);
    try {
      callerOf(session, await this.accounts.load(session.accountId));
      clearTimeout(watch.timer);
      const left = Math.min(session.expiresAt - Date.now(), LONGEST_TIMER_MS);
      if (isWatched()) watch.timer = setTimeout(() => void this.review(watch), left);
    } catch (error) {
      if (isWatched()) watch.end(error);
    }
  }

  private async lookUp(header: unknown, known: Session | undefined): Promise<Identity> {
    const token = bearerIn(header);
    if (!token) throw new ApiError('UNAUTHENTICATED', 'account.needsToken');
    const session = known ?? (await this.sessionOf(token));
    const caller = session === ADMIN_SESSION ? ADMIN : callerOf(session, await this.accounts.load(session.accountId));
    this.known.set(header as string, session);
    return { caller, session };
  }

  private async sessionOf(secret: string): Promise<Session> {
    // Hashes are compared, so the time that it takes tells nothing of the token.
    const token = hashOf(secret);
    if (token === this.adminHash) return ADMIN_SESSION;
    if (secret.split('.').length === 3) return this.provider.sessionOf(secret);
    const accountId = accountIdIn(secret);
    const expiresAt =
      (await this.accounts.load(accountId)).tokens.get(token) ??
      (await this.accounts.loadLatest(accountId)).tokens.get(token);
    if (expiresAt === undefined) throw badToken();
    return { accountId, token, expiresAt };
  }
}
