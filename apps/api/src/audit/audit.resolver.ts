import { Inject } from '@nestjs/common';
import { Args, Context, Query, Resolver } from '@nestjs/graphql';
import { isModerator } from '#domain';
import { ApiError } from '../errors.js';
import { Games } from '../games/games.js';
import { Public } from '../identity/access.js';
import type { Caller } from '../identity/caller.js';
import type { LongText } from '../long-text.js';
import { SETTINGS } from '../providers.js';
import type { QueryAuditArgs, QueryGameLogArgs } from '../schema.generated.js';
import type { Settings } from '../settings.js';
import type { Client } from '../turns.js';
import type { Audit } from './audit.js';
import { Audits } from './audits.js';

@Resolver()
export class AuditResolver {
  constructor(
    private readonly games: Games,
    private readonly audits: Audits,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Query()
  async audit(
    @Args() { gameId, joinCode }: QueryAuditArgs,
    @Context('caller') caller: Caller,
    @Context('client') client: Client,
  ): Promise<Audit> {
    const live = await this.games.open(gameId, caller, joinCode);
    if (live.game.ending) return this.audits.of(live, client);
    if (!caller.admin && !isModerator(live.game, caller.id)) {
      throw new ApiError('FORBIDDEN', 'game.recordIsSecret');
    }
    // The look is sought in the very record that is shown, since the phase may end between writing and reading (T19).
    for (;;) {
      const audit = await this.audits.of(live, client);
      if (!caller.admin || !audit.owesLook) return audit;
      await this.games.send(live.id, caller, { type: 'look', seat: null });
    }
  }

  /** Where anybody may sign up, asking for an account would only use up the address's sign-ups. */
  @Query()
  @Public()
  async gameLog(
    @Args() { gameId, joinCode }: QueryGameLogArgs,
    @Context('client') client: Client,
  ): Promise<LongText | null> {
    if (!this.settings.guests) throw new ApiError('FORBIDDEN', 'log.noGuests');
    const { address } = client;
    const stranger: Caller = { id: `stranger ${address}`, name: '', admin: false, key: undefined, address };
    const live = await this.games.open(gameId, stranger, joinCode);
    if (!live.game.ending) throw new ApiError('FORBIDDEN', 'log.notEnded');
    return (await this.audits.of(live, client)).log;
  }
}
