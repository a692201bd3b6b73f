import { Inject, Injectable } from '@nestjs/common';
import { createRemoteJWKSet, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import type { Logger } from 'pino';
import { ApiError } from '../errors.js';
import { LOG, SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { Accounts } from './accounts.js';
import { cleanName } from './names.js';
import { hashOf } from './secrets.js';
import { badToken, type Session } from './session.js';

const KEY_FAULTS = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];

function nameIn(claims: JWTPayload): string {
  for (const claim of [claims.nickname, claims.name, claims.preferred_username]) {
    try {
      if (typeof claim === 'string') return cleanName(claim);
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
    const session = {
      token: hashOf(jwt.slice(0, jwt.lastIndexOf('.'))),
      expiresAt: exp * 1000,
      providedAt: iat * 1000,
    };
    // A subject that signs in again after an erasure starts afresh.
    for (let life = 0; ; life++) {
      const accountId = hashOf(JSON.stringify([iss, sub, life])).slice(0, 32);
      const { length, erasedAt = Infinity } = await this.accounts.load(accountId);
      if (length === 0) await this.accounts.open(accountId, nameIn(claims), [{ type: 'AccountOpened' }]);
      if (session.providedAt <= erasedAt) return { accountId, ...session };
    }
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
      return (await jwtVerify(jwt, findKey, { issuer, audience, requiredClaims: ['sub', 'iat', 'exp'] })).payload;
    } catch (error) {
      throw error instanceof ApiError ? error : badToken();
    }
  }
}
