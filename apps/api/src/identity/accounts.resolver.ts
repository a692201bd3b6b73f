import { Inject } from '@nestjs/common';
import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Logger } from 'pino';
import { code } from '../codes.js';
import { ApiError } from '../errors.js';
import { Limiter } from '../limits/limiter.js';
import { LOG, SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { Public } from './access.js';
import type { MutationRecoverAccountArgs, MutationRevokeTokenArgs, MutationSignUpArgs } from '../schema.generated.js';
import type { Account, AccountEvent } from './account.js';
import { Accounts } from './accounts.js';
import type { Caller } from './caller.js';
import { cleanName } from './names.js';
import { accountIdIn, hashOf, newAccountId, newSecret } from './secrets.js';
import { callerOf, suspension, type Session } from './session.js';

interface Grant {
  readonly token: string;
  readonly expiresAt: number;
}

interface Credentials extends Grant {
  readonly recoverySecret?: string;
  readonly account: Pick<Caller, 'id' | 'name'> | undefined;
}

@Resolver()
export class AccountsResolver {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOG) private readonly log: Logger,
    private readonly accounts: Accounts,
    private readonly limiter: Limiter,
  ) {}

  @Query()
  me(@Context('caller') caller: Caller): Caller {
    return caller;
  }

  @Query()
  async accountName(@Args('id') id: string): Promise<string> {
    const { caller, suspended } = await this.accounts.load(code(id));
    if (!caller || suspended) throw new ApiError('NOT_FOUND', 'account.notFound');
    return caller.name;
  }

  @Mutation()
  @Public()
  async signUp(@Args() args: MutationSignUpArgs, @Context('address') address: string): Promise<Credentials> {
    if (!this.settings.guests) throw new ApiError('FORBIDDEN', 'account.noGuests');
    const name = cleanName(args.name);
    this.limiter.take('signUpsPerAddress', address);
    const id = newAccountId();
    const recoverySecret = newSecret(id);
    const grant = this.grant(id);
    await this.accounts.open(id, name, [
      { type: 'AccountOpened', recovery: hashOf(recoverySecret) },
      this.issue(grant),
    ]);
    return { ...grant, recoverySecret, account: { id, name } };
  }

  @Mutation()
  async refreshToken(@Context('caller') caller: Caller, @Context('session') session: Session): Promise<Credentials> {
    if (caller.admin || session.providedAt !== undefined) {
      throw new ApiError('FORBIDDEN', 'account.notGuest');
    }
    this.limiter.take('newTokensPerAccount', caller.id);
    const grant = this.grant(caller.id);
    await this.accounts.update(caller.id, (account) => {
      // A token that was revoked a moment ago must not leave an heir.
      callerOf(session, account);
      return [this.issue(grant, account)];
    });
    return { ...grant, account: caller };
  }

  @Mutation()
  async revokeToken(
    @Args() { all }: MutationRevokeTokenArgs,
    @Context('caller') caller: Caller,
    @Context('session') { token }: Session,
  ): Promise<boolean> {
    if (caller.admin) throw new ApiError('FORBIDDEN', 'account.adminTokenIsSetting');
    await this.accounts.update(caller.id, (account) =>
      account.caller ? [all ? { type: 'AllTokensRevoked' } : { type: 'TokenRevoked', token }] : [],
    );
    return true;
  }

  @Mutation()
  @Public()
  async recoverAccount(@Args() { recoverySecret, revokeOthers }: MutationRecoverAccountArgs): Promise<Credentials> {
    const secret = recoverySecret.trim();
    const id = accountIdIn(secret);
    const grant = this.grant(id);
    const { caller } = await this.accounts.update(id, (account) => {
      if (!account.caller || account.recovery !== hashOf(secret)) {
        throw new ApiError('UNAUTHENTICATED', 'account.badRecoverySecret');
      }
      if (account.suspended) throw suspension();
      // Counted apart from refreshes, so that a thief cannot use up the owner's way back in.
      this.limiter.take('newTokensPerAccount', `recovery ${id}`);
      return revokeOthers ? [{ type: 'AllTokensRevoked' }, this.issue(grant)] : [this.issue(grant, account)];
    });
    return { ...grant, account: caller };
  }

  private grant(accountId: string): Grant {
    return { token: newSecret(accountId), expiresAt: Date.now() + this.settings.tokenLifetimeMs };
  }

  /** An account that has its fill of tokens loses the oldest. */
  private issue({ token, expiresAt }: Grant, account?: Account): AccountEvent {
    const held = [...(account?.tokens.keys() ?? [])];
    const replaces = held.length < this.settings.limits.sizes.tokensPerAccount ? undefined : held[0];
    return { type: 'TokenIssued', token: hashOf(token), expiresAt, replaces };
  }
}
