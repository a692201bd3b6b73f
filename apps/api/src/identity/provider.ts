import { Inject, Injectable } from '@nestjs/common';
import { createRemoteJWKSet, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { ApiError } from '../errors.js';
import { LOG, SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { isRecent } from './account.js';
import { Accounts } from './accounts.js';
import { cleanName } from './names.js';
import { hashOf } from './secrets.js';
import { badToken, isRevoked, type Session } from './session.js';

const KEY_FAULTS = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];
/** How far the provider's clock may be ahead of ours. */
const CLOCK_TOLERANCE_S = 60;
/** ID tokens and access tokens. A provider signs other things too, such as notices of a logout. */
const SIGN_IN_TYPE = /^(application\/)?(at\+)?jwt$/i;
const EMAIL_ADDRESS = /\S@\S/;

function nameIn(claims: JWTPayload): string {
  for (const claim of [claims.nickname, claims.name, claims.preferred_username]) {
    try {
      if (typeof claim === 'string' && !EMAIL_ADDRESS.test(claim)) return cleanName(claim);
    } catch {
      // The player cannot mend the provider's claim, so the next one is tried.
    }
  }
  return 'Player';
}

/** Signs in with an OpenID Connect provider's tokens. A subject's first token opens its account. */
@Injectable()
export class IdentityProvider {
  private readonly keys: JWTVerifyGetKey | undefined;
  /** Anybody can send bad tokens, so each reason is logged once a minute. */
  private readonly logged = new LRUCache<string, true>({ max: 100, ttl: 60_000 });

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOG) private readonly log: Logger,
    private readonly accounts: Accounts,
  ) {
    this.keys = settings.oidc && createRemoteJWKSet(new URL(settings.oidc.jwksUrl));
  }

  async sessionOf(jwt: string): Promise<Session> {
    const claims = await this.verify(jwt);
    const { iss, sub, iat = 0, exp = 0 } = claims;
    // Without the signature, which its holder can spell in more than one way.
    const token = {
      token: hashOf(jwt.slice(0, jwt.lastIndexOf('.'))),
      expiresAt: exp * 1000,
      providedAt: iat * 1000,
    };
    // A subject that signs in again after an erasure starts afresh.
    for (let life = 0; ; life++) {
      const accountId = hashOf(JSON.stringify([iss, sub, life])).slice(0, 32);
      const session = { accountId, ...token };
      const account = await this.accounts.loadLatest(accountId);
      if (account.erasedAt !== undefined && !isRevoked(session, account)) continue;
      if (account.length === 0) await this.accounts.open(accountId, nameIn(claims), [{ type: 'AccountOpened' }]);
      if (isRecent(token.providedAt, Date.now())) await this.remember(accountId, token);
      return session;
    }
  }

  private async remember(id: string, { token, providedAt }: { token: string; providedAt: number }): Promise<void> {
    await this.accounts.update(id, ({ caller, recent }) =>
      caller && !recent.has(token) ? [{ type: 'ProviderTokenSeen', token, providedAt }] : [],
    );
  }

  private async verify(jwt: string): Promise<JWTPayload> {
    const { keys, settings } = this;
    if (!keys || !settings.oidc) throw badToken();
    const { issuer, audience } = settings.oidc;
    const findKey: JWTVerifyGetKey = async (header, token) => {
      try {
        return await keys(header, token);
      } catch (err) {
        if (KEY_FAULTS.some((fault) => err instanceof fault)) throw err;
        this.log.warn({ err }, "The identity provider's keys could not be fetched");
        throw new ApiError('UNAVAILABLE', 'account.providerUnavailable');
      }
    };
    try {
      const rules = { issuer, audience, requiredClaims: ['sub', 'iat', 'exp'], clockTolerance: CLOCK_TOLERANCE_S };
      const { payload, protectedHeader } = await jwtVerify(jwt, findKey, rules);
      if (!SIGN_IN_TYPE.test(protectedHeader.typ ?? 'jwt') || 'events' in payload) {
        throw new errors.JWTInvalid('it is neither an ID token nor an access token');
      }
      if (Number(payload.iat) > Date.now() / 1000 + CLOCK_TOLERANCE_S) {
        throw new errors.JWTInvalid('it was issued in the future; check both clocks');
      }
      return payload;
    } catch (error) {
      if (error instanceof ApiError) throw error;
      this.report(error as Error);
      throw badToken();
    }
  }

  private report(error: Error): void {
    // A message may quote a header's name, which is the sender's to choose.
    const reason = error instanceof errors.JOSENotSupported ? error.code : error.message;
    if (this.logged.has(reason)) return;
    this.logged.set(reason, true);
    // Claims are judged only after the signature, so these two are the provider's own.
    const { iss, aud } = error instanceof errors.JWTClaimValidationFailed ? error.payload : ({} as JWTPayload);
    this.log.warn({ reason, iss, aud }, "An identity provider's token was refused");
  }
}
